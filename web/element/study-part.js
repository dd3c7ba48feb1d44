// dist/plimsoll-study.js: the widgets that most figures do without.
import { LOADING_CONTROLS } from './loading-controls.js';
import { stabilityPlot, verdict } from './study.js';

/** @type {typeof LOADING_CONTROLS} */
export const MAKERS = { ...LOADING_CONTROLS, stability: stabilityPlot, verdict };
