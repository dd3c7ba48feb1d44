// Live numbers that are measured over time, for the lessons on waves.
import { shown } from './readings.js';

/** @typedef {import('../../element/index.js').PlimsollSeaElement} Figure */
/** @typedef {(sim: import('../../sim/index.js').PublicSim) => string[]} Reader */

/** @param {string} id */
export const figureIn = (id) =>
  /** @type {Figure} */ (document.querySelector(`#${id} plimsoll-sea`));

/** A button, menu or slider of the page's own. @param {string} id */
export const inputOf = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {number | number[]} values @param {string} unit */
export function amount(values, unit = '', decimals = 2) {
  const list = [values].flat();
  if (!list.every(Number.isFinite)) return '–';
  return `${list.map((value) => shown(value, decimals)).join(', ')} ${unit}`.trim();
}

/**
 * Fills a figure's outputs in order, as it runs.
 * @param {string} id
 * @param {() => Reader} start Called again after each change, so that a measurement starts afresh.
 * @returns {() => void} Tells it of a change that the page has made.
 */
export function showReadings(id, start) {
  const figure = figureIn(id);
  const outputs = document.querySelectorAll(`#${id} .live output`);
  let read = start();
  function show() {
    if (figure.sim) read(figure.sim).forEach((text, i) => (outputs[i].textContent = text));
  }
  function restart() {
    read = start();
    show();
  }
  figure.addEventListener('ready', restart);
  figure.addEventListener('tick', show);
  figure.addEventListener('change', ({ detail }) =>
    ['paused', 'speed'].includes(detail.control) ? show() : restart(),
  );
  show();
  return restart;
}

/** Applies a control of the page's own to a figure, also after a reset. @param {string} control @param {string} id @param {(figure: Figure, value: number) => void} apply */
export function bind(control, id, apply) {
  const [input, figure] = [inputOf(control), figureIn(id)];
  const run = () => figure.sim && apply(figure, Number(input.value));
  input.addEventListener('input', run);
  figure.addEventListener('ready', run);
}
