// The jug that catches what a tank spills.
import { roundStep } from '../../locale/index.js';
import { volumeOf } from '../../sim/index.js';

/** A stream goes on running for this many seconds after the last drop. */
const DRIPPING = 0.25;

/** For each sim, what had spilled and when that last grew. @type {WeakMap<object, number[]>} */
const spills = new WeakMap();

/** Its shape, the m³ that it is graduated to, and whether water is running into it. @param {import('../frame.js').Setting} setting */
export function jugOf({ sim, vessel, poses, time }) {
  if (!vessel?.jug) return undefined;
  const { half, floor, top, spilled } = vessel;
  const largest = poses.reduce((most, { body }) => Math.max(most, volumeOf(body)), 0);
  const capacity = roundStep(
    1.05 * Math.max(spilled, largest, 0.02 * half[0] * half[1] * (top - floor)),
  );
  const [before, last] = spills.get(sim) ?? [spilled, -Infinity];
  const ran = spilled > before + capacity * 1e-5 ? time : last;
  spills.set(sim, [spilled, ran]);
  return { ...vessel.jug, capacity, filling: time - ran < DRIPPING };
}
