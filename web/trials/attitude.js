// A pose as a sailor would name it: upright, listing, trimmed, on its side and so on.
import { RADIANS, clamp, dot, sizeOf, unit, upIn } from '../sim/index.js';

/** @typedef {import('../sim/index.js').Body} Body */
/** @typedef {Pick<import('../sim/index.js').Rest, 'rotation' | 'figures'>} Pose */
/** `degrees` is from upright, or for `invertedList` from upside down. @typedef {{ kind: keyof import('../locale/index.js').Words['ATTITUDES'], degrees: number }} Attitude */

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

/** @param {Body} body @param {Pose} pose @returns {Attitude['kind']} */
function kindOf(body, { rotation, figures: { gm, gmLongitudinal } }) {
  const tilt = tiltOf(rotation);
  if (tilt < LEVEL) return 'upright';
  if (Math.max(Math.abs(gm), Math.abs(gmLongitudinal)) < NEUTRAL * sizeOf(body)) return 'anyWay';
  if (tilt > 180 - LEVEL) return 'inverted';
  if (tilt >= 180 - LISTING) return 'invertedList';
  const [x, , z] = upIn(rotation);
  const [raised, across, tall] = [unit([x, 0, z]), unit([z, 0, -x]), [0, 1, 0]].map((direction) =>
    spreadOf(body, direction),
  );
  const endUp = raised > LONGER * across;
  if (tilt > LISTING) return endUp && raised > tall ? 'onEnd' : 'onSide';
  if (!endUp) return 'list';
  if (Math.abs(z) > Math.abs(x)) return 'trim';
  return x > 0 ? 'byStern' : 'byBow';
}

/** @param {Body} body @param {Pose} pose @returns {Attitude} */
export function attitudeOf(body, pose) {
  const [kind, tilt] = [kindOf(body, pose), tiltOf(pose.rotation)];
  return { kind, degrees: kind === 'invertedList' ? 180 - tilt : tilt };
}

/** @param {ArrayLike<number>} rotation */
export const isUpright = (rotation) => tiltOf(rotation) < LEVEL;

/** Whether its deck is still its top. @param {ArrayLike<number>} rotation */
export const isRightWayUp = (rotation) => tiltOf(rotation) <= LISTING;
