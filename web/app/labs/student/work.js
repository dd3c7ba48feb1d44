// A student's name, readings and answers, kept in this browser for each lab.
import {
  check,
  choiceField as choice,
  numberField as number,
  objectField as object,
} from '../../../sim/index.js';

/** Its `values` are in SI, one for each column. @typedef {{ body: string, time: number, values: number[], note: string }} Row */
/**
 * @typedef {object} Work
 * @property {string} name
 * @property {string} [drawnFor] The name that the mystery was drawn for. Correcting the name leaves it.
 * @property {Row[]} rows
 * @property {import('../answers.js').Answer[]} answers
 */
/** @typedef {ReturnType<typeof keepWork>} Keeper */

/** The most characters, or rows. */
export const LIMITS = { name: 100, note: 200, answer: 10000, rows: 500 };

/** @param {number} max @returns {import('../../../sim/index.js').Field} */
const text = (max) => ({ type: 'text', max, default: '' });
const NUMBER = number('', -Infinity, Infinity, { required: true });

export const WORK = object({
  name: text(LIMITS.name),
  drawnFor: { type: 'text', max: LIMITS.name },
  rows: {
    type: 'list',
    max: LIMITS.rows,
    default: [],
    item: object({
      body: text(1000),
      time: NUMBER,
      values: { type: 'list', item: NUMBER, required: true },
      note: text(LIMITS.note),
    }),
  },
  answers: {
    type: 'list',
    max: 100,
    default: [],
    item: object({
      text: text(LIMITS.answer),
      unit: text(20),
      tries: number('', 0, 1e9, { whole: true }),
      right: choice([true, false]),
    }),
  },
});

/** @param {number} id Of the lab. @param {() => void} changed Called for a change here, or in another tab. */
export function keepWork(id, changed) {
  const key = `plimsoll-lab-${id}`;
  /** @returns {Work} */
  const blank = () => check(WORK, {}, 'work');
  /** @returns {Work} */
  function read() {
    try {
      return check(WORK, JSON.parse(localStorage.getItem(key) ?? ''), 'work');
    } catch {
      return blank();
    }
  }
  const keeper = {
    work: read(),
    /** Whether the browser took the last change. */
    isKept: true,
    /** @param {(work: Work) => unknown} change */
    edit(change) {
      change(keeper.work);
      try {
        localStorage.setItem(key, JSON.stringify(keeper.work));
        keeper.isKept = true;
      } catch {
        keeper.isKept = false;
      }
      changed();
    },
    clear: () => keeper.edit(() => (keeper.work = blank())),
  };
  addEventListener('storage', (event) => {
    if (event.key !== key) return;
    keeper.work = read();
    changed();
  });
  return keeper;
}
