// What the overlays show of a body. Nothing is read for one that is turned off.
import {
  add,
  floodsOf,
  inverseRotation,
  isHung,
  restOf,
  rotate,
  specOf,
  subtract,
  uprightOf,
  wettedOf,
} from '../../sim/index.js';

/** @typedef {import('./bodies.js').Seen} Seen */

/** The cut that the physics last made, which is read once however many things draw it. @param {Seen} seen */
export const cutOf = (seen) => (seen.cut ??= wettedOf(seen.body));

/**
 * That of the upright body while it is near upright and would stay so, or is only just leaving that pose.
 * Otherwise it is that of the pose in which the body rests, once it is near that.
 * @param {import('../../sim/index.js').Sim} sim @param {Seen} seen
 */
function metacenterOf(sim, { body, position }) {
  const mast = rotate(body.rotation, [0, 1, 0]);
  const upright = uprightOf(sim, body);
  if (!upright.floats) return undefined;
  if (mast[1] > (upright.gm > 0 ? 0.7 : 0.97)) return add(position, mast, upright.gm);
  const { rotation, figures } = restOf(sim, body);
  const up = rotate(body.rotation, rotate(inverseRotation(rotation), [0, 1, 0]));
  const gm = Math.min(figures.gm, figures.gmLongitudinal);
  // A pose in which it is only held has no metacentre.
  const held = specOf(body).lock?.some((axis) => axis === 'roll' || axis === 'pitch');
  return figures.floats && up[1] > 0.9 && !held ? add(position, up, gm) : undefined;
}

/** Bodies with a radius of fewer pixels than this have no marks, unless they are selected. */
const LEAST_PIXELS = 6;

/** @param {import('../frame.js').Setting} setting @param {Seen} seen */
export function marksOf({ sim, overlays, selected }, seen) {
  const { body, position, flooded, pixels } = seen;
  const [large, chosen] = [pixels >= LEAST_PIXELS, body === selected];
  if (overlays.size === 0 || !(large || chosen)) return undefined;
  const loaded = overlays.has('forces') || overlays.has('centers');
  const hung = overlays.has('scale') && isHung(body);
  return {
    chosen,
    hung,
    forces: loaded || hung ? body.forces : undefined,
    buoyancy: loaded ? add(position, subtract(body.centerOfBuoyancy, body.position)) : undefined,
    metacenter: overlays.has('centers') ? metacenterOf(sim, seen) : undefined,
    waterline: overlays.has('waterline') ? cutOf(seen).waterline : undefined,
    /** The height of the water in each hollow. */
    levels:
      overlays.has('hollows') && large
        ? floodsOf(body, flooded).map(({ volume, level }) =>
            volume > 0 ? position[1] + level : -Infinity,
          )
        : undefined,
  };
}
