// The controls that most figures do without. They load on demand.
import { benchStyle, helmStyle } from '../../../ui/index.js';
import { BENCH_CONTROLS } from '../../bench/controls.js';
import { kit } from '../../bench/kit.js';
import { FLOODING_CONTROLS } from './flooding.js';
import { hangingScale } from './hanging-scale.js';
import { helmControl } from './helm.js';
import { MASS_CONTROLS } from './mass.js';
import { waveProbe } from './probe.js';
import { sailControl } from './sail/control.js';
import { SEA_CONTROLS } from './sea.js';
import { stabilityPlot } from './stability.js';
import { STREAM_CONTROLS } from './streams.js';
import { tankControl } from './tank.js';
import { tierControl } from './tier.js';
import { timeline } from './timeline.js';
import { timePlot } from './time-plot.js';
import { verdict } from './verdict.js';

export const advancedStyle = helmStyle + benchStyle;

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */

/** @type {Record<string, (figure: Figure) => Widget>} */
export const ADVANCED_CONTROLS = {
  ...MASS_CONTROLS,
  ...FLOODING_CONTROLS,
  ...SEA_CONTROLS,
  ...STREAM_CONTROLS,
  ...BENCH_CONTROLS,
  helm: helmControl,
  kit,
  plot: timePlot,
  probe: waveProbe,
  sail: sailControl,
  scale: hangingScale,
  stability: stabilityPlot,
  tank: tankControl,
  tier: tierControl,
  timeline,
  verdict,
};
