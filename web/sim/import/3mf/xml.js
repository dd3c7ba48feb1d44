// Walks the tags of an XML file in a 3MF package.
import { Parser } from 'saxen';
import { decodeText } from '../../encoding.js';
import { refusal } from '../../errors.js';
import { brief } from '../../messages/phrases.js';

/** JavaScript has no longer string. */
const MAX_TEXT = 5e8;

/** @typedef {Record<string, string | undefined>} Attributes */

/**
 * Programs choose their own prefixes for an extension's tags, so a handler has the bare name.
 * @param {Uint8Array} bytes @param {string} path
 * @param {Record<string, (attributes: Attributes, plain: (text: string) => string) => void>} handlers
 */
export function readTags(bytes, path, handlers) {
  if (bytes.length > MAX_TEXT) throw refusal('3mf-bytes', { part: brief(path), limit: MAX_TEXT });
  const parser = new Parser();
  parser.on('openTag', (name, attributes, plain) => {
    const bare = name.slice(name.indexOf(':') + 1);
    if (Object.hasOwn(handlers, bare)) handlers[bare](attributes(), plain);
  });
  parser.on('error', ({ message }) => {
    throw refusal('3mf-xml', { part: brief(path), detail: message });
  });
  parser.parse(decodeText(bytes));
}

/** An attribute of an extension, whatever its prefix. @param {Attributes} attributes @param {string} name */
export const prefixed = (attributes, name) =>
  attributes[Object.keys(attributes).find((key) => key.endsWith(`:${name}`)) ?? name];
