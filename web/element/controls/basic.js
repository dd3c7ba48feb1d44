// The controls that every figure has at hand. The rest are in advanced/, which loads on demand.
import { WAVE, expand } from '../../sim/index.js';
import { GERSTNER_CONTROLS } from './gerstner.js';
import { MATERIAL_CONTROLS } from './material.js';
import { WATER_CONTROLS } from './water.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../ui/index.js').Widget} Widget */

/** @type {Record<string, (figure: Figure) => Widget>} */
export const BASIC_CONTROLS = { ...GERSTNER_CONTROLS, ...MATERIAL_CONTROLS, ...WATER_CONTROLS };

/**
 * Whether a control is one of those in advanced/. The basic wave sliders know only Gerstner waves.
 * @param {string} name @param {import('../../sim/index.js').SeaSpec} [sea]
 */
export const isAdvancedControl = (name, sea) =>
  name in WAVE.fields
    ? Boolean(sea && /layered|spectrum|fft/.test(expand(sea).model))
    : name !== 'playback' && !(name in BASIC_CONTROLS);

/**
 * Whether a scene needs the bench's kit, which is in advanced/ too: the hand, the scales and the instruments.
 * @param {{ tank?: object }} water @param {import('../../sim/index.js').View} view
 */
export const needsKit = ({ tank }, { instruments }) => Boolean(tank || instruments);
