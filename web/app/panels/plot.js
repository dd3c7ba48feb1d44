// A reading of the selected body, against time.
import { control } from '../../element/index.js';
import { TIME_PLOT } from '../../locale/index.js';
import { section, toggle, whilst } from '../../ui/index.js';

/** @typedef {import('../../element/index.js').Figure} Figure */

/** @param {Figure} figure */
export function plotPanel(figure) {
  let recording = false;
  const plot = whilst(
    () => recording,
    () => control(figure, 'plot'),
  );
  // It samples more often than the panels are brought up to date.
  figure.addEventListener('tick', plot.sync);
  /** @param {boolean} on */
  function record(on) {
    recording = on;
    plot.sync();
  }
  return section(TIME_PLOT.plot, [
    toggle(TIME_PLOT.record, { get: () => recording, set: record }),
    plot,
  ]);
}
