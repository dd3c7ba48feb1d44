// How the teacher's form reads and changes a worksheet.
import { announce, announcedIn, hidesNames, settingsIn } from '../../../element/index.js';
import {
  button,
  chips,
  group,
  h,
  menu,
  only,
  plain,
  remade,
  removeButton,
} from '../../../ui/index.js';
import { words } from '../../words.js';
import { QUANTITIES, subjectsOf } from '../quantities.js';
import { WORKSHEET, hiddenIn, worksheetOf } from '../schema.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */
/** @typedef {import('../schema.js').Worksheet} Worksheet */
/** @template Item @typedef {{ get(): Item, change(changes: Partial<Item>): void }} Slot */

/** The index of a body that has been removed. */
const GONE = 1e9;

/** A faulty one, from a scene file, reads as empty. The form says what is wrong with it. @param {Figure} figure */
export function sheetIn(figure) {
  try {
    return worksheetOf(figure.view.lab);
  } catch {
    return worksheetOf();
  }
}

/** @param {Figure} figure @param {Partial<Worksheet>} changes */
export function editSheet(figure, changes) {
  // JSON drops the fields that have been cleared.
  const worksheet = JSON.parse(JSON.stringify({ ...sheetIn(figure), ...changes }));
  const lab = { ...figure.view.lab, worksheet };
  figure.view = { lab: { ...lab, hidden: hiddenIn(lab) } };
  announce(figure, 'lab', figure.view.lab);
}

/** Keeps each question and mystery on its own body as others are removed. @param {Figure} figure */
export function followBodies(figure) {
  let known = figure.sim?.bodies ?? [];
  figure.addEventListener('ready', () => (known = figure.sim?.bodies ?? []));
  figure.addEventListener('change', (event) => {
    const [before, now] = [known, figure.sim?.bodies ?? []];
    known = now;
    // An undo brings its own worksheet back.
    if (announcedIn(event).control === 'history' || !figure.view.lab?.worksheet) return;
    if (before.every((body, i) => body === now[i])) return;
    /** @template {{ of?: import('../quantities.js').Name, index: number }} Item @param {Item} item */
    function moved(item) {
      const { of, index } = item;
      if (!of || QUANTITIES[of].among !== 'bodies' || !before[index]) return item;
      return { ...item, index: now.includes(before[index]) ? now.indexOf(before[index]) : GONE };
    }
    const { questions, mysteries } = sheetIn(figure);
    editSheet(figure, { questions: questions.map(moved), mysteries: mysteries.map(moved) });
  });
}

/** As much of the scene as names its bodies and layers. @param {Figure} figure */
export const subjectsIn = (figure) => ({
  bodies: figure.sim?.bodies,
  water: settingsIn(figure)?.water,
});

/**
 * Chooses the body or the layer that a quantity is of.
 * @param {Figure} figure @param {() => { of?: import('../quantities.js').Name, index: number }} get @param {(index: number) => void} set
 */
export function subjectMenu(figure, get, set) {
  function names() {
    const { of } = get();
    const own = of && subjectsOf(of, subjectsIn(figure));
    if (!of || QUANTITIES[of].among !== 'bodies' || !hidesNames(figure.view)) return own;
    // Students know it by its number.
    return own?.map((name, i) =>
      [...new Set([words.DESCRIPTION.numbered(i + 1), name])].join(': '),
    );
  }
  const make = () =>
    menu(
      words.LAB_FORM.of,
      (names() ?? []).map((name, i) => [`${i}`, name]),
      { get: () => `${get().index}`, set: (index) => set(Number(index)) },
    );
  return only(
    names,
    remade(() => names()?.join('\n'), make),
  );
}

/**
 * The questions or the mysteries, each in a box of its own, with buttons to add and remove them.
 * @template {'questions' | 'mysteries'} Key
 * @param {Figure} figure @param {Key} key
 * @param {{ legend(place: number): string, add: string, fresh(): Partial<Worksheet>, fields(slot: Slot<Worksheet[Key][number]>): Widget[] }} kind
 *   `fresh` gives the changes that add one.
 */
export function listEditor(figure, key, { legend, add, fresh, fields }) {
  /** @returns {Worksheet[Key][number][]} */
  const items = () => sheetIn(figure)[key];
  /** @param {unknown} _ @param {number} i */
  function boxOf(_, i) {
    const remove = removeButton(
      words.COMMON.remove,
      () => editSheet(figure, { [key]: items().toSpliced(i, 1) }),
      { 'aria-label': `${words.COMMON.remove}: ${legend(i + 1)}` },
    );
    return group(h('fieldset', { class: 'asked' }, h('legend', {}, legend(i + 1))), [
      ...fields({
        get: () => items()[i],
        change: (changes) =>
          editSheet(figure, { [key]: items().with(i, { ...items()[i], ...changes }) }),
      }),
      plain(chips(remove)),
    ]);
  }
  const list = remade(
    () => items().length,
    () => group(h('div'), items().map(boxOf)),
  );
  const adder = button(add, () => {
    editSheet(figure, fresh());
    /** @type {HTMLElement | null} */ (
      list.node.querySelector('fieldset:last-child :is(textarea, select)')
    )?.focus();
  });
  const isFull = () => items().length >= (WORKSHEET.fields[key].max ?? 0);
  return group(h('div'), [list, plain(chips(adder), () => (adder.disabled = isFull()))]);
}
