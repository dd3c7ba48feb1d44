// The selected body's verdict and GZ curve. They take a while to work out, so that waits until the
// loading has stopped changing.
import { lengthText } from '../render/gauges.js';
import { RADIANS } from '../render/lens.js';
import { loadingOf, perLoading, sameLoading, uprightOf } from '../render/loading.js';
import { settingsOf } from '../sim/inspect.js';
import { flotationOf } from '../sim/stability.js';
import { dot, longestSide } from '../sim/vectors.js';
import { h, setText } from './dom.js';
import { createPlot } from './plot.js';
import { STUDY } from './text.js';
import { fateOf, upIn } from './words.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./widgets.js').Widget} Widget */
/** @typedef {import('../sim/body.js').Body} Body */
/** @typedef {import('../sim/sim.js').Sim} Sim */

const SETTLE_MS = 250;
const HEEL_STEP = 5;

/**
 * A widget that shows something slow to work out. It keeps the last answer while it waits.
 * @template Answer
 * @param {Figure} figure @param {HTMLElement} node
 * @param {(sim: Sim, body: Body) => Answer} work
 * @param {(answer: Answer, body: Body, fresh: boolean) => void} show
 * @returns {Widget}
 */
export function studied(figure, node, work, show) {
  /** @type {unknown[]} */
  let asked = [];
  /** @type {{ body: Body, answer: Answer } | undefined} */
  let last;
  let [timer, fresh] = [0, false];
  function sync() {
    const { sim, selected: body } = figure;
    node.hidden = !body;
    if (!sim || !body) return;
    const { units, lab } = figure.view;
    const loading = [body, units, lab?.hidden?.join(), ...loadingOf(sim, body)];
    if (!sameLoading(loading, asked)) {
      asked = loading;
      node.setAttribute('aria-busy', 'true');
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (figure.selected !== body) return void (asked = []);
        [last, fresh] = [{ body, answer: work(sim, body) }, true];
        node.removeAttribute('aria-busy');
        sync();
      }, SETTLE_MS);
    }
    if (last?.body === body) show(last.answer, body, fresh);
    fresh = false;
  }
  return { node, sync };
}

/** The resting poses, each with its figures and the way that is up in it. */
export const posesOf = perLoading((body) =>
  body
    .restingPoses()
    .map(({ rotation }) => ({ ...flotationOf(body, rotation), rotation, up: upIn(rotation) })),
);

/** The pose that is nearest to a body's present attitude. @template {{ up: number[] }} Pose @param {Pose[]} poses @param {Body} body @returns {Pose | undefined} */
export function nearestPose(poses, body) {
  const up = upIn(body.rotation);
  return poses.reduce((a, b) => (dot(b.up, up) > dot(a.up, up) ? b : a), poses[0]);
}

/** How the body comes to rest from where it is, in a sentence. @param {Figure} figure */
export function verdict(figure) {
  const node = h('p', { class: 'verdict', part: 'verdict' });
  /** @param {Sim} sim @param {Body} body */
  function work(sim, body) {
    const poses = posesOf(sim, body);
    const upright = { ...flotationOf(body, [0, 0, 0, 1]), rotation: [0, 0, 0, 1], up: [0, 1, 0] };
    return (poses.length > 0 ? poses : [upright]).map((pose) => ({
      up: pose.up,
      fate: fateOf(body, pose, pose.rotation, settingsOf(sim).water.density, figure.view),
    }));
  }
  return studied(figure, node, work, (fates, body) => {
    const { fate } = nearestPose(fates, body) ?? fates[0];
    setText(node, body.floodedVolume > 0 ? STUDY.flooded(fate) : STUDY.verdict(fate));
  });
}

/** GZ against heel to each side, or to one if they are alike. @param {Sim} sim @param {Body} body */
function curvesOf(sim, body) {
  if (!uprightOf(sim, body).floats) return [];
  const heels = Array.from({ length: 180 / HEEL_STEP + 1 }, (_, i) => i * HEEL_STEP);
  const [plus, minus] = [1, -1].map((side) =>
    body.stabilityCurve(heels.map((heel) => side * heel)).map(({ gz }, i) => [heels[i], gz]),
  );
  // Upright, the sign is that of a heel towards +Z.
  minus[0][1] *= -1;
  const grain = 1e-3 * body.scale * longestSide(body.mesh.bounds);
  const alike = plus.every(
    ([, gz], i) => i % (heels.length - 1) === 0 || Math.abs(gz - minus[i][1]) < grain,
  );
  return alike
    ? [{ name: body.name || STUDY.unnamed, points: plus }]
    : [
        { name: STUDY.plus, points: plus },
        { name: STUDY.minus, points: minus },
      ];
}

/** The GZ curve, with the present heel marked. @param {Figure} figure @returns {Widget} */
export function stabilityPlot(figure) {
  const node = h('div');
  const plot = createPlot();
  return studied(figure, node, curvesOf, (series, body, fresh) => {
    if (fresh) {
      const [x, y] = [
        { label: STUDY.heel, unit: '°', step: 30 },
        { label: STUDY.arm, unit: 'm' },
      ];
      plot.draw({ title: STUDY.curve, x, y, series });
      node.replaceChildren(series.length > 0 ? plot.node : STUDY.noCurve);
    }
    if (series.length === 0) return;
    const [, y, z] = upIn(body.rotation);
    const heel = Math.abs(Math.atan2(z, y)) / RADIANS;
    const { points } = series[z > 0 ? series.length - 1 : 0];
    const i = Math.min(points.length - 2, Math.floor(heel / HEEL_STEP));
    const gz = points[i][1] + (heel / HEEL_STEP - i) * (points[i + 1][1] - points[i][1]);
    const size = body.scale * longestSide(body.mesh.bounds);
    const rounded = Number(gz.toFixed(size < 0.5 ? 4 : 3)) + 0;
    plot.mark(
      [heel, gz],
      STUDY.now(Math.round(heel), lengthText(rounded, figure.view.units, size)),
    );
  });
}
