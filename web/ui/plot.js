// A line plot in SVG, with a marker and CSV export.
import { digitsOf, roundStep, shownUnit, wordsAt } from '../locale/index.js';
import { converted, heading, toCsv } from './chart.js';
import { h, setText, svg, unitsAt } from './dom.js';
import { button } from './inputs.js';
import { saveCsv } from './take-away.js';

/** @typedef {import('./chart.js').Axis} Axis */
/** @typedef {import('./chart.js').Chart} Chart */

const [WIDTH, HEIGHT] = [316, 184];
const BOTTOM = HEIGHT - 36;
/** The height of a line of text, and a width that no digit exceeds. */
const [LINE, DIGIT] = [14, 7];
/** An axis's own step gives way when it would need more. */
const MOST_TICKS = 8;
const COLORS = ['var(--accent)', '#d9730d', '#2e9e6b', '#a86bd6'];

/** Round values that span an axis's own, each with enough digits to tell it from the next. @param {Axis} axis @param {number[]} values */
function ticksOf(axis, values) {
  const finite = values.concat(axis.spans ?? []).filter(Number.isFinite);
  const [least, most] = [Math.min, Math.max].map((end) =>
    finite.reduce((a, b) => end(a, b), finite[0] ?? 0),
  );
  // Rounding noise is not magnified to fill the plot.
  const span = Math.max(most - least, 1e-4 * Math.max(-least, most)) || 1;
  const step = axis.step && span / axis.step <= MOST_TICKS ? axis.step : roundStep(span / 5);
  const first = Math.floor(least / step + 1e-3);
  const count = Math.max(1, Math.ceil(most / step - 1e-3) - first);
  const digits = Math.max(3, `${Math.abs(first) + count}`.length + 1);
  return Array.from({ length: count + 1 }, (_, i) => (first + i) * step).map((value) => ({
    value,
    label: digitsOf(value, digits).replace(/\.?0+e/, 'e'),
  }));
}

/** @typedef {ReturnType<typeof ticksOf>} Ticks */

/** @param {Ticks} ticks */
const widthOf = (ticks) => DIGIT * Math.max(...ticks.map(({ label }) => label.length));

/** Where a value lies. @type {(ticks: Ticks, from: number, to: number) => (value: number) => number} */
const scaleOf = (ticks, from, to) => (value) =>
  from +
  ((to - from) * (value - ticks[0].value)) / (ticks[ticks.length - 1].value - ticks[0].value);

/** @type {(words: string, x: number, y: number, anchor: string, fill?: string) => SVGElement} */
const text = (words, x, y, anchor, fill = 'currentColor') =>
  svg('text', { x, y, fill, stroke: 'none', 'font-size': 11, 'text-anchor': anchor }, words);

/** @type {(d: string, opacity: number) => SVGElement} */
const rule = (d, opacity) => svg('path', { d, opacity, 'stroke-width': 1 });

export function createPlot() {
  /** What was last drawn, and in which units. @type {{ chart: Chart, whole: () => Chart, units: import('../locale/index.js').Units } | undefined} */
  let shown;
  /** @type {ReturnType<typeof scaleOf>[]} */
  let scales = [];
  let top = 0;
  const picture = svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}` });
  const marker = svg('g', {});
  const caption = h('span');
  const onclick = () =>
    shown &&
    saveCsv(shown.chart.title, toCsv(converted(shown.whole(), unitsAt(picture)), wordsAt(picture)));
  const save = button(wordsAt(picture).PLOT.save, onclick, { part: 'button' });
  return {
    node: h(
      'div',
      { class: 'plot', part: 'plot' },
      picture,
      h('div', { class: 'row' }, caption, save),
    ),

    /** @param {Chart} metric @param {() => Chart} [whole] What to save, where the chart shows a part of it. */
    draw(metric, whole = () => metric) {
      shown = { chart: metric, whole, units: unitsAt(picture) };
      const chart = converted(metric, shown.units);
      const { PLOT, marked } = wordsAt(picture);
      setText(save, PLOT.save);
      const all = chart.series.flatMap(({ points }) => points);
      const [across, up] = [chart.x, chart.y].map((axis, i) =>
        ticksOf(
          axis,
          all.map((point) => point[i]),
        ),
      );
      let left = Math.max(42, widthOf(up) + 7);
      let right = WIDTH - Math.max(12, widthOf(across) / 2);
      // A legend has a line of its own.
      top = 24 + (chart.series.length > 1 ? LINE : 0);
      if (chart.square) {
        const [wide, tall] = [across, up].map(
          (ticks) => ticks[ticks.length - 1].value - ticks[0].value,
        );
        const unit = Math.min((right - left) / wide, (BOTTOM - top) / tall);
        [left, top] = [(left + right - unit * wide) / 2, BOTTOM - unit * tall];
        right = left + unit * wide;
      }
      const [x, y] = (scales = [scaleOf(across, left, right), scaleOf(up, BOTTOM, top)]);
      const stride = Math.ceil(((widthOf(across) + 4) * (across.length - 1)) / (right - left));
      const legend = text('', chart.square ? WIDTH - 16 : right, 12 + LINE, 'end');
      const lines = chart.series.map(({ name, points }, i) => {
        const stroke = COLORS[i % COLORS.length];
        if (chart.series.length > 1)
          legend.append(svg('tspan', { fill: stroke, dx: 8 }, '━ '), name);
        const places = points
          .filter((point) => point.every(Number.isFinite))
          .map(([a, b]) => [x(a), y(b)]);
        return svg('polyline', { points: places.join(' '), stroke });
      });
      picture.setAttribute('role', 'img');
      picture.setAttribute('aria-label', PLOT.alt(chart.title, heading(chart.y), heading(chart.x)));
      picture.replaceChildren(
        ...across.flatMap(({ value, label }, i) => [
          rule(`M${x(value)} ${top}V${BOTTOM}`, 0.12),
          text(i % stride ? '' : marked(label), x(value), BOTTOM + 17, 'middle'),
        ]),
        ...up.flatMap(({ value, label }) => [
          rule(`M${left} ${y(value)}H${right}`, value ? 0.12 : 0.6),
          text(marked(label), left - 5, y(value) + 4, 'end'),
        ]),
        text(heading(chart.x), (left + right) / 2, HEIGHT - 3, 'middle'),
        text(heading(chart.y), 0, 12, 'start'),
        legend,
        ...lines,
        marker,
      );
    },

    unmark() {
      caption.textContent = '';
      marker.replaceChildren();
    },

    /** Marks a point, and says under the plot what it is. @param {number[]} point @param {string} words */
    mark(point, words) {
      if (!shown) return;
      if (shown.units !== unitsAt(picture)) this.draw(shown.chart, shown.whole);
      const { chart, units } = shown;
      const [cx, cy] = [chart.x, chart.y].map(({ unit }, i) =>
        scales[i](point[i] / shownUnit(unit, units)[1]),
      );
      caption.textContent = words;
      marker.replaceChildren(
        rule(`M${cx} ${top}V${BOTTOM}`, 0.7),
        svg('circle', { cx, cy, r: 3, fill: 'currentColor' }),
      );
    },
  };
}
