// Handing the reader a file, or text to paste.
import { SHARE } from '../locale/index.js';
import { h } from './dom.js';

/** @param {string} name @param {BlobPart} content @param {string} type */
export function saveFile(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** A spreadsheet knows UTF-8 by its byte order mark. @param {string} title @param {string} csv */
export const saveCsv = (title, csv) =>
  saveFile(`${title.toLowerCase().replace(/\W+/g, '-')}.csv`, `\ufeff${csv}`, 'text/csv');

/**
 * Puts a box's text on the clipboard. Where the browser refuses, it shows and selects the text.
 * @param {HTMLTextAreaElement} box
 * @returns {Promise<string>} A sentence that says which.
 */
export async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return SHARE.copied;
  } catch {
    box.hidden = false;
    box.focus();
    box.select();
    return SHARE.selected;
  }
}

/** A hidden box for `copyFrom`. */
export const copyBox = () =>
  h('textarea', { readonly: true, hidden: true, rows: 3, 'aria-label': SHARE.output });
