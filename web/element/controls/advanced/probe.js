// A wave probe: the water's height at one place, plotted against time and as a spectrum.
import { TICKS_PER_SECOND, seaSummary, settingsOf } from '../../../sim/index.js';
import { waveStatisticsOf } from '../../../trials/index.js';
import { button, createPlot, group, h, quantity, setText } from '../../../ui/index.js';
import { seaIn } from '../../state.js';
import { announcedSlider } from '../binding.js';
import { wordsOf } from '../../page/language.js';

/** @typedef {import('../../../locale/index.js').Words} Words */
/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../sim/index.js').Sim} Sim */

/** In peak periods: the time plot's span, and how far the button runs ahead. */
const [SHOWN, AHEAD] = [8, 50];
const SAMPLES_PER_PERIOD = 40;
const MOST_SAMPLES = 20000;
/** Milliseconds between redraws of the time plot and of the spectrum, and of work between frames. */
const [TRACE_MS, SPECTRUM_MS, WORK_MS] = [50, 1000, 100];

/** A calm has no period, but still needs a time scale. @param {Sim} sim */
const periodOf = (sim) => seaSummary(sim).period || 2;

/** The seconds between samples, in whole ticks. @param {Sim} sim */
const intervalOf = (sim) =>
  Math.ceil((periodOf(sim) * TICKS_PER_SECOND) / SAMPLES_PER_PERIOD) / TICKS_PER_SECOND;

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
  /** @type {number[][]} */
  let record = [];
  /** What the record is of. @type {unknown[]} */
  let subject = [];
  let [traced, measured, stale] = [0, 0, true];
  let { units } = figure.view;

  /** A record is of one sea at one place, with no gap that could hide a wave. @param {Sim} sim */
  function sample(sim) {
    const { sea, gravity, water } = settingsOf(sim);
    const [x, z] = place();
    const now = [sim, sea, gravity, water.depth, x, z];
    const gap = sim.time - (record.at(-1)?.[0] ?? -Infinity);
    if (now.some((part, i) => part !== subject[i]) || gap > Math.max(0.5, periodOf(sim) / 3))
      [record, subject, traced, measured] = [[], now, 0, 0];
    else if (gap < intervalOf(sim) - 0.5 / TICKS_PER_SECOND) return;
    record.push([sim.time, sim.sea.height(x, z)]);
    if (record.length > MOST_SAMPLES) record.shift();
    stale = true;
  }

  async function runAhead() {
    const { sim } = figure;
    if (!sim) return;
    sample(sim);
    const [mine, end] = [record, sim.time + AHEAD * periodOf(sim)];
    ahead.disabled = true;
    while (figure.sim === sim && record === mine && sim.time < end) {
      const rest = performance.now() + WORK_MS;
      while (sim.time < end && performance.now() < rest) {
        sim.advance(intervalOf(sim));
        sample(sim);
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    [ahead.disabled, measured, stale] = [false, 0, true];
    sync();
  }

  function showMeasures() {
    const found = waveStatisticsOf(record);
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
    sample(sim);
    const whole = words.measureText(seaSummary(sim).height, 'm', figure.view.units);
    setText(caution, seaIn(figure).bake ? words.PROBE.baked(whole) : '');
    if (units !== figure.view.units) [units, stale] = [figure.view.units, true];
    const now = performance.now();
    if (!stale || (!paused && now - traced < TRACE_MS)) return;
    [traced, stale] = [now, false];
    const last = record[record.length - 1];
    const span = SHOWN * periodOf(sim);
    const recent = record
      .filter(([time]) => time >= last[0] - span)
      .map(([time, height]) => [time - last[0], height]);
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
      () => traceOf(record, words),
    );
    trace.mark([0, last[1]], words.PROBE.now(words.measureText(last[1], 'm', units, 2)));
    if (!paused && measured && now - measured < SPECTRUM_MS) return;
    measured = now;
    showMeasures();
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
