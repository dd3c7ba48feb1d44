// The end of a worksheet: saving the file to hand in, and clearing the work for the next student.
import { toBase64 } from '../../../sim/index.js';
import { button, h, plain, plainMessage, saveFile, setText } from '../../../ui/index.js';
import { words } from '../../words.js';
import { handedInPage } from '../handed-in.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */

/** A tank's picture is clear, so its labels are drawn for white paper whatever the page's theme. @param {Figure} figure */
async function pictureOf(figure) {
  figure.style.color = 'black';
  const blob = await figure.toBlob().finally(() => (figure.style.color = ''));
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return { src: `data:image/png;base64,${toBase64(bytes)}`, alt: figure.getAttribute('alt') ?? '' };
}

/** @param {string} text */
const stemOf = (text) =>
  [...(text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-')].slice(0, 30).join('');

/**
 * @param {Figure} figure @param {import('../../../sim/index.js').FullScene} lab
 * @param {import('./work.js').Keeper} keeper
 * @param {{ table(): string[][], askName(): void }} sheet
 */
export function handIn(figure, lab, keeper, { table, askName }) {
  const status = h('p', { role: 'status' });
  async function save() {
    if (!keeper.work.name.trim()) return askName();
    try {
      // The answers are worth handing in even where the picture cannot be drawn.
      const picture = await pictureOf(figure).catch(() => undefined);
      const { work } = keeper;
      const stems = [work.name, lab.view.lab?.title ?? ''].map(stemOf).filter(Boolean);
      const name = `${stems.join('_') || 'lab'}.html`;
      saveFile(name, handedInPage(lab, work, { table: table(), picture }), 'text/html');
      setText(status, words.WORKSHEET.saved(name));
    } catch (error) {
      setText(status, plainMessage(error, words));
    }
  }
  function clear() {
    if (!confirm(words.WORKSHEET.clearAsk)) return;
    setText(status, '');
    keeper.clear();
  }
  return plain(
    h(
      'section',
      {},
      h('h2', {}, words.WORKSHEET.handIn),
      h('p', { class: 'note' }, words.WORKSHEET.aboutFile),
      h(
        'div',
        { class: 'line' },
        button(words.WORKSHEET.save, save, { class: 'primary' }),
        button(words.WORKSHEET.clear, clear),
      ),
      status,
    ),
  );
}
