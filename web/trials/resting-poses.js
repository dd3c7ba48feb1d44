// The ways that a body can float.
import { RADIANS, dot, flotationOf, perLoading, sizeOf, upIn } from '../sim/index.js';
import { attitudeOf, tiltOf } from './attitude.js';

/** @typedef {import('../sim/index.js').Body} Body */
/** @typedef {import('./attitude.js').Pose} Pose */

/** Poses that a symmetry turns into each other have the same heights. @param {Body} body @param {Pose} a @param {Pose} b */
const alike = (body, a, b) =>
  /** @type {const} */ (['draft', 'kg', 'kb']).every(
    (key) => Math.abs(a.figures[key] - b.figures[key]) < 0.004 * sizeOf(body),
  );

/** The cosine of the furthest that waves rock a body from a pose in which it still lies. */
const ROCKING = Math.cos(35 * RADIANS);

/** Whether it is at or near its `rest`, and that is this pose by name too. @param {Body} body @param {Pose} pose @param {Pose} rest */
export const liesIn = (body, pose, rest) =>
  alike(body, pose, rest) &&
  attitudeOf(body, pose).kind === attitudeOf(body, rest).kind &&
  dot(upIn(body.rotation), upIn(rest.rotation)) > ROCKING;

/** One of each kind of resting pose, the most upright first. */
export const restingPosesOf = perLoading((body) => {
  const poses = body
    .restingPoses()
    .map(({ rotation }) => ({ rotation, figures: flotationOf(body, rotation) }))
    .sort((a, b) => tiltOf(a.rotation) - tiltOf(b.rotation));
  return poses.filter((pose) => poses.find((other) => alike(body, pose, other)) === pose);
});
