// The ways that a body can float.
import { flotationOf, perLoading, sizeOf } from '../sim/index.js';
import { tiltOf } from './attitude.js';

/** @typedef {import('../sim/index.js').Body} Body */
/** @typedef {import('./attitude.js').Pose} Pose */

/** Poses that a symmetry turns into each other have the same heights. @param {Body} body @param {Pose} a @param {Pose} b */
export const alike = (body, a, b) =>
  /** @type {const} */ (['draft', 'kg', 'kb']).every(
    (key) => Math.abs(a.figures[key] - b.figures[key]) < 0.004 * sizeOf(body),
  );

/** One of each kind of resting pose, the most upright first. */
export const restingPosesOf = perLoading((body) => {
  const poses = body
    .restingPoses()
    .map(({ rotation }) => ({ rotation, figures: flotationOf(body, rotation) }))
    .sort((a, b) => tiltOf(a.rotation) - tiltOf(b.rotation));
  return poses.filter((pose) => poses.find((other) => alike(body, pose, other)) === pose);
});
