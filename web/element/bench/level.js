// What floats in a tank keeps its draft when a hand changes the level. Left behind, it would bob, and spill more.
import { add, jointsOn, specOf } from '../../sim/index.js';
import { benchOf, boxOf, clearanceUnder } from './room.js';

/** @typedef {import('../../sim/index.js').Body} Body */

/** Those that rise change the level in turn, so it is found in at most this many rounds. */
const ROUNDS = 8;

/** Whether it can go up and down. @param {Body} body */
export const isFree = (body) =>
  !specOf(body).fixed && !specOf(body).lock?.includes('y') && jointsOn(body).length === 0;

/** Whether it is at the surface, or lies on something that is. @param {import('./room.js').Bench} bench @param {Body} body @param {number} level @returns {boolean} */
function isAfloat(bench, body, level) {
  if (!isFree(body)) return false;
  const { gap, under } = clearanceUnder(bench, body);
  if (gap < bench.touch) return under !== undefined && isAfloat(bench, under, level);
  return body.displacedVolume > 0 && boxOf(body).high[1] > level;
}

/** Makes a change, and moves what floats as far as the level moves. @param {import('../../sim/index.js').Sim} sim @param {() => void} change @param {Body[]} [moved] By the change itself. */
export function keepingAfloat(sim, change, moved = []) {
  const bench = benchOf(sim);
  let { level } = sim.sea;
  const afloat = bench
    ? sim.bodies.filter((body) => !moved.includes(body) && isAfloat(bench, body, level))
    : [];
  change();
  for (let i = 0; bench && afloat.length > 0 && i < ROUNDS; i++) {
    const rise = sim.sea.level - level;
    if (Math.abs(rise) < bench.play / 1000) return;
    level += rise;
    for (const body of afloat) body.set({ position: add(body.position, [0, rise, 0]) });
  }
}
