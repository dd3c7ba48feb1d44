// A lab's page, for a lab that has something to hand in.
import { find, group, h, only, plain, setText } from '../../../ui/index.js';
import { words } from '../../words.js';
import { digest } from '../digest.js';
import { writing } from '../inputs.js';
import { plainName, sceneFor } from '../mystery.js';
import { worksheetOf } from '../schema.js';
import { handIn } from './hand-in.js';
import { questionList } from './questions.js';
import { readingsTable } from './readings.js';
import { LIMITS, keepWork } from './work.js';

/** @typedef {import('../../../sim/index.js').FullScene} FullScene */

/** More names than this would cover the picture. */
const MOST_NAMED = 12;

/** With a mystery, it has the button that starts the lab. @param {import('./work.js').Keeper} keeper @param {() => boolean} waits */
function nameForm(keeper, waits) {
  const box = h('input', { type: 'text', maxlength: LIMITS.name, dir: 'auto' });
  const complaint = h('p', { class: 'complaint', role: 'alert' });
  function ask() {
    setText(complaint, words.WORKSHEET.needsName);
    box.focus();
  }
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (!plainName(keeper.work.name)) return ask();
    if (waits()) keeper.edit((work) => (work.drawnFor = work.name));
    // The button has gone, and a phone's keyboard would cover the picture.
    form.node.focus();
  }
  const name = writing(words.WORKSHEET.name, box, {
    get: () => keeper.work.name,
    set(text) {
      setText(complaint, '');
      keeper.edit((work) => (work.name = text));
    },
  });
  const start = h('button', { class: 'primary' }, words.WORKSHEET.start);
  const unkept = h('p', { class: 'complaint', role: 'alert' });
  const form = group(h('form', { onsubmit, tabindex: -1 }), [
    group(h('div', { class: 'line' }), [name, only(waits, plain(start))]),
    only(waits, plain(h('p', { class: 'note' }, words.WORKSHEET.ownMystery))),
    plain(complaint),
    plain(unkept, () => setText(unkept, keeper.isKept ? '' : words.WORKSHEET.notKept)),
  ]);
  return { ...form, ask };
}

/**
 * @param {import('../../../element/index.js').Figure} figure @param {FullScene} lab
 * @param {(scene: FullScene) => void} show Gives the figure its scene.
 */
export function startWorksheet(figure, lab, show) {
  const { readings, mysteries } = worksheetOf(lab.view.lab);
  const keeper = keepWork(digest(lab), sync);
  const waits = () => mysteries.length > 0 && keeper.work.drawnFor === undefined;
  const who = nameForm(keeper, waits);
  const sheet = h('div', { class: 'sheet' });
  /** @type {import('../../../ui/index.js').Widget | undefined} */
  let parts;
  /** The name that the figure's scene is for. It is null before the first. @type {string | undefined | null} */
  let shownFor = null;

  async function begin() {
    const name = (shownFor = keeper.work.drawnFor);
    parts = undefined;
    sheet.replaceChildren();
    figure.style.display = 'none';
    if (waits()) return;
    const scene = sceneFor(lab, name ?? '');
    // The table and the questions speak of bodies by name.
    if (scene.bodies.length > 1 && scene.bodies.length <= MOST_NAMED)
      scene.view.overlays = [...new Set([...(scene.view.overlays ?? []), 'names'])];
    show(scene);
    // The figure says why it cannot run, and the questions can still be answered.
    await figure.ready.catch(() => {});
    if (name !== shownFor) return;
    const table = readingsTable(figure, readings, keeper);
    sheet.replaceChildren();
    parts = group(sheet, [
      table,
      questionList(scene, keeper),
      handIn(figure, lab, keeper, { table: table.texts, askName: who.ask }),
    ]);
    sync();
  }

  function sync() {
    if (shownFor !== keeper.work.drawnFor) begin();
    who.sync();
    parts?.sync();
  }

  find('main').classList.add('worksheet');
  figure.before(h('p', { class: 'prose' }, lab.view.lab?.instructions ?? ''), who.node);
  figure.after(sheet);
  for (const type of ['ready', 'change']) figure.addEventListener(type, sync);
  sync();
}
