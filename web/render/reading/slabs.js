// What never moves and is no body: a wall, and a tank's table.
import { roundStep } from '../../locale/index.js';
import { settingsOf, subtract } from '../../sim/index.js';

/** In sRGB. */
const [CONCRETE, BEECH] = [
  [0.7, 0.69, 0.66],
  [0.8, 0.66, 0.47],
];

/** A wall is as high as the waves go, with a quay behind it. @param {import('../frame.js').Setting} setting @param {number} x */
function wallOf({ lens, sea, tank, bodySize }, x) {
  const top = 1.15 * Math.min(sea.reach, 2 * sea.height) + 0.5 * bodySize;
  const [far, z] = [lens.horizon, lens.origin[2]];
  if (!tank) return { low: [x, -Math.min(sea.depth, far), z - far], high: [x + far, top, z + far] };
  if (x > tank.high[0]) return undefined;
  return {
    low: [x, tank.low[1], tank.low[2]],
    high: [x + 0.04 * (x - tank.low[0]), top, tank.high[2]],
  };
}

/** Each is a box, from the frame's origin. @param {import('../frame.js').Setting} setting */
export function slabsOf(setting) {
  const { sim, lens, vessel, bodySize } = setting;
  const { wall } = settingsOf(sim).water;
  /** @type {(box: { low: number[], high: number[] } | undefined, paint: number[]) => import('../gl/webgl.js').Uniforms[]} */
  const placed = (box, paint) =>
    box
      ? [{ low: subtract(box.low, lens.origin), high: subtract(box.high, lens.origin), paint }]
      : [];
  // Courses of a round height show how far the water climbs.
  if (wall !== undefined)
    return placed(wallOf(setting, wall), [...CONCRETE, roundStep(bodySize / 3)]);
  if (!vessel?.table) return [];
  const { half, table, floor, top } = vessel;
  const box = { low: [-half[0] - table, floor, -half[1]], high: [-1.006 * half[0], top, half[1]] };
  return placed(box, [...BEECH, 0]);
}
