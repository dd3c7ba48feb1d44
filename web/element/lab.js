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
  share: ['density', 'water-density', 'layers'],
  force: ['density', 'water-density', 'layers', 'gravity'],
};

/** @param {View} view @param {string[]} [values] */
export const hides = ({ lab }, values = []) =>
  Boolean(lab?.hidden?.some((name) => values.includes(name)));

/** @param {View} view @param {string} control */
export const hidesControl = (view, control) => hides(view, valuesOf(control));

/** Water that is too light for a layer is refused with that layer's density, so hiding layers locks it. @param {View} view @param {string} control */
export const locksControl = (view, control) =>
  valuesOf(control).some(
    (name) =>
      view.lab?.locked?.includes(name) || (name === 'water-density' && hides(view, ['layers'])),
  );

/** A name such as Oak gives a density away. @param {View} view */
export const hidesNames = (view) => hides(view, GIVES_AWAY.mass) && !view.lab?.names;

/**
 * What to call a body before a reader. It is empty for one that has no name.
 * @param {{ view: View, sim?: import('../sim/index.js').Sim }} figure @param {import('../sim/index.js').Body} body
 * @param {import('../locale/index.js').Words} words
 */
export const nameIn = ({ view, sim }, body, words) =>
  sim && hidesNames(view) ? words.DESCRIPTION.numbered(sim.bodies.indexOf(body) + 1) : body.name;

/** @param {View} view @param {import('../locale/index.js').Words} words @returns {import('../trials/index.js').Reader} */
export const readerOf = (view, words) => ({
  words,
  units: view.units,
  hidesDensity: hides(view, GIVES_AWAY.share),
  hidesDepth: hides(view, ['depth']),
});
