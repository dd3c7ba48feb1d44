// An error in the reader's language, or else in English.
import { capitalised, pathInWords } from '../locale/index.js';
import { isRefusal, messageOf, sentenceOf } from '../sim/index.js';

/** @typedef {import('../locale/index.js').Words} Words */

/** @param {unknown} error @param {Words} words */
function translated(error, { ERRORS }) {
  if (!isRefusal(error) || !Object.hasOwn(ERRORS, error.reason)) return undefined;
  const sentence = ERRORS[error.reason];
  return typeof sentence === 'string' ? sentence : sentence({ ...error.params, path: error.path });
}

/** For a page's author, to whom a path is given as code writes it. @param {unknown} error @param {Words} words */
export const errorText = (error, words) => translated(error, words) ?? messageOf(error);

/** For a reader, to whom a path is given in words. @param {unknown} error @param {Words} words */
export const plainMessage = (error, words) =>
  translated(error, words) ??
  (isRefusal(error) && error.path.length > 0
    ? capitalised(sentenceOf(error, pathInWords))
    : messageOf(error));
