// The selected body's GZ curve and hydrostatic figures.
import { shownUnit } from '../../../locale/index.js';
import { RADIANS, sizeOf, upIn, uprightOf } from '../../../sim/index.js';
import { HEEL_STEP, gzCurvesOf } from '../../../trials/index.js';
import { createPlot, h } from '../../../ui/index.js';
import { nameIn } from '../../lab.js';
import { wordsOf } from './words.js';
import { isSmall } from '../../readings/quantities.js';
import { hydrostaticTable } from './hydrostatic-table.js';
import { whenSettled } from './settled.js';

/** @typedef {import('../../../locale/index.js').StudyWords} Words */
/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */
/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').Sim} Sim */

/** @param {Sim} sim @param {Body} body @param {string | undefined} name @param {Words} words */
function curvesOf(sim, body, name, words) {
  const curves = gzCurvesOf(sim, body);
  const names =
    curves.length > 1
      ? [words.STABILITY.plus, words.STABILITY.minus]
      : [name || words.STABILITY.unnamed];
  return curves.map(({ points, floods }, i) => ({
    name: names[i],
    points,
    limit: floods && {
      x: floods.heel,
      column: words.STABILITY.flooding,
      label: words.STABILITY[floods.sinks ? 'floodsAndSinks' : 'floods'](Math.round(floods.heel)),
    },
  }));
}

/** The GZ curve, with the present heel marked, and the hydrostatic table. @param {Figure} figure @returns {Widget} */
export function stabilityPlot(figure) {
  const words = wordsOf(figure);
  const node = h('div');
  const plot = createPlot();
  const table = hydrostaticTable(figure);
  return whenSettled(
    figure,
    node,
    (sim, body) => curvesOf(sim, body, nameIn(figure, body, words), words),
    (series, body, fresh) => {
      const [unit, one] = shownUnit('m', 'metric', isSmall(body));
      if (fresh) {
        const [x, y] = [
          { label: words.STABILITY.heel, unit: '°', step: 30 },
          { label: words.STABILITY.arm, unit },
        ];
        node.replaceChildren(series.length > 0 ? plot.node : words.STABILITY.noCurve, table);
        const shown = series.map((curve) => ({
          ...curve,
          points: curve.points.map(([heel, gz]) => [heel, gz / one]),
        }));
        plot.draw({ title: words.STABILITY.curve, x, y, series: shown });
      }
      if (series.length === 0) return;
      const [, y, z] = upIn(body.rotation);
      const heel = Math.abs(Math.atan2(z, y)) / RADIANS;
      const { points } = series[z > 0 ? series.length - 1 : 0];
      const i = Math.min(points.length - 2, Math.floor(heel / HEEL_STEP));
      const gz = points[i][1] + (heel / HEEL_STEP - i) * (points[i + 1][1] - points[i][1]);
      const size = sizeOf(body);
      const arm = Number(gz.toFixed(isSmall(body) ? 4 : 3)) + 0;
      plot.mark(
        [heel, gz / one],
        words.STABILITY.now(Math.round(heel), words.lengthText(arm, figure.view.units, size)),
      );
    },
  );
}

/** @param {Sim} sim @param {Body} body @param {import('../../../locale/index.js').Units} units @param {Words} words */
function figuresOf(sim, body, units, words) {
  const still = uprightOf(sim, body);
  if (!still.floats) return [];
  const size = sizeOf(body);
  const length = (/** @type {number} */ metres) => words.lengthText(metres, units, size);
  return [
    [words.VERDICT.draft, length(still.draft)],
    [words.VERDICT.freeboard, length(still.freeboard)],
    ...(Math.abs(still.trim) >= 0.05
      ? [[words.VERDICT.trim, `${words.rounded(Number(still.trim.toFixed(1)))}°`]]
      : []),
    [words.VERDICT.displacement, words.volumeText(still.displacedVolume, units)],
    [
      words.VERDICT.waterplane,
      isSmall(body)
        ? words.measureText(1e4 * still.waterplaneArea, 'cm²', units)
        : words.measureText(still.waterplaneArea, 'm²', units),
    ],
    [words.VERDICT.kb, length(still.kb)],
    [words.VERDICT.kg, length(still.kg)],
    [words.VERDICT.gm, length(still.gm)],
    [words.VERDICT.gmLongitudinal, length(still.gmLongitudinal)],
    ...(still.freeSurface > 0 ? [[words.VERDICT.freeSurface, length(still.freeSurface)]] : []),
  ].flatMap(([term, value]) => [h('dt', {}, term), h('dd', {}, value)]);
}

/** Draft, freeboard, GM and the rest, upright. @param {Figure} figure */
export function hydrostaticsList(figure) {
  const words = wordsOf(figure);
  const list = h('dl', { class: 'figures' });
  return whenSettled(
    figure,
    list,
    (sim, body) => figuresOf(sim, body, figure.view.units, words),
    (nodes, _body, fresh) => fresh && list.replaceChildren(...nodes),
  );
}
