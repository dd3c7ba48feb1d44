// What a lab locks and hides. A hidden value takes with it whatever gives it away directly.

/** @typedef {import('../sim/index.js').View} View */

/** The value that a control sets, where it does not bear that value's name. @type {Record<string, string>} */
const SETS = { material: 'density', mass: 'density', print: 'density', fluid: 'water-density' };

/** The hidden values from which a kind of reading is one division away. */
export const GIVES_AWAY = {
  mass: ['density'],
  share: ['density', 'water-density'],
  force: ['density', 'water-density', 'gravity'],
};

/** @param {View} view @param {string[]} [values] */
export const hides = ({ lab }, values = []) =>
  Boolean(lab?.hidden?.some((name) => values.includes(name)));

/** @param {View} view @param {string} control */
export const hidesControl = (view, control) => hides(view, [control, SETS[control]]);

/** @param {View} view @param {string} control */
export const locksControl = ({ lab }, control) =>
  Boolean(lab?.locked?.some((name) => name === control || name === SETS[control]));
