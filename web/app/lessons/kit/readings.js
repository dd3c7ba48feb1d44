// Ties a lesson's figure to the live numbers, and the slider or menu, that stand with it.

/** @typedef {import('../../../element/index.js').PlimsollSeaElement} Figure */
/** @typedef {import('../../../sim/index.js').PublicBody} Body */
/** @typedef {import('../../../sim/index.js').PublicSim} Sim */
/** @typedef {{ figure: Figure, sim: Sim, body: Body, value: number }} State The first body, and the setting's value. */

/**
 * A slider or menu of the page's own.
 * @typedef {object} Setting
 * @property {string} [id] By default it is the one input in the `<figure>`.
 * @property {string} [unit] With this, its value is written beside it.
 * @property {(state: State) => void} [apply] Called when it moves, and after a reset if it has moved.
 */

/** @param {string} id */
export const figureIn = (id) =>
  /** @type {Figure} */ (document.querySelector(`#${id} plimsoll-sea`));

/** A button, menu or slider of the page's own. @param {string} id */
export const inputOf = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {HTMLInputElement} input @param {string} unit */
function writeValueBeside(input, unit) {
  const beside = Object.assign(document.createElement('span'), { ariaHidden: 'true' });
  const write = () => (input.ariaValueText = beside.textContent = input.value + unit);
  input.after(beside);
  input.addEventListener('input', write);
  write();
}

/** The scene already holds the value that the page gives a slider or a menu. @param {HTMLInputElement} input */
const hasMoved = (input) =>
  input.value !==
  ([...input.querySelectorAll('option')].find((option) => option.defaultSelected)?.value ??
    input.defaultValue);

/**
 * Fills a figure's outputs in order, as it runs.
 * @param {string} id Of the `<figure>`.
 * @param {() => (state: State) => string[]} start Makes the function that reads the numbers. It is
 *   called again after each change, so that a measurement over time starts afresh.
 * @param {Setting} [setting]
 * @returns {() => void} Tells it of a change that the page has made.
 */
export function showReadings(id, start, setting = {}) {
  const figure = figureIn(id);
  const outputs = document.querySelectorAll(`#${id} .live output`);
  /** @type {HTMLInputElement | null} */
  const input = setting.id ? inputOf(setting.id) : document.querySelector(`#${id} input`);
  let read = start();

  /** @param {Sim} sim @returns {State} */
  const stateOf = (sim) => ({ figure, sim, body: sim.bodies[0], value: Number(input?.value) });
  function show() {
    if (figure.sim) read(stateOf(figure.sim)).forEach((text, i) => (outputs[i].textContent = text));
  }
  function restart() {
    read = start();
    show();
  }
  function apply() {
    if (figure.sim) setting.apply?.(stateOf(figure.sim));
    restart();
  }
  const begin = () => (input && hasMoved(input) ? apply() : restart());

  if (input && setting.unit) writeValueBeside(input, setting.unit);
  input?.addEventListener('input', apply);
  figure.addEventListener('ready', begin);
  figure.addEventListener('tick', show);
  figure.addEventListener('change', ({ detail }) =>
    ['paused', 'speed'].includes(detail.control) ? show() : restart(),
  );
  begin();
  return restart;
}
