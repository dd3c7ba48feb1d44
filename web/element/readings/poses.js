// The ways that a body can float, each with a name.
import { capitalised } from '../../locale/index.js';
import { flotationOf, perLoading, sizeOf } from '../../sim/index.js';
import { attitudeOf, tiltOf } from './attitude.js';

/** @typedef {import('../../locale/index.js').Words} Words */
/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').Sim} Sim */
/** @typedef {import('./attitude.js').Pose} Pose */

/** Poses that a symmetry turns into each other have the same heights. @param {Body} body @param {Pose} a @param {Pose} b */
export const alike = (body, a, b) =>
  /** @type {const} */ (['draft', 'kg', 'kb']).every(
    (key) => Math.abs(a.figures[key] - b.figures[key]) < 0.004 * sizeOf(body),
  );

/** One of each kind of resting pose, the most upright first. */
const kindsOf = perLoading((body) => {
  const poses = body
    .restingPoses()
    .map(({ rotation }) => ({ rotation, figures: flotationOf(body, rotation) }))
    .sort((a, b) => tiltOf(a.rotation) - tiltOf(b.rotation));
  return poses.filter((pose) => poses.find((other) => alike(body, pose, other)) === pose);
});

/**
 * The kinds of pose, each with a name of its own: those that lie alike are told apart by their drafts.
 * @param {Sim} sim @param {Body} body @param {import('../../locale/index.js').Units} units @param {Words} words
 */
export function namedPoses(sim, body, units, words) {
  const all = kindsOf(sim, body).map((pose) => ({
    pose,
    name: capitalised(attitudeOf(body, pose, words).replace(words.VERDICT.preposition, '')),
    draft: words.lengthText(pose.figures.draft, units, sizeOf(body)),
  }));
  const named = all.map(({ pose, name, draft }) => {
    const shared = all.some((other) => other.name === name && other.draft !== draft);
    return /** @type {const} */ ([shared ? words.VERDICT.pose(name, draft) : name, pose]);
  });
  return new Map(named.filter(([name], i) => named.findIndex(([other]) => other === name) === i));
}
