// A reading of the selected body, against time.
import { announce, asideOf, control } from '../../element/index.js';
import { section, toggle, whilst } from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {import('../../element/index.js').Figure} Figure */

/** @param {Figure} figure */
export function plotPanel(figure) {
  const recording = () => Boolean(asideOf(figure.sim).plotting);
  const plot = whilst(recording, () => control(figure, 'plot'));
  // It samples more often than the panels are brought up to date.
  figure.addEventListener('tick', plot.sync);
  /** @param {boolean} on */
  function record(on) {
    asideOf(figure.sim).plotting = on;
    figure.view = { plot: figure.view.plot ?? 'heave' };
    announce(figure, 'plot', figure.view.plot);
  }
  return section(words.TIME_PLOT.plot, [
    toggle(words.TIME_PLOT.record, { get: recording, set: record }),
    plot,
  ]);
}
