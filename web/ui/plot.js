// A line plot in SVG, with a marker and CSV export.
import { PLOT, roundStep, rounded, shownUnit } from '../locale/index.js';
import { converted, heading, toCsv } from './chart.js';
import { h, svg, unitsAt } from './dom.js';
import { button } from './inputs.js';
import { saveCsv } from './take-away.js';

/** @typedef {import('./chart.js').Axis} Axis */
/** @typedef {import('./chart.js').Chart} Chart */

const [WIDTH, HEIGHT] = [316, 180];
const [LEFT, RIGHT, TOP, BOTTOM] = [42, WIDTH - 12, 24, HEIGHT - 34];
const COLORS = ['var(--accent)', '#d9730d', '#2e9e6b', '#a86bd6'];

/** Round ticks that span the values, and where a value lies. @param {Axis} axis @param {number[]} values @param {number} from @param {number} to */
function scaleOf(axis, values, from, to) {
  const finite = values.concat(axis.spans ?? []).filter(Number.isFinite);
  const [least, most] = [Math.min, Math.max].map((end) =>
    finite.reduce((a, b) => end(a, b), finite[0] ?? 0),
  );
  const step = axis.step ?? roundStep((most - least || 1) / 5);
  const first = Math.floor(least / step + 1e-3);
  const count = Math.max(1, Math.ceil(most / step - 1e-3) - first);
  return {
    ticks: Array.from({ length: count + 1 }, (_, i) => (first + i) * step),
    at: (/** @type {number} */ value) => from + ((to - from) * (value / step - first)) / count,
  };
}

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
  const picture = svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img' });
  const marker = svg('g', {});
  const caption = h('span');
  const onclick = () =>
    shown && saveCsv(shown.chart.title, toCsv(converted(shown.whole(), unitsAt(picture))));
  const save = button(PLOT.save, onclick, { part: 'button' });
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
      const all = chart.series.flatMap(({ points }) => points);
      const x = scaleOf(
        chart.x,
        all.map((point) => point[0]),
        LEFT,
        RIGHT,
      );
      const y = scaleOf(
        chart.y,
        all.map((point) => point[1]),
        BOTTOM,
        TOP,
      );
      scales = [x, y];
      const legend = text('', RIGHT, 12, 'end');
      const lines = chart.series.map(({ name, points }, i) => {
        const stroke = COLORS[i % COLORS.length];
        if (chart.series.length > 1)
          legend.append(svg('tspan', { fill: stroke, dx: 8 }, '━ '), name);
        const places = points
          .filter((point) => point.every(Number.isFinite))
          .map(([a, b]) => [x.at(a), y.at(b)]);
        return svg('polyline', { points: places.join(' '), stroke });
      });
      picture.setAttribute('aria-label', PLOT.alt(chart.title, heading(chart.y), heading(chart.x)));
      picture.replaceChildren(
        ...x.ticks.flatMap((tick) => [
          rule(`M${x.at(tick)} ${TOP}V${BOTTOM}`, 0.12),
          text(rounded(tick), x.at(tick), BOTTOM + 14, 'middle'),
        ]),
        ...y.ticks.flatMap((tick) => [
          rule(`M${LEFT} ${y.at(tick)}H${RIGHT}`, tick ? 0.12 : 0.6),
          text(rounded(tick), LEFT - 5, y.at(tick) + 4, 'end'),
        ]),
        text(heading(chart.x), (LEFT + RIGHT) / 2, HEIGHT - 4, 'middle'),
        text(heading(chart.y), 0, 12, 'start'),
        legend,
        ...lines,
        marker,
      );
    },

    /** Marks a point, and says under the plot what it is. @param {number[]} point @param {string} words */
    mark(point, words) {
      if (!shown) return;
      if (shown.units !== unitsAt(picture)) this.draw(shown.chart, shown.whole);
      const { chart, units } = shown;
      const [cx, cy] = [chart.x, chart.y].map(({ unit }, i) =>
        scales[i].at(point[i] / shownUnit(unit, units)[1]),
      );
      caption.textContent = words;
      marker.replaceChildren(
        rule(`M${cx} ${TOP}V${BOTTOM}`, 0.7),
        svg('circle', { cx, cy, r: 3, fill: 'currentColor' }),
      );
    },
  };
}
