// A real tank, as it is drawn: a glass vessel, and the jug that stands beside it to catch what spills.
import { settingsOf } from '../sim/index.js';

/** @typedef {NonNullable<ReturnType<typeof vesselOf>>} Vessel */

/** A real tank is never shown as an open sea. @param {import('../sim/index.js').Sim} sim @param {import('../sim/index.js').View} view */
export const stagingOf = (sim, { staging = 'ocean' }) =>
  staging === 'ocean' && settingsOf(sim).water.tank ? 'tank' : staging;

/** Heights are in the world. @param {import('../sim/index.js').Sim} sim */
export function vesselOf(sim) {
  const { tank, depth } = settingsOf(sim).water;
  if (!tank) return undefined;
  const { length, width, rim, table = 0 } = tank;
  const { level, spilled } = sim.sea;
  const floor = -Number(depth);
  // One that never spills has glass for as high as the water goes.
  const top = rim ?? Math.max(-0.3 * floor, 0.12 * length, level - 0.1 * floor);
  const radius = Math.min(0.28 * (top - floor), 0.15 * length);
  const jug =
    rim === undefined
      ? undefined
      : { x: length / 2 + 1.7 * radius, radius, top: floor + 0.72 * (top - floor) };
  /** To a share of the tank's own, so that rounding noise reads as zero. @type {(value: number, whole: number) => number} */
  function read(value, whole) {
    const grain = 10 ** Math.floor(Math.log10(whole));
    return grain * Math.round(value / grain) + 0;
  }
  const right = jug ? jug.x + 2.2 * radius : length / 2;
  return {
    half: [length / 2, width / 2],
    floor,
    top,
    table,
    level,
    spilled,
    /** What every label and read-out says. */
    reading: {
      level: read(level, -floor / 2000),
      spilled: read(spilled, (-floor * length * width) / 20000),
    },
    jug,
    /** A ball that holds it all. */
    position: [(right - length / 2 - table) / 2, (top + floor) / 2, 0],
    radius: Math.hypot(right + length / 2 + table, width, top - floor) / 2,
  };
}

/** The block of water in it, with a little to spare for a body that leans on the glass. @param {Vessel} vessel */
export function waterIn({ half: [x, z], floor, top, radius }) {
  const spare = radius / 500;
  return {
    low: [-x - spare, floor - 12 * spare, -z - spare],
    high: [x + spare, top + radius, z + spare],
  };
}
