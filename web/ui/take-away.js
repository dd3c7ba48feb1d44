// Handing the reader a file, or text to paste.
import { wordsAt } from '../locale/index.js';
import { h } from './dom.js';

/** @param {string} name @param {BlobPart} content @param {string} type */
export function saveFile(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** A spreadsheet knows UTF-8 by its byte order mark. @param {string} title @param {string} csv */
export const saveCsv = (title, csv) =>
  saveFile(
    `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}.csv`,
    `\ufeff${csv}`,
    'text/csv',
  );

/** @param {Promise<string>} text */
async function writeClipboard(text) {
  const blob = text.then((content) => new Blob([content], { type: 'text/plain' }));
  // Whoever made the text reports its failure.
  blob.catch(() => {});
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/**
 * Puts text in a box and on the clipboard. Where the browser refuses, it shows and selects the text.
 * Call it before any `await`: WebKit lets a page copy only during a click, though the text may come later.
 * @param {HTMLTextAreaElement} box @param {Promise<string>} text
 * @returns {Promise<string>} A sentence that says which.
 */
export async function copyInto(box, text) {
  const copied = writeClipboard(text).then(
    () => true,
    () => false,
  );
  box.value = await text;
  const { CLIPBOARD } = wordsAt(box);
  if (await copied) return CLIPBOARD.copied;
  box.hidden = false;
  box.focus();
  box.select();
  return CLIPBOARD.selected;
}

/** A hidden box for `copyInto`. */
export const copyBox = () =>
  h('textarea', {
    readonly: true,
    hidden: true,
    rows: 3,
    'aria-label': wordsAt(document).CLIPBOARD.output,
  });
