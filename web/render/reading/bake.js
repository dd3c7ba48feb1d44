// What it takes to draw a baked sea: the waves at those frames of its loop that are blended now.
import {
  TICKS_PER_SECOND,
  add,
  carriedBy,
  isBlending,
  seaRows,
  settingsOf,
} from '../../sim/index.js';
import { layoutOf } from '../bake/layout.js';

/** @typedef {import('../../sim/index.js').Sim} Sim */
/** @typedef {import('../bake/layout.js').Layout} Layout */
/** One frame of the atlases. @typedef {{ index: number, rows: ReturnType<typeof seaRows> }} Cel */
/** The six frames that shaders/bake/flip.frag blends, and where the patch is seen from. @typedef {{ cels: Cel[], between: number, origin: number[] }} Flip */
/**
 * It lasts as long as the sea stays the same, so each cel is read once.
 * @typedef {{ key: string, cels: Cel[], trial?: Flip & { rows: Cel['rows'] } }} Loop
 */

/** The waves at any time, at an origin that the current carries. @param {Sim} sim @param {number} time @param {number[]} origin */
const rowsAt = (sim, time, origin) =>
  seaRows(sim, (sim.time - time) * TICKS_PER_SECOND, add(origin, carriedBy(sim, time)));

/** @param {Sim} sim @param {Layout} layout @param {number} index @returns {Cel} */
export const celOf = (sim, { frames, loop }, index) => ({
  index,
  rows: rowsAt(sim, (index * loop) / frames, [0, 0, 0]),
});

/** @type {WeakMap<Sim, Loop>} */
const loops = new WeakMap();

/** Nothing where the waves are to be summed as usual. @param {import('../frame.js').Setting} setting */
export function bakeOf({ sim, sea: { period }, time, afloat }) {
  const { sea, water, gravity } = settingsOf(sim);
  const layout = sea.bake && water.wall === undefined && !isBlending(sim) && layoutOf(sim);
  if (!layout) return undefined;
  const { frames, loop, patch } = layout;
  const key = JSON.stringify([sea, water.depth, gravity]);
  let kept = loops.get(sim);
  if (kept?.key !== key) loops.set(sim, (kept = { key, cels: [] }));
  const { cels } = kept;

  /** @type {(when: number, origin: number[]) => Flip} */
  const flipAt = (when, origin) => {
    const at = (when * frames) / loop;
    const back = Math.round((period * frames) / (7 * loop));
    const counts = [-1, 0, 1, 2, -back, 1 - back].map((i) => Math.floor(at) + i);
    const indices = counts.map((count) => count - frames * Math.floor(count / frames));
    return {
      cels: indices.map((i) => (cels[i] ??= celOf(sim, layout, i))),
      between: at - Math.floor(at),
      origin,
    };
  };
  if (!kept.trial) {
    // The atlases are tried against the waves between frames, a loop and a patch away.
    const when = loop + ((Math.floor((sim.time * frames) / loop) + 0.5) * loop) / frames;
    const origin = [patch, 0, patch];
    kept.trial = { ...flipAt(when, origin), rows: rowsAt(sim, when, origin) };
  }
  return { key, layout, now: flipAt(time, afloat), trial: kept.trial };
}
