// Whether the selected body floats, which way up, and the figures behind that.
import { weightsOf } from '../element/ballast.js';
import { announce, titled } from '../element/controls.js';
import { h, setText } from '../element/dom.js';
import { LOADING_CONTROLS } from '../element/loading-controls.js';
import { nearestPose, posesOf, stabilityPlot, studied, verdict } from '../element/study.js';
import { VERDICT } from '../element/text.js';
import { group, only } from '../element/widgets.js';
import { attitudeOf, volumeText } from '../element/words.js';
import { lengthText, massText } from '../render/gauges.js';
import { RADIANS } from '../render/lens.js';
import { uprightOf } from '../render/loading.js';
import { measureText } from '../render/measures.js';
import { ballastAdvice } from '../sim/stability.js';
import { longestSide } from '../sim/vectors.js';
import { setBallast } from './ballast-panel.js';
import { button, chips, plain, section } from './parts.js';

/** @typedef {import('../element/figure.js').Figure} Figure */
/** @typedef {import('../sim/body.js').Body} Body */
/** @typedef {ReturnType<typeof posesOf>[number]} Pose */

/** @param {Body} body */
const sizeOf = (body) => body.scale * longestSide(body.mesh.bounds);

/** Sets a body down at rest in a pose. @param {Figure} figure @param {Body} body @param {Pose} pose */
function settle(figure, body, { rotation, kg, draft }) {
  const [x, , z] = body.position;
  body.set({
    rotation,
    position: [x, (figure.sim?.sea.height(x, z) ?? 0) + kg - draft, z],
    velocity: [0, 0, 0],
    angularVelocity: [0, 0, 0],
    floodedVolume: 0,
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
function poseChips(figure) {
  const node = chips();
  node.setAttribute('role', 'group');
  node.setAttribute('aria-label', VERDICT.poses);
  /** @param {import('../sim/sim.js').Sim} sim @param {Body} body */
  const work = (sim, body) =>
    distinct(posesOf(sim, body), sizeOf(body)).map(({ all, pose }) => {
      const attitude = attitudeOf(pose.rotation);
      const angle = Math.round(Math.acos(Math.max(-1, Math.min(1, pose.up[1]))) / RADIANS);
      const text = titled(attitude) + ((angle + 2) % 90 > 4 ? `, ${angle}°` : '');
      const title = VERDICT.poseDraft(lengthText(pose.draft, figure.view.units, sizeOf(body)));
      return { all, chip: button(text, () => settle(figure, body, pose), { title }) };
    });
  return studied(figure, node, work, (kinds, body, fresh) => {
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
function advice(figure) {
  const node = h('div');
  /** @param {import('../sim/sim.js').Sim} sim @param {Body} body */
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
      const [best] = posesOf(sim, body).toSorted((a, b) => b.up[1] - a.up[1]);
      if (best) settle(figure, body, best);
    };
    return [
      h('p', { class: 'note' }, VERDICT.advice(massText(mass, figure.view.units), height, offsets)),
      chips(button(VERDICT.addBallast, add)),
    ];
  }
  const widget = studied(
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

/** @param {Figure} figure */
export function verdictPanel(figure) {
  const name = h('p', { class: 'note' });
  return only(
    () => figure.selected,
    group(h('section', { class: 'answer', 'aria-label': VERDICT.title }), [
      plain(name, () => setText(name, VERDICT.subject(figure.selected?.name))),
      verdict(figure),
      LOADING_CONTROLS.flood(figure),
      poseChips(figure),
      advice(figure),
    ]),
  );
}

/** @param {import('../sim/sim.js').Sim} sim @param {Body} body @param {import('../render/measures.js').Units} units */
function figuresOf(sim, body, units) {
  const still = uprightOf(sim, body);
  if (!still.floats) return [];
  const size = sizeOf(body);
  const length = (/** @type {number} */ metres) => lengthText(metres, units, size);
  return [
    [VERDICT.draft, length(still.draft)],
    [VERDICT.freeboard, length(still.freeboard)],
    [VERDICT.displacement, volumeText(still.displacedVolume, units)],
    [
      VERDICT.waterplane,
      size < 0.5
        ? measureText(1e4 * still.waterplaneArea, 'cm²', units)
        : measureText(still.waterplaneArea, 'm²', units),
    ],
    [VERDICT.kb, length(still.kb)],
    [VERDICT.kg, length(still.kg)],
    [VERDICT.gm, length(still.gm)],
    [VERDICT.gmLongitudinal, length(still.gmLongitudinal)],
  ].flatMap(([term, value]) => [h('dt', {}, term), h('dd', {}, value)]);
}

/** @param {Figure} figure */
export function stabilityPanel(figure) {
  const list = h('dl', { class: 'figures' });
  const figures = studied(
    figure,
    list,
    (sim, body) => figuresOf(sim, body, figure.view.units),
    (nodes, _body, fresh) => fresh && list.replaceChildren(...nodes),
  );
  return only(() => figure.selected, section(VERDICT.stability, [figures, stabilityPlot(figure)]));
}
