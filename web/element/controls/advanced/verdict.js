// How the selected body comes to rest: in a sentence, as a choice of poses, and with ballast that would right it.
import { STABILITY, VERDICT, lengthText, massText, titled } from '../../../locale/index.js';
import {
  RADIANS,
  ballastAdvice,
  dot,
  flotationOf,
  perLoading,
  settingsOf,
  sizeOf,
  upIn,
} from '../../../sim/index.js';
import { button, chips, h, plain, setText } from '../../../ui/index.js';
import { setBallast, weightsOf } from '../../ballast.js';
import { GIVES_AWAY, hides } from '../../lab.js';
import { attitudeOf, fateOf, looksWettedOnly } from '../../readings/fate.js';
import { announce } from '../binding.js';
import { whenSettled } from './settled.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').Sim} Sim */

/** @typedef {ReturnType<typeof restingPosesOf>[number]} Pose */

/** The resting poses, each with its figures and the way that is up in it. */
const restingPosesOf = perLoading((body) =>
  body
    .restingPoses()
    .map(({ rotation }) => ({ ...flotationOf(body, rotation), rotation, up: upIn(rotation) })),
);

/** The pose that is nearest to a body's present attitude. @template {{ up: number[] }} Pose @param {Pose[]} poses @param {Body} body @returns {Pose | undefined} */
function nearestPose(poses, body) {
  const up = upIn(body.rotation);
  return poses.reduce((a, b) => (dot(b.up, up) > dot(a.up, up) ? b : a), poses[0]);
}

/** How the body comes to rest from where it is, in a sentence. @param {Figure} figure */
export function verdict(figure) {
  const sentence = document.createTextNode('');
  const notice = h('small', {}, STABILITY.wettedOnly);
  const node = h('p', { class: 'verdict', part: 'verdict' }, sentence);
  /** @param {Sim} sim @param {Body} body */
  function work(sim, body) {
    const { density } = settingsOf(sim).water;
    const poses = restingPosesOf(sim, body);
    const upright = { ...flotationOf(body, [0, 0, 0, 1]), rotation: [0, 0, 0, 1], up: [0, 1, 0] };
    const fates = (poses.length > 0 ? poses : [upright]).map((pose) => ({
      up: pose.up,
      fate: fateOf(body, pose, pose.rotation, density, figure.view),
    }));
    // The notice would tell a lab's students that the body is about as dense as the water.
    return {
      fates,
      wettedOnly: !hides(figure.view, GIVES_AWAY.share) && looksWettedOnly(body, density),
    };
  }
  return whenSettled(figure, node, work, ({ fates, wettedOnly }, body) => {
    const { fate } = nearestPose(fates, body) ?? fates[0];
    setText(sentence, body.floodedVolume > 0 ? STABILITY.flooded(fate) : STABILITY.verdict(fate));
    if (!wettedOnly) notice.remove();
    else if (!notice.parentNode) node.append(notice);
  });
}

/** Sets a body down at rest in a pose. @param {Figure} figure @param {Body} body @param {Pose} pose */
function settle(figure, body, { rotation, kg, draft }) {
  const [x, , z] = body.position;
  body.set({
    rotation,
    position: [x, (figure.sim?.sea.height(x, z) ?? 0) + kg - draft, z],
    velocity: [0, 0, 0],
    angularVelocity: [0, 0, 0],
  });
  announce(figure, 'body', body);
}

/** Poses that a symmetry turns into each other have the same heights. The most upright stands for them. @param {Pose[]} poses @param {number} size */
function distinct(poses, size) {
  /** @type {Pose[][]} */
  const kinds = [];
  for (const pose of poses) {
    const kind = kinds.find(([first]) =>
      /** @type {const} */ (['draft', 'kg', 'kb']).every(
        (key) => Math.abs(first[key] - pose[key]) < 0.004 * size,
      ),
    );
    if (kind) kind.push(pose);
    else kinds.push([pose]);
  }
  return kinds.map((all) => ({ all, pose: all.reduce((a, b) => (b.up[1] > a.up[1] ? b : a)) }));
}

/** @param {Figure} figure */
export function poseChips(figure) {
  const node = chips();
  node.setAttribute('role', 'group');
  node.setAttribute('aria-label', VERDICT.poses);
  /** @param {Sim} sim @param {Body} body */
  const work = (sim, body) =>
    distinct(restingPosesOf(sim, body), sizeOf(body)).map(({ all, pose }) => {
      const attitude = attitudeOf(pose.rotation);
      const angle = Math.round(Math.acos(Math.max(-1, Math.min(1, pose.up[1]))) / RADIANS);
      const text = titled(attitude) + ((angle + 2) % 90 > 4 ? `, ${angle}°` : '');
      const title = VERDICT.poseDraft(lengthText(pose.draft, figure.view.units, sizeOf(body)));
      return { all, chip: button(text, () => settle(figure, body, pose), { title }) };
    });
  return whenSettled(figure, node, work, (kinds, body, fresh) => {
    if (fresh) node.replaceChildren(...kinds.map(({ chip }) => chip));
    const now = nearestPose(
      kinds.flatMap(({ all }) => all),
      body,
    );
    for (const { all, chip } of kinds)
      chip.setAttribute('aria-pressed', String(all.some((pose) => pose === now)));
  });
}

/** @param {Figure} figure */
export function ballastOffer(figure) {
  const node = h('div');
  /** @param {Sim} sim @param {Body} body */
  function work(sim, body) {
    const weight = ballastAdvice(body);
    if (!weight) return [];
    const { mass, position } = weight;
    if (!position) return [h('p', { class: 'note' }, VERDICT.hopeless)];
    const [low, high] = body.mesh.bounds;
    const size = sizeOf(body);
    const offsets = [0, 2].flatMap((axis) => {
      const off = body.scale * (position[axis] - (low[axis] + high[axis]) / 2);
      const side = `${off > 0 ? '+' : '−'}${'XYZ'[axis]}`;
      return Math.abs(off) > 0.01 * size
        ? [VERDICT.offset(lengthText(Math.abs(off), figure.view.units, size), side)]
        : [];
    });
    const height = lengthText(body.scale * (position[1] - low[1]), figure.view.units, size);
    const add = () => {
      setBallast(figure, body, [...weightsOf(body), { mass, position }]);
      const [best] = restingPosesOf(sim, body).toSorted((a, b) => b.up[1] - a.up[1]);
      if (best) settle(figure, body, best);
    };
    return [
      h('p', { class: 'note' }, VERDICT.advice(massText(mass, figure.view.units), height, offsets)),
      chips(button(VERDICT.addBallast, add)),
    ];
  }
  const widget = whenSettled(
    figure,
    node,
    work,
    (nodes, _body, fresh) => fresh && node.replaceChildren(...nodes),
  );
  return plain(node, () => {
    widget.sync();
    // Advice for an earlier loading is not to be taken.
    node.inert = node.hasAttribute('aria-busy');
  });
}
