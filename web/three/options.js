// What the adapter's functions may be given.
import { QUALITIES } from '../sim/index.js';

/** @typedef {import('../sim/index.js').Field} Field */

/** @satisfies {Field} */
export const TIMING = {
  type: 'object',
  fields: { smooth: { type: 'choice', choices: [true, false], default: false } },
};

/** @type {Field} */
export const WATER_OPTIONS = {
  type: 'object',
  fields: {
    ...TIMING.fields,
    color: { type: 'any', default: 0x05394d },
    opacity: { type: 'number', min: 0, max: 1, default: 1 },
    quality: { type: 'choice', choices: QUALITIES, default: 'high' },
  },
};
