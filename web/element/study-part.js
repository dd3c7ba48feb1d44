// dist/plimsoll-study.js: the widgets that most figures do without.
import { LOADING_CONTROLS } from './loading-controls.js';
import { waveProbe } from './probe.js';
import { SEA_CONTROLS } from './sea-controls.js';
import { stabilityPlot, verdict } from './study.js';
import { tierControl } from './tier-control.js';
import { timePlot } from './time-plot.js';

/** @type {typeof LOADING_CONTROLS} */
export const MAKERS = {
  ...LOADING_CONTROLS,
  ...SEA_CONTROLS,
  plot: timePlot,
  probe: waveProbe,
  stability: stabilityPlot,
  tier: tierControl,
  verdict,
};
