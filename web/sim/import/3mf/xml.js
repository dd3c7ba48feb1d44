// Walks the tags of an XML file in a 3MF package.
import { Parser } from 'saxen';
import { decodeText } from '../../encoding.js';
import { PlimsollError } from '../../errors.js';
import { brief, broken3mf } from '../problems.js';

/** JavaScript has no longer string. */
const MAX_TEXT = 5e8;

/** @typedef {Record<string, string | undefined>} Attributes */

/**
 * Programs choose their own prefixes for an extension's tags, so a handler has the bare name.
 * @param {Uint8Array} bytes @param {string} path
 * @param {Record<string, (attributes: Attributes, plain: (text: string) => string) => void>} handlers
 */
export function readTags(bytes, path, handlers) {
  if (bytes.length > MAX_TEXT) {
    const message = `${brief(path)} in the 3MF file is over the limit of ${MAX_TEXT / 1e6} MB. Export it with fewer triangles.`;
    throw new PlimsollError('too-large', message);
  }
  const parser = new Parser();
  parser.on('openTag', (name, attributes, plain) => {
    const bare = name.slice(name.indexOf(':') + 1);
    if (Object.hasOwn(handlers, bare)) handlers[bare](attributes(), plain);
  });
  parser.on('error', ({ message }) => {
    throw broken3mf(`the XML of ${brief(path)} is damaged (${message})`);
  });
  parser.parse(decodeText(bytes));
}

/** An attribute of an extension, whatever its prefix. @param {Attributes} attributes @param {string} name */
export const prefixed = (attributes, name) =>
  attributes[Object.keys(attributes).find((key) => key.endsWith(`:${name}`)) ?? name];
