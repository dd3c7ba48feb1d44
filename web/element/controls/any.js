// Every control at once, for a page that is bundled with them all.
import { ADVANCED_CONTROLS } from './advanced/all.js';
import { BASIC_CONTROLS } from './basic.js';

/** @typedef {import('../figure.js').Figure} Figure */

/** The control of this name, to put in a page's own panel. @param {Figure} figure @param {string} name */
export const control = (figure, name) => (ADVANCED_CONTROLS[name] ?? BASIC_CONTROLS[name])(figure);
