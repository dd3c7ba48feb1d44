// Ties a lesson's figure to the live numbers, and the slider or menu, that stand with it.

/** @typedef {import('../../../element/index.js').PlimsollSeaElement} Figure */
/** @typedef {import('../../../sim/index.js').PublicBody} Body */
/** @typedef {import('../../../sim/index.js').PublicSim} Sim */
/** @typedef {{ figure: Figure, sim: Sim, body: Body, value: number, values: number[] }} State The first body, and the values of the page's sliders and menus, of which `value` is the first. */

/**
 * The sliders and menus of the page's own. Reset puts them back. One with a `data-unit` has its value
 * written beside it.
 * @typedef {object} Setting
 * @property {string} [id] Of one that several figures share, which Reset leaves. By default they are those in the `<figure>`.
 * @property {(state: State) => void} [apply] Called when one moves, and at a start if one has.
 * @property {boolean} [slow] It is applied only when a slider is let go, and at every start.
 */

/** @param {string} id */
export const figureIn = (id) =>
  /** @type {Figure} */ (document.querySelector(`#${id} plimsoll-sea`));

/** A button, menu or slider of the page's own. @param {string} id */
export const inputOf = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {HTMLInputElement} input */
function writeValueBeside(input) {
  const beside = Object.assign(document.createElement('span'), { ariaHidden: 'true' });
  const write = () => (input.ariaValueText = beside.textContent = input.value + input.dataset.unit);
  input.after(beside);
  input.addEventListener('input', write);
  write();
  return write;
}

/** The scene already holds this. @param {HTMLInputElement} input */
const firstValueOf = (input) =>
  [...input.querySelectorAll('option')].find((option) => option.defaultSelected)?.value ??
  input.defaultValue;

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
  /** @type {HTMLInputElement[]} */
  const inputs = [
    ...document.querySelectorAll(setting.id ? `#${setting.id}` : `#${id} :is(input, select)`),
  ].map((input) => /** @type {HTMLInputElement} */ (input));
  const writers = inputs.filter((input) => input.dataset.unit).map(writeValueBeside);
  let [read, shownAt] = [start(), 0];

  /** @param {Sim} sim @returns {State} */
  function stateOf(sim) {
    const values = inputs.map((input) => Number(input.value));
    return { figure, sim, body: sim.bodies[0], value: values[0], values };
  }
  function show() {
    // A measurement over time starts afresh when time goes back.
    const { time = 0 } = figure.sim ?? {};
    if (time < shownAt) read = start();
    shownAt = time;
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
  const hasMoved = () => inputs.some((input) => input.value !== firstValueOf(input));
  const begin = () => (setting.slow || hasMoved() ? apply() : restart());
  function putBack() {
    for (const input of setting.id ? [] : inputs) input.value = firstValueOf(input);
    for (const write of writers) write();
  }

  for (const input of inputs) input.addEventListener(setting.slow ? 'change' : 'input', apply);
  figure.addEventListener('ready', begin);
  figure.addEventListener('tick', show);
  figure.addEventListener('change', ({ detail: { control } }) => {
    if (control === 'reset') putBack();
    else if (['paused', 'speed', 'camera'].includes(control)) show();
    else restart();
  });
  begin();
  return restart;
}
