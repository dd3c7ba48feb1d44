// Where the wave probe stands, for its marker and for the control that records it.
import { settingsOf, sizeOf } from '../sim/index.js';

/** In a body's longest sides: clear of its corners whichever way it turns, and still in the picture. */
const CLEAR = 0.75;

/**
 * Its x and z. Unless the view says, it is clear of a first body at the origin. It does not follow
 * that body, since a record is of one place.
 * @param {import('../sim/index.js').Sim | undefined} sim @param {import('../sim/index.js').View} view
 * @returns {number[]}
 */
export function probePlaceOf(sim, { probe }) {
  if (probe) return probe;
  if (!sim?.bodies.length) return [0, 0];
  const room = 0.45 * (settingsOf(sim).water.tank?.length ?? Infinity);
  return [-Math.min(CLEAR * sizeOf(sim.bodies[0]), room).toPrecision(2), 0];
}
