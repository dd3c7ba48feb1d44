// The selected body's readings, recorded as the figure runs, and one of them plotted against time.
import { TICKS_PER_SECOND, linesOn, norm } from '../../../sim/index.js';
import { button, createPlot, group, h, menu, only, remade } from '../../../ui/index.js';
import { hides } from '../../lab.js';
import { READINGS, TANK_READINGS } from '../../readings/quantities.js';
import { asideOf } from '../../set-aside.js';
import { settingsIn } from '../../state.js';
import { announce } from '../binding.js';
import { wordsOf } from '../../page/language.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {NonNullable<import('../../../sim/index.js').View['plot']>} Name */

/** In seconds: between samples, and across the plot. */
const [INTERVAL, SPAN] = [3 / TICKS_PER_SECOND, 20];
const MOST_SAMPLES = 12000;
const REDRAW_MS = 100;

/** In size, whatever its sign. @param {number[]} values */
const greatest = (values) => values.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);

/** @type {typeof READINGS} */
const PLOTTED = {
  ...READINGS,
  heave: { unit: 'm', of: (body) => [body.position[1]] },
  velocity: { unit: 'm/s', of: (body) => body.velocity },
  heel: { unit: '°', of: (body) => [body.heel] },
  scale: { unit: 'N', of: (body) => [body.forces.constraint.force[1]] },
  flooded: { unit: 'm³', of: (body) => [body.floodedVolume] },
  speed: { unit: 'm/s', of: (body) => [norm(body.velocity)] },
  tension: { unit: 'N', of: (body) => [greatest(linesOn(body).map(({ tension }) => tension))] },
  ...TANK_READINGS,
};

/** @param {Figure} figure @returns {import('../../../ui/index.js').Widget} */
export function timePlot(figure) {
  const words = wordsOf(figure);
  const plot = createPlot();
  /** @type {{ time: number, values: Record<string, number[]> }[]} */
  let record = [];
  /** @type {unknown} */
  let subject;
  /** @type {number | undefined} */
  let seen;
  let [drawnAt, drawn] = [0, ''];

  function offered() {
    const tank = settingsIn(figure)?.water.tank;
    const names = Object.keys(PLOTTED).filter(
      (name) => !hides(figure.view, PLOTTED[name].givesAway) && (tank || !(name in TANK_READINGS)),
    );
    return /** @type {Name[]} */ (names);
  }
  const chosen = () =>
    offered().find((name) => name === (figure.view.plot ?? 'level')) ?? 'position';

  /** @param {import('../../../sim/index.js').Body} body @param {import('../../../sim/index.js').Sim} sim */
  function sample(body, sim) {
    const { time } = sim;
    const resets = asideOf(figure.sim).resets;
    if (body !== subject || resets !== seen)
      [record, subject, seen, drawn] = [[], body, resets, ''];
    if (time - (record.at(-1)?.time ?? -Infinity) < INTERVAL - 0.5 / TICKS_PER_SECOND) return;
    const values = Object.entries(PLOTTED).map(([name, { of }]) => [name, [...of(body, sim)]]);
    record.push({ time, values: Object.fromEntries(values) });
    if (record.length > MOST_SAMPLES) record.shift();
  }

  /** @param {Name} name @param {typeof record} samples @param {number[]} [spans] */
  function chartOf(name, samples, spans) {
    const label = words.TIME_PLOT[name];
    const names = samples[0].values[name].length > 1 ? ['x', 'y', 'z'] : [label];
    return {
      title: label,
      x: { label: words.TIME_PLOT.time, unit: 's', spans },
      y: { label, unit: PLOTTED[name].unit },
      series: names.map((series, i) => ({
        name: series,
        points: samples.map(({ time, values }) => [time, values[name][i]]),
      })),
    };
  }

  function sync() {
    const { sim, selected, paused, view } = figure;
    if (!sim || !selected) return;
    sample(selected, sim);
    const [name, { time, values }] = [chosen(), record[record.length - 1]];
    const state = `${name} ${time} ${view.units}`;
    if (state === drawn || (!paused && performance.now() - drawnAt < REDRAW_MS)) return;
    [drawnAt, drawn] = [performance.now(), state];
    const [whole, start] = [record, Math.max(record[0].time, time - SPAN)];
    const recent = record.filter((earlier) => earlier.time >= start);
    plot.draw(chartOf(name, recent, [start, start + SPAN]), () => chartOf(name, whole));
    // Of a vector, the upward part is marked.
    const [first, up] = values[name];
    const text = words.measureText(up ?? first, PLOTTED[name].unit, view.units);
    plot.mark([time, up ?? first], words.TIME_PLOT.now(up === undefined ? text : `y ${text}`));
  }

  const choice = () =>
    menu(
      words.TIME_PLOT.plot,
      offered().map((name) => [name, words.TIME_PLOT[name]]),
      {
        get: chosen,
        set(name) {
          figure.view = { plot: /** @type {Name} */ (name) };
          announce(figure, 'plot', name);
        },
      },
    );
  function clear() {
    subject = undefined;
    sync();
  }
  plot.node.lastElementChild?.append(button(words.TIME_PLOT.clear, clear, { part: 'button' }));
  return only(
    () => figure.selected,
    group(h('div'), [remade(() => offered().join(), choice), { node: plot.node, sync }]),
  );
}
