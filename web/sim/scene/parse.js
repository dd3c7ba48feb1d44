// A scene's JSON, before it is checked.
import { PlimsollError, messageOf } from '../errors.js';

/** @param {string} text @param {string} what */
export function parseScene(text, what) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new PlimsollError('invalid-value', `${what} is not valid JSON: ${messageOf(cause)}`, {
      cause,
    });
  }
}
