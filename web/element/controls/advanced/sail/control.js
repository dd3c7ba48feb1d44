// A tiller, a sheet and a wind arrow for the selected body, with its speed and how its sails draw.
import { KNOT } from '../../../../sim/index.js';
import { errorText, h, setText } from '../../../../ui/index.js';
import { hidesControl, locksControl } from '../../../lab.js';
import { wordsOf } from '../words.js';
import {
  FULL_HELM,
  FULL_SHEET,
  blow,
  breezeFor,
  fitSail,
  isSailing,
  mainsailOf,
  sail,
  sheetOf,
  tillerOf,
  windIn,
} from '../../../sailing.js';
import { createDial } from './dial.js';
import { trimOf } from './trim.js';

/** @typedef {import('../../../figure.js').Figure} Figure */

/** The end of the wind's slider, in m/s. */
const STRONGEST = 20;

/** The sims that a control has met. @type {WeakSet<object>} */
const met = new WeakSet();

/** A scene that opens with no sails in it gets a rig, and a breeze if it has none. @param {Figure} figure */
function setOut(figure) {
  const { sim, selected } = figure;
  if (!sim || !selected || met.has(sim) || !isSailing(figure)) return;
  met.add(sim);
  if (sim.bodies.some(({ sails }) => sails.length > 0)) return;
  sail(figure, {});
  if (windIn(figure).speed === 0) blow(figure, breezeFor(sim, selected));
}

/** @param {Figure} figure @returns {import('../../../../ui/index.js').Widget} */
export function sailControl(figure) {
  fitSail(figure);
  const words = wordsOf(figure);
  const { SAIL, HELM } = words;
  const complaint = h('p', { class: 'complaint', role: 'alert' });
  /** A body may be one that cannot be rigged. @param {() => void} action */
  function attempt(action) {
    try {
      action();
    } catch (error) {
      setText(complaint, errorText(error, words));
    }
  }
  /** @param {() => void} action */
  function work(action) {
    setText(complaint, '');
    attempt(action);
    sync();
  }

  /** @type {HTMLElement | undefined} */
  let held;
  /** The tiller centres itself, and the keys work again. @param {HTMLElement} input */
  function letGo(input) {
    held = undefined;
    if (input === tiller.input) work(() => sail(figure, { tiller: 0 }));
    figure.focus({ preventScroll: true });
  }
  /** @param {string} name @param {number[]} range With its step. @param {(value: number) => void} set @param {Node[]} more */
  function lever(name, [min, max, step], set, ...more) {
    const [input, value] = [
      h('input', { type: 'range', min, max, step, 'aria-label': name }),
      h('span'),
    ];
    input.addEventListener('input', () => work(() => set(input.valueAsNumber)));
    input.addEventListener('pointerdown', () => (held = input));
    // A touch goes on moving a slider after the browser has cancelled its pointer.
    for (const type of ['mouseup', 'touchend', 'touchcancel'])
      input.addEventListener(type, () => setTimeout(letGo, 0, input));
    const caption = h('div', { 'aria-hidden': 'true' }, h('span', {}, name), value);
    return {
      input,
      node: h('div', { class: 'lever' }, caption, ...more, input),
      /** @param {number} number @param {string} text @param {boolean} disabled */
      show(number, text, disabled) {
        input.disabled = disabled;
        if (input !== held) input.valueAsNumber = number;
        if (value.textContent !== text) input.setAttribute('aria-valuetext', text);
        setText(value, text);
      },
    };
  }

  const itself = h('input', { type: 'checkbox' });
  itself.addEventListener('change', () => {
    const { selected } = figure;
    if (selected)
      work(() => sail(figure, { sheet: itself.checked ? null : Math.round(sheetOf(selected)) }));
  });
  const tiller = lever(HELM.tiller, [-FULL_HELM, FULL_HELM, 1], (degrees) =>
    sail(figure, { tiller: degrees }),
  );
  const sheet = lever(
    SAIL.sheet,
    [0, FULL_SHEET, 1],
    (degrees) => sail(figure, { sheet: degrees }),
    h('label', {}, itself, SAIL.itself),
  );
  const wind = lever(SAIL.wind, [0, STRONGEST, 0.5], (speed) => blow(figure, { speed }));
  const dial = createDial(SAIL.from, (angle) =>
    work(() =>
      blow(figure, { direction: Math.round((figure.selected?.heading ?? 0) + angle + 180) }),
    ),
  );
  dial.node.addEventListener('pointerup', () => letGo(dial.node));
  wind.node.classList.add('true');
  const [speed, state, felt] = [h('span'), h('span'), h('div', { class: 'apparent' })];

  function sync() {
    attempt(() => setOut(figure));
    const { selected, view } = figure;
    node.hidden = !selected;
    if (!selected) return;
    const trim = trimOf(selected, windIn(figure));
    const [real, apparent] = [trim.real, trim.apparent].map((each) =>
      SAIL.blowing(
        words.measureText(Number(each.speed.toFixed(1)), 'm/s', view.units, 2),
        Math.round(Math.abs(each.angle)),
      ),
    );
    const fixed = ['sail', 'breeze'].some((name) => locksControl(view, name));
    const helm = tillerOf(selected);
    const adrift = helm === undefined && trim.state !== 'bare';
    tiller.show(helm ?? 0, adrift ? SAIL.rudderless : HELM.rudder(Math.round(helm ?? 0)), adrift);
    const out = sheetOf(selected);
    sheet.show(out, `${Math.round(out)}°`, false);
    itself.checked = mainsailOf(selected)?.sheet === undefined;
    wind.show(trim.real.speed, real, fixed);
    wind.node.hidden = felt.hidden = hidesControl(view, 'breeze');
    dial.show(trim, HELM.rudder(Math.round(trim.real.angle)), fixed);
    felt.replaceChildren(h('span', {}, SAIL.apparent), h('span', {}, apparent));
    const [x, , z] = selected.velocity;
    setText(speed, SAIL.speed(words.marked((Math.hypot(x, z) / KNOT).toFixed(1))));
    setText(state, SAIL[trim.state]);
    state.dataset.state = trim.state;
  }

  const node = h(
    'div',
    { class: 'helm sail', part: 'sail', role: 'group', 'aria-label': SAIL.name },
    h('output', { 'aria-live': 'off' }, speed, state),
    dial.node,
    h('div', {}, felt, wind.node, sheet.node),
    tiller.node,
    h('small', {}, SAIL.keys),
    complaint,
  );
  return { node, sync };
}
