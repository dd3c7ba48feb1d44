// The way that a body lies, in words.
import { RADIANS, clamp, dot, sizeOf, unit, upIn } from '../../sim/index.js';

/** @typedef {import('../../locale/index.js').Words} Words */
/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {Pick<import('../../sim/index.js').Rest, 'rotation' | 'figures'>} Pose */

/** In degrees: a tilt that still counts as level, and the greatest that counts as a list. */
const [LEVEL, LISTING] = [3, 60];
/** A body is long in one direction if it spreads this many times as far that way as in another. */
const LONGER = 1.25;
/** As a share of its size. With so little GM about both axes, a body has no way up of its own. */
const NEUTRAL = 1e-3;

/** The angle between the body's up and the world's, in whole degrees. @param {ArrayLike<number>} rotation */
export const tiltOf = (rotation) =>
  Math.round(Math.acos(clamp(upIn(rotation)[1], -1, 1)) / RADIANS);

/** How far a mesh's volume spreads along a direction. @param {Body} body @param {number[]} direction */
function spreadOf({ mesh: { inertia } }, direction) {
  const about = dot(
    direction,
    inertia.map((row) => dot(row, direction)),
  );
  return Math.sqrt((inertia[0][0] + inertia[1][1] + inertia[2][2]) / 2 - about);
}

/** @param {Body} body @param {Pose} pose @param {Words} words */
export function attitudeOf(body, { rotation, figures: { gm, gmLongitudinal } }, words) {
  const tilt = tiltOf(rotation);
  if (tilt < LEVEL) return words.ATTITUDES.upright;
  if (Math.max(Math.abs(gm), Math.abs(gmLongitudinal)) < NEUTRAL * sizeOf(body))
    return words.ATTITUDES.anyWay;
  if (tilt > 180 - LEVEL) return words.ATTITUDES.inverted;
  if (tilt >= 180 - LISTING) return words.ATTITUDES.invertedList(180 - tilt);
  const [x, , z] = upIn(rotation);
  const [raised, across, tall] = [unit([x, 0, z]), unit([z, 0, -x]), [0, 1, 0]].map((direction) =>
    spreadOf(body, direction),
  );
  const endUp = raised > LONGER * across;
  if (tilt > LISTING)
    return endUp && raised > tall ? words.ATTITUDES.onEnd : words.ATTITUDES.onSide;
  if (!endUp) return words.ATTITUDES.list(tilt);
  if (Math.abs(z) > Math.abs(x)) return words.ATTITUDES.trim(tilt);
  return x > 0 ? words.ATTITUDES.byStern(tilt) : words.ATTITUDES.byBow(tilt);
}

/** @param {ArrayLike<number>} rotation */
export const isUpright = (rotation) => tiltOf(rotation) < LEVEL;

/** Whether its deck is still its top. @param {ArrayLike<number>} rotation */
export const isRightWayUp = (rotation) => tiltOf(rotation) <= LISTING;
