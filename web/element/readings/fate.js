// What a body does in still water, in words.
import { ATTITUDES, FATES, lengthText } from '../../locale/index.js';
import { geometryOf, upIn, volumeOf } from '../../sim/index.js';
import { GIVES_AWAY, hides } from '../lab.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').View} View */

/** @typedef {ReturnType<typeof import('../../sim/index.js').flotationOf>} Flotation */

/** @param {ArrayLike<number>} rotation */
export function attitudeOf(rotation) {
  const [x, y, z] = upIn(rotation);
  if (Math.abs(y) > 0.9) return y > 0 ? ATTITUDES.upright : ATTITUDES.inverted;
  if (Math.abs(y) > 0.5) return y > 0 ? ATTITUDES.tilted : ATTITUDES.tiltedOver;
  return Math.abs(x) > Math.abs(z) ? ATTITUDES.onEnd : ATTITUDES.onSide;
}

/**
 * Whether a body seems to be only the part of a hull that is under water: the repair capped its top,
 * and it weighs about as much as all that it can displace. Fresh water and salt differ by less.
 * @param {Body} body @param {number} waterDensity
 */
export function looksWettedOnly(body, waterDensity) {
  const share = body.mass / (waterDensity * volumeOf(body));
  if (share < 0.97 || share > 1.03) return false;
  const [[, keel], [, top]] = body.mesh.bounds;
  // An open transom takes part of the rim below the top.
  return geometryOf(body.mesh).openings.some(({ points }) => {
    const heights = points.filter((_, i) => i % 3 === 1);
    return heights.filter((y) => top - y < 0.01 * (top - keel)).length > heights.length / 2;
  });
}

/**
 * What a body does in still water, as a phrase whose subject is left out.
 * @param {Body} body @param {Flotation} flotation @param {ArrayLike<number>} rotation @param {number} waterDensity
 * @param {View} view
 */
export function fateOf(
  body,
  { floats, swamped, holdsAir, freeboard, waterplaneArea },
  rotation,
  waterDensity,
  view,
) {
  const veiled = hides(view, GIVES_AWAY.share);
  const share = body.mass / (waterDensity * volumeOf(body));
  const awash = floats && waterplaneArea > 0 && freeboard === 0;
  if (!holdsAir && !awash && Math.abs(share - 1) < 1e-9)
    return veiled ? FATES.hangsOnly : FATES.hangs;
  if (!floats) return swamped ? FATES.swampsAndSinks : FATES.sinks;
  const attitude = attitudeOf(rotation);
  if (swamped) return FATES.swamped(attitude);
  if (holdsAir && share > 1) return FATES.onAir(attitude);
  // Beside held air, the share of the material that is under water is not the share of the densities.
  if (holdsAir && attitude === ATTITUDES.upright)
    return FATES.withFreeboard(lengthText(freeboard, view.units));
  if (holdsAir) return FATES.withAir(attitude);
  if (veiled) return FATES.floatsOnly(attitude);
  return FATES.floats(attitude, Math.round(100 * share));
}
