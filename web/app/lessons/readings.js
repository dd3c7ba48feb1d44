// Ties a figure to the slider and the live numbers that stand with it.
import { RADIANS } from '../../sim/index.js';

/** @typedef {import('../../sim/index.js').PublicBody} Body */
/** @typedef {import('../../sim/index.js').PublicSim} Sim */
/** @typedef {{ sim: Sim, body: Body, value: number }} State The first body, and the slider's value. */

export const [WATER, GRAVITY] = [1000, 9.81];

/** @type {(value: number, digits: number, unit?: string) => string} */
export const shown = (value, digits, unit = '') =>
  value
    .toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
    .replace(/^-(?=[0.]*$)/, '')
    .replace('-', '−') + unit;

/** @param {number} share */
export const percent = (share) => shown(100 * Math.min(1, share), 1, '%');

/** In degrees, about the body's length. @param {Body} body */
export const heelOf = ({ matrix }) => Math.atan2(-matrix[9], matrix[5]) / RADIANS;

/** The spec of a body at rest at a heel, with its end to the reader. @param {number} heel @param {number} height Of its centre of mass. @returns {Partial<import('../../sim/index.js').BodySpec>} */
export function heeled(heel, height) {
  const [s, c] = [Math.sin, Math.cos].map((f) => Math.SQRT1_2 * f((heel * RADIANS) / 2));
  return {
    position: [0, height, 0],
    rotation: [s, c, -s, c],
    velocity: [0, 0, 0],
    angularVelocity: [0, 0, 0],
  };
}

/**
 * @param {string} id Of the `<figure>`.
 * @param {(state: State) => string[]} read One text for each of its live numbers.
 * @param {{ unit: string, apply?: (state: State) => void }} [slider] What its slider does.
 */
export function connect(id, read, slider) {
  const root = /** @type {HTMLElement} */ (document.getElementById(id));
  const figure = /** @type {import('../../element/index.js').PlimsollSeaElement} */ (
    root.querySelector('plimsoll-sea')
  );
  const outputs = root.querySelectorAll('.live output');
  const input = root.querySelector('input');
  const setting = document.createElement('span');
  setting.ariaHidden = 'true';
  input?.after(setting);

  /** @param {boolean} moved Whether the slider's value has yet to be applied. */
  function update(moved) {
    if (input) input.ariaValueText = setting.textContent = `${input.value}${slider?.unit}`;
    const { sim } = figure;
    if (!sim) return;
    const state = () => ({ sim, body: sim.bodies[0], value: Number(input?.value) });
    if (moved) slider?.apply?.(state());
    read(state()).forEach((text, i) => (outputs[i].textContent = text));
  }
  const refresh = () => update(false);
  const start = () => update(input?.value !== input?.defaultValue);
  input?.addEventListener('input', () => update(true));
  figure.addEventListener('ready', start);
  figure.addEventListener('tick', refresh);
  figure.addEventListener('change', refresh);
  start();
  return { figure, refresh };
}
