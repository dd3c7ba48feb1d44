// A lab's worksheet. Only the site's pages read one, so it is declared here, and a figure carries it unread.
import {
  BODY,
  CHANGES,
  VIEW,
  WATER,
  check,
  choiceField as choice,
  numberField as number,
  objectField as object,
} from '../../sim/index.js';
import { QUANTITIES } from './quantities.js';
import { UNITS } from './units.js';

/** @typedef {import('../../sim/index.js').Field} Field */
/** @typedef {NonNullable<import('../../sim/index.js').View['lab']>} Lab */
/** @typedef {NonNullable<Lab['hidden']>[number]} Hidden */
/**
 * It takes a number if it has an `answer`, which is in its `unit`, or is `of` a quantity.
 * @typedef {object} Question
 * @property {string} text
 * @property {number} [answer]
 * @property {import('./quantities.js').Name} [of]
 * @property {number} index Of the body or the layer.
 * @property {string} [unit]
 * @property {number} tolerance In per cent.
 */
/** @typedef {{ of: Hidden, index: number, min: number, max: number }} Mystery */
/** @typedef {{ readings: string[], questions: Question[], checks: boolean, mysteries: Mystery[], seed: number }} Worksheet */

/** The values that can be a mystery, each with its range. @type {Record<Hidden, Field>} */
export const VARIED = {
  density: BODY.fields.density,
  'water-density': WATER.fields.density,
  layers: WATER.fields.density,
  gravity: CHANGES.fields.gravity,
  depth: number('m', 0.001, 11000, { slider: [0.1, 100, 'log'] }),
};

const INDEX = number('', 0, 1e9, { whole: true, default: 0 });
const END = number('', 0, 1e9, { required: true });

export const QUESTION = object(
  {
    text: { type: 'text', max: 1000, default: '' },
    answer: number('', -1e20, 1e20),
    of: choice(Object.keys(QUANTITIES)),
    index: INDEX,
    unit: choice(UNITS),
    tolerance: number('%', 0, 100, { default: 5, slider: [0, 25] }),
  },
  { atMostOne: ['answer', 'of'] },
);

const MYSTERY = object(
  { of: choice(Object.keys(VARIED), { required: true }), index: INDEX, min: END, max: END },
  {
    refine(/** @type {Mystery} */ mystery, path) {
      for (const end of /** @type {const} */ (['min', 'max']))
        check(VARIED[mystery.of], mystery[end], [path, end]);
      return mystery;
    },
  },
);

export const WORKSHEET = object({
  readings: { type: 'list', item: VIEW.fields.plot, max: 64, default: [] },
  questions: { type: 'list', item: QUESTION, max: 30, default: [] },
  checks: choice([true, false], { default: true }),
  mysteries: { type: 'list', item: MYSTERY, max: 10, default: [] },
  seed: number('', 0, 2 ** 32, { whole: true, default: 0 }),
});

/** With every default filled in. It throws for a faulty one. @param {Lab | null} [lab] @returns {Worksheet} */
export const worksheetOf = (lab) => check(WORKSHEET, lab?.worksheet ?? {}, 'view.lab.worksheet');

/** Whether students have anything to hand in. @param {Lab | null} [lab] */
export function hasWorksheet(lab) {
  const { readings, questions, mysteries } = worksheetOf(lab);
  return readings.length + questions.length + mysteries.length > 0;
}

/** @param {Question} question */
export const takesNumber = ({ answer, of }) => answer !== undefined || of !== undefined;

/** A mystery is hidden, whether or not its lab lists it. @param {Lab | null} [lab] */
export const hiddenIn = (lab) => [
  ...new Set([...(lab?.hidden ?? []), ...worksheetOf(lab).mysteries.map(({ of }) => of)]),
];
