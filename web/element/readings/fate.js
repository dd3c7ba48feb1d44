// What a body does in still water, in words.
import { ATTITUDES, FATES, lengthText } from '../../locale/index.js';
import { upIn, volumeOf } from '../../sim/index.js';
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
 * What a body does in still water, as a phrase whose subject is left out.
 * @param {Body} body @param {Flotation} flotation @param {ArrayLike<number>} rotation @param {number} waterDensity
 * @param {View} view
 */
export function fateOf(
  body,
  { floats, swamped, holdsAir, freeboard },
  rotation,
  waterDensity,
  view,
) {
  const veiled = hides(view, GIVES_AWAY.share);
  const share = body.mass / (waterDensity * volumeOf(body));
  if (!holdsAir && Math.abs(share - 1) < 1e-9) return veiled ? FATES.hangsOnly : FATES.hangs;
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
