// A wave probe: the water's height at one place, plotted against time and as a spectrum.
import { TICKS_PER_SECOND, seaSummary, settingsOf } from '../../../sim/index.js';
import { waveStatisticsOf } from '../../../trials/index.js';
import { button, createPlot, group, h, quantity, setText } from '../../../ui/index.js';
import { TimeRecord } from '../../readings/record.js';
import { seaIn } from '../../state.js';
import { announcedSlider } from '../binding.js';
import { wordsOf } from '../../page/language.js';

/** @typedef {import('../../../locale/index.js').Words} Words */
/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../sim/index.js').Sim} Sim */

/** In peak periods: the time plot's span, and how far the button runs ahead. */
const [SHOWN, AHEAD] = [8, 50];
const SAMPLES_PER_PERIOD = 40;
/** Milliseconds between redraws of the time plot and of the spectrum, and of work between frames. */
const [TRACE_MS, SPECTRUM_MS, WORK_MS] = [50, 1000, 100];

/** A calm has no period, but still needs a time scale. @param {Sim} sim */
const periodOf = (sim) => seaSummary(sim).period || 2;

/** The seconds between samples, in whole ticks. @param {Sim} sim */
const intervalOf = (sim) =>
  Math.ceil((periodOf(sim) * TICKS_PER_SECOND) / SAMPLES_PER_PERIOD) / TICKS_PER_SECOND;

/** The end of a record, back to a gap that could hide a wave. @param {Sim} sim @param {number[][]} points */
function unbroken(sim, points) {
  const longest = Math.max(0.5, periodOf(sim) / 3);
  const first = points.findLastIndex(([time], i) => i === 0 || time - points[i - 1][0] > longest);
  return points.slice(first);
}

/** For each sim, a record for each sea and place, since a rewind may bring an earlier sea back. @type {WeakMap<Sim, Map<string, TimeRecord>>} */
const records = new WeakMap();

/** @param {Sim} sim @param {ArrayLike<number>} place */
function recordAt(sim, place) {
  const { sea, gravity, water } = settingsOf(sim);
  const key = JSON.stringify([sea, gravity, water.depth, place]);
  const all = records.get(sim) ?? new Map();
  records.set(sim, all);
  if (!all.has(key)) all.set(key, new TimeRecord(sim, 1, Float64Array));
  return /** @type {TimeRecord} */ (all.get(key));
}

/** @param {number[][]} points @param {Words} words */
const traceOf = (points, words) => ({
  title: words.PROBE.record,
  x: { label: words.PROBE.time, unit: 's' },
  y: { label: words.PROBE.height, unit: 'm' },
  series: [{ name: words.PROBE.name, points }],
});

/** @param {Figure} figure @returns {import('../../../ui/index.js').Widget} */
export function waveProbe(figure) {
  const words = wordsOf(figure);
  const place = () => figure.view.probe ?? [0, 0];
  const [trace, spectrum] = [createPlot(), createPlot()];
  const facts = h('output', { 'aria-live': 'off' });
  const caution = h('small', { class: 'remark' });
  const ahead = button(words.PROBE.run(AHEAD), runAhead, { part: 'button' });
  /** The record that is shown. @type {TimeRecord | undefined} */
  let shown;
  let [traced, measured, drawn] = [0, 0, ''];

  /** @param {Sim} sim */
  function sample(sim) {
    const [x, z] = place();
    const record = recordAt(sim, [x, z]);
    if (record.isDue(intervalOf(sim))) record.write([sim.sea.height(x, z)]);
    return record;
  }

  async function runAhead() {
    const { sim } = figure;
    if (!sim) return;
    const [mine, end] = [sample(sim), sim.time + AHEAD * periodOf(sim)];
    ahead.disabled = true;
    // It stops if the reader goes back in time.
    let reached = sim.time;
    while (figure.sim === sim && sample(sim) === mine && reached <= sim.time && sim.time < end) {
      const rest = performance.now() + WORK_MS;
      while (sim.time < end && performance.now() < rest) {
        sim.advance(intervalOf(sim));
        sample(sim);
      }
      reached = sim.time;
      await new Promise((resolve) => setTimeout(resolve));
    }
    [ahead.disabled, traced, measured, drawn] = [false, 0, 0, ''];
    sync();
  }

  /** @param {number[][]} record */
  function showMeasures(record) {
    const [found, { units }] = [waveStatisticsOf(record), figure.view];
    spectrum.draw({
      title: words.PROBE.spectrum,
      x: { label: words.PROBE.frequency, unit: 'Hz' },
      y: { label: words.PROBE.density, unit: 'm²/Hz' },
      series: [{ name: words.PROBE.name, points: found?.spectrum ?? [] }],
    });
    if (!found) {
      spectrum.unmark();
      return setText(facts, words.PROBE.waiting);
    }
    const { height, period, waves, spectrum: points } = found;
    setText(
      facts,
      words.PROBE.measures(words.measureText(height, 'm', units), words.rounded(period), waves),
    );
    const peak = points.slice(1).reduce((a, b) => (b[1] > a[1] ? b : a));
    spectrum.mark(peak, words.PROBE.peak(words.rounded(1 / peak[0], 2)));
  }

  function sync() {
    const { sim, paused } = figure;
    if (!sim) return;
    const [record, { units }] = [sample(sim), figure.view];
    if (record !== shown) [shown, traced, measured, drawn] = [record, 0, 0, ''];
    const whole = words.measureText(seaSummary(sim).height, 'm', units);
    setText(caution, seaIn(figure).bake ? words.PROBE.baked(whole) : '');
    const now = performance.now();
    if (!paused && now - traced < TRACE_MS) return;
    const span = SHOWN * periodOf(sim);
    const points = unbroken(sim, record.points(0, sim.time - span));
    const last = points.at(-1) ?? [sim.time, sim.sea.height(place()[0], place()[1])];
    const state = [last, points.length, units, paused].join();
    if (state === drawn) return;
    [traced, drawn] = [now, state];
    const recent = points.map(([time, height]) => [time - last[0], height]);
    // The axes keep still while the trace moves along them.
    const reach = 0.75 * seaSummary(sim).height;
    const { title, y, series } = traceOf(recent, words);
    trace.draw(
      {
        title,
        x: { label: words.PROBE.fromNow, unit: 's', spans: [-span, 0] },
        y: { ...y, spans: [-reach, reach] },
        series,
      },
      () => traceOf(record.points(0), words),
    );
    trace.mark([0, last[1]], words.PROBE.now(words.measureText(last[1], 'm', units, 2)));
    if (!paused && measured && now - measured < SPECTRUM_MS) return;
    measured = now;
    showMeasures(unbroken(sim, record.points(0)));
  }

  const sliders = ['x', 'z'].map((axis, i) =>
    announcedSlider(figure, 'probe', quantity(words.PROBE.place(axis), 'm', -1e9, 1e9, [-50, 50]), {
      step: 0.5,
      get: () => place()[i],
      set: (value) => (figure.view = { probe: place().map((old, j) => (j === i ? value : old)) }),
    }),
  );
  const plots = h('div', { class: 'plots' }, trace.node, spectrum.node);
  return group(h('div', { class: 'probe' }), [
    ...sliders,
    { node: h('div', {}, h('div', { class: 'row' }, facts, ahead), caution, plots), sync },
  ]);
}
