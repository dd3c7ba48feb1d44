// What a helmsman sees of the wind and the sails.
import { RADIANS, partStateOf, wrapped } from '../../../../sim/index.js';

/** Few boats make way closer to the true wind than this, in degrees. It is a guide, and no part of the physics. */
export const CLOSEST = 40;
/** With the apparent wind further aft than this, in degrees, a sail drives by its drag and is meant to be stalled. */
const RUNNING = 120;
/** In m/s. */
const CALM = 0.2;
/** Sails luff when less than the first share of their area is full, and stall when less than the second has its flow attached. */
const [FULL, ATTACHED] = [0.8, 0.5];

/**
 * The winds' angles are those that they come from, in degrees to the right of the bow.
 * @param {import('../../../../sim/index.js').Body} body @param {import('../../../sailing.js').Wind} wind
 */
export function trimOf({ heading, velocity, sails }, { speed, direction }) {
  const x = speed * Math.cos(direction * RADIANS) - velocity[0];
  const z = speed * Math.sin(direction * RADIANS) - velocity[2];
  const real = { speed, angle: wrapped(direction + 180 - heading) };
  const apparent = {
    speed: Math.hypot(x, z),
    angle: wrapped(Math.atan2(-z, -x) / RADIANS - heading),
  };
  const states = sails.map((sail) => ({ area: sail.area, ...partStateOf(sail) }));
  const area = states.reduce((sum, each) => sum + each.area, 0);
  const share = (/** @type {'full' | 'attached'} */ name) =>
    states.reduce((sum, each) => sum + each.area * each[name], 0) / area;
  const cases = /** @type {const} */ ([
    ['bare', sails.length === 0],
    ['calm', speed < CALM],
    ['pinching', Math.abs(real.angle) < CLOSEST],
    ['luffing', share('full') < FULL],
    ['running', share('attached') < ATTACHED && Math.abs(apparent.angle) > RUNNING],
    ['stalled', share('attached') < ATTACHED],
  ]);
  /** @type {(typeof cases)[number][0] | 'drawing'} */
  const state = cases.find(([, holds]) => holds)?.[0] ?? 'drawing';
  const boom = states.sort((a, b) => b.area - a.area).at(0)?.boom;
  return { real, apparent, boom, state, aboveCalm: apparent.speed >= CALM };
}
