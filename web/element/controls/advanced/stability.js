// The selected body's GZ curve and hydrostatic figures.
import { STABILITY, VERDICT, lengthText, measureText, volumeText } from '../../../locale/index.js';
import { RADIANS, sizeOf, upIn, uprightOf } from '../../../sim/index.js';
import { createPlot, h } from '../../../ui/index.js';
import { hydrostaticTable } from './hydrostatic-table.js';
import { whenSettled } from './settled.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */
/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').Sim} Sim */

const HEEL_STEP = 5;

/** GZ against heel to each side, or to one if they are alike. @param {Sim} sim @param {Body} body */
function curvesOf(sim, body) {
  if (!uprightOf(sim, body).floats) return [];
  const heels = Array.from({ length: 180 / HEEL_STEP + 1 }, (_, i) => i * HEEL_STEP);
  const [plus, minus] = [1, -1].map((side) =>
    body.stabilityCurve(heels.map((heel) => side * heel)).map(({ gz }, i) => [heels[i], gz]),
  );
  // Upright, the sign is that of a heel towards +Z.
  minus[0][1] *= -1;
  const grain = 1e-3 * sizeOf(body);
  const alike = plus.every(
    ([, gz], i) => i % (heels.length - 1) === 0 || Math.abs(gz - minus[i][1]) < grain,
  );
  return alike
    ? [{ name: body.name || STABILITY.unnamed, points: plus }]
    : [
        { name: STABILITY.plus, points: plus },
        { name: STABILITY.minus, points: minus },
      ];
}

/** The GZ curve, with the present heel marked, and the hydrostatic table. @param {Figure} figure @returns {Widget} */
export function stabilityPlot(figure) {
  const node = h('div');
  const plot = createPlot();
  const table = hydrostaticTable(figure);
  return whenSettled(figure, node, curvesOf, (series, body, fresh) => {
    if (fresh) {
      const [x, y] = [
        { label: STABILITY.heel, unit: '°', step: 30 },
        { label: STABILITY.arm, unit: 'm' },
      ];
      plot.draw({ title: STABILITY.curve, x, y, series });
      node.replaceChildren(series.length > 0 ? plot.node : STABILITY.noCurve, table);
    }
    if (series.length === 0) return;
    const [, y, z] = upIn(body.rotation);
    const heel = Math.abs(Math.atan2(z, y)) / RADIANS;
    const { points } = series[z > 0 ? series.length - 1 : 0];
    const i = Math.min(points.length - 2, Math.floor(heel / HEEL_STEP));
    const gz = points[i][1] + (heel / HEEL_STEP - i) * (points[i + 1][1] - points[i][1]);
    const size = sizeOf(body);
    const arm = Number(gz.toFixed(size < 0.5 ? 4 : 3)) + 0;
    plot.mark(
      [heel, gz],
      STABILITY.now(Math.round(heel), lengthText(arm, figure.view.units, size)),
    );
  });
}

/** @param {Sim} sim @param {Body} body @param {import('../../../locale/index.js').Units} units */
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
    ...(still.freeSurface > 0 ? [[VERDICT.freeSurface, length(still.freeSurface)]] : []),
  ].flatMap(([term, value]) => [h('dt', {}, term), h('dd', {}, value)]);
}

/** Draft, freeboard, GM and the rest, upright. @param {Figure} figure */
export function hydrostaticsList(figure) {
  const list = h('dl', { class: 'figures' });
  return whenSettled(
    figure,
    list,
    (sim, body) => figuresOf(sim, body, figure.view.units),
    (nodes, _body, fresh) => fresh && list.replaceChildren(...nodes),
  );
}
