// The ballast that would right a body.
import { ballastAdvice, perLoading, restOf, sizeOf } from '../sim/index.js';
import { isUpright } from './attitude.js';

/**
 * Without a `weight`, no one weight will do.
 * @typedef {object} Advice
 * @property {{ mass: number, position: import('../sim/index.js').Vector }} [weight] As `ballast` takes it.
 * @property {number[]} [place] In metres: forward of the middle, up from the lowest point, and to starboard.
 * @property {number} size The body's longest side.
 */

const weightFor = perLoading(ballastAdvice);

/**
 * Nothing for a body that floats upright, or that sinks whatever is done.
 * @param {import('../sim/index.js').Sim} sim @param {import('../sim/index.js').Body} body
 * @returns {Advice | undefined}
 */
export function adviceOf(sim, body) {
  const { rotation, figures, capsizes } = restOf(sim, body);
  if (isUpright(rotation) && !figures.swamped && !capsizes) return undefined;
  const advice = weightFor(sim, body);
  if (!advice) return undefined;
  const [{ mass, position }, [low, high], size] = [advice, body.mesh.bounds, sizeOf(body)];
  if (!position) return { size };
  const datum = [(low[0] + high[0]) / 2, low[1], (low[2] + high[2]) / 2];
  const place = position.map((along, i) => body.scale * (along - datum[i]));
  return { weight: { mass, position: [...position] }, place, size };
}
