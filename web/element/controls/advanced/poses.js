// A button for each way that the selected body can float.
import { VERDICT, lengthText, titled } from '../../../locale/index.js';
import { flotationOf, perLoading, restOf, sizeOf } from '../../../sim/index.js';
import { button, chips, each, plain } from '../../../ui/index.js';
import { attitudeOf, tiltOf } from '../../readings/attitude.js';
import { setDown } from '../../refloat.js';
import { announce } from '../binding.js';
import { lieAndWater, whenSettled } from './settled.js';

/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').Sim} Sim */
/** @typedef {import('../../readings/attitude.js').Pose} Pose */

/** Poses that a symmetry turns into each other have the same heights. @param {Body} body @param {Pose} a @param {Pose} b */
const alike = (body, a, b) =>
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
 * @param {Sim} sim @param {Body} body @param {import('../../../locale/index.js').Units} units
 */
export function namedPoses(sim, body, units) {
  const all = kindsOf(sim, body).map((pose) => ({
    pose,
    name: titled(attitudeOf(body, pose).replace(VERDICT.preposition, '')),
    draft: lengthText(pose.figures.draft, units, sizeOf(body)),
  }));
  const named = all.map(({ pose, name, draft }) => {
    const shared = all.some((other) => other.name === name && other.draft !== draft);
    return /** @type {const} */ ([shared ? VERDICT.pose(name, draft) : name, pose]);
  });
  return new Map(named.filter(([name], i) => named.findIndex(([other]) => other === name) === i));
}

/** @param {import('../../figure.js').Figure} figure */
export function poseChips(figure) {
  /** @type {{ sim: Sim, body: Body, poses: Map<string, Pose>, rest: Pose } | undefined} */
  let shown;
  /** @param {string} name */
  function chip(name) {
    const node = button(name, () => {
      const pose = shown?.poses.get(name);
      if (!shown || !pose || shown.body !== figure.selected) return;
      setDown(shown.sim, shown.body, pose);
      announce(figure, 'body', shown.body);
    });
    return plain(node, () => {
      const pose = shown?.poses.get(name);
      node.setAttribute(
        'aria-pressed',
        String(shown && pose && alike(shown.body, pose, shown.rest)),
      );
    });
  }
  const list = each(chips(), () => [...(shown?.poses.keys() ?? [])], chip);
  list.node.setAttribute('role', 'group');
  list.node.setAttribute('aria-label', VERDICT.poses);
  return whenSettled(
    figure,
    list.node,
    (sim, body) => ({
      sim,
      body,
      poses: namedPoses(sim, body, figure.view.units),
      rest: restOf(sim, body),
    }),
    (answer) => {
      shown = answer;
      list.sync();
    },
    lieAndWater,
  );
}
