// Settings that another has displaced for now, such as the depth under a beach, kept so that they
// can come back. They are no part of the scene.

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {{ sim: object, bodies: [index: number, record: object][] }} SetAside */

/** On its owner, where the script's lazy parts find it too. */
const KEY = Symbol.for('plimsoll.aside');

/** The record of a sim or a body. It holds plain data. @param {any} [owner] @returns {Record<string, any>} */
export const asideOf = (owner = {}) =>
  owner[KEY] ?? Object.defineProperty(owner, KEY, { value: {} })[KEY];

/** A copy of every record of a figure, to keep beside its scene. @param {Figure} figure @returns {SetAside} */
export const allSetAside = ({ sim }) =>
  structuredClone({
    sim: asideOf(sim),
    bodies: [...(sim?.bodies ?? []).map(asideOf).entries()].filter(
      ([, record]) => Object.keys(record).length > 0,
    ),
  });

/** @param {Figure} figure @param {SetAside} [kept] */
export function restoreAside({ sim }, kept) {
  if (!sim || !kept) return;
  const { bodies } = sim;
  Object.assign(asideOf(sim), kept.sim);
  for (const [i, record] of kept.bodies) Object.assign(asideOf(bodies[i]), record);
}
