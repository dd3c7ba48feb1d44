// The ballast that would right a body, in words.
import { ballastAdvice, perLoading, restOf, sizeOf } from '../../sim/index.js';
import { isUpright } from './attitude.js';

/** @typedef {import('../../locale/index.js').Words} Words */

const weightFor = perLoading(ballastAdvice);

/**
 * Nothing for a body that floats upright, or that sinks whatever is done.
 * @param {import('../../sim/index.js').Sim} sim @param {import('../../sim/index.js').Body} body
 * @param {import('../../locale/index.js').Units} units @param {Words} words
 */
export function adviceFor(sim, body, units, words) {
  const { rotation, figures, capsizes } = restOf(sim, body);
  if (isUpright(rotation) && !figures.swamped && !capsizes) return undefined;
  const advice = weightFor(sim, body);
  if (!advice) return undefined;
  const { mass, position } = advice;
  if (!position) return { text: words.VERDICT.hopeless };
  const [[low, high], size] = [body.mesh.bounds, sizeOf(body)];
  const length = (/** @type {number} */ along) => words.lengthText(body.scale * along, units, size);
  const sides = {
    0: [words.VERDICT.aft, words.VERDICT.fore],
    2: [words.VERDICT.port, words.VERDICT.starboard],
  };
  const offsets = /** @type {const} */ ([0, 2]).flatMap((axis) => {
    const off = position[axis] - (low[axis] + high[axis]) / 2;
    const far = body.scale * Math.abs(off) > 0.01 * size;
    return far ? [sides[axis][Number(off > 0)](length(Math.abs(off)))] : [];
  });
  const text = words.VERDICT.advice(
    words.massText(mass, units),
    length(position[1] - low[1]),
    offsets,
  );
  return { text, weight: { mass, position } };
}
