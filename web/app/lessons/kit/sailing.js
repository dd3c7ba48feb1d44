// What a yacht's instruments would read. Angles are in degrees.
import { RADIANS } from '../../../sim/index.js';

/** @typedef {import('../../../sim/index.js').PublicBody} Body */

/** @param {number[]} a @param {number[]} b */
const angleBetween = ([ax, az], [bx, bz]) =>
  Math.atan2(Math.abs(ax * bz - az * bx), ax * bx + az * bz) / RADIANS;

/** The sum of some forces, as x and z. @param {{ force: number[] }[]} loads */
const level = (loads) => [0, 2].map((i) => loads.reduce((sum, { force }) => sum + force[i], 0));

/** @param {Body} body @param {number[]} wind */
export function instrumentsOf({ velocity: [x, , z], forces }, wind) {
  const [flow, apparent] = [
    [-x, -z],
    [wind[0] - x, wind[1] - z],
  ];
  const air = level([forces.sails, forces.air]);
  const water = level([forces.pressure, forces.drag, forces.radiation, forces.foils]);
  return {
    speed: Math.hypot(x, z),
    madeGood: -(x * wind[0] + z * wind[1]) / Math.hypot(...wind),
    across: Math.abs(x * wind[1] - z * wind[0]) / Math.hypot(...wind),
    apparentSpeed: Math.hypot(...apparent),
    apparentAngle: angleBetween(apparent, flow),
    airDragAngle: 90 - angleBetween(air, apparent),
    waterDragAngle: 90 - angleBetween(water, flow),
    airSide: air[1],
    waterSide: -water[1],
  };
}
