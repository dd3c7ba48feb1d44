// A scene's JSON, before it is checked.
import { messageOf, refusal } from '../errors.js';

/** @param {string} text @param {'url' | 'attribute' | 'file' | 'link'} source @param {string} [url] */
export function parseScene(text, source, url) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw refusal('json', { source, url, detail: messageOf(cause), cause });
  }
}
