// What a lab locks and hides. A hidden value takes with it whatever gives it away directly.

/** @typedef {import('../sim/index.js').View} View */

/** The values that a control sets, where it does not bear their name. @type {Record<string, string[]>} */
const SETS = {
  material: ['density'],
  mass: ['density'],
  print: ['density'],
  fluid: ['water-density', 'viscosity'],
};

/** @param {string} control */
const valuesOf = (control) => [control, ...(SETS[control] ?? [])];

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
export const hidesControl = (view, control) => hides(view, valuesOf(control));

/** @param {View} view @param {string} control */
export const locksControl = ({ lab }, control) =>
  Boolean(lab?.locked?.some((name) => valuesOf(control).includes(name)));

/** @param {View} view @param {import('../locale/index.js').Words} words @returns {import('../trials/index.js').Reader} */
export const readerOf = (view, words) => ({
  words,
  units: view.units,
  hidesDensity: hides(view, GIVES_AWAY.share),
  hidesDepth: hides(view, ['depth']),
});
