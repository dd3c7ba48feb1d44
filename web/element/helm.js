// Driving the selected body: its throttle and tiller, and the keys that work them.
import { HELM_RANGE, bodySetOf, clamp, settingsOf, specOf } from '../sim/index.js';
import { announce, announcedIn } from './controls/binding.js';
import { locksControl } from './lab.js';
import { asideOf } from './set-aside.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('../sim/index.js').Body} Body */

/** What one press of a key does, as a share of full throttle and of full helm. */
const [NOTCH, PUT_OVER] = [0.2, 0.75];
/** A key that is held adds a notch no more often than this, in milliseconds. */
const REPEAT = 180;
/** By their place on the keyboard, whatever its language. @type {Record<string, number[]>} */
const KEYS = {
  ArrowUp: [1, 0],
  KeyW: [1, 0],
  ArrowDown: [-1, 0],
  KeyS: [-1, 0],
  ArrowLeft: [0, -1],
  KeyA: [0, -1],
  ArrowRight: [0, 1],
  KeyD: [0, 1],
};

/** What has its own use for letters and arrows, and what has one for arrows alone. */
const TYPED_IN = 'textarea, select, input:not([type=checkbox], [type=range], [type=file])';
const STEPPED = '[type=range], [role=slider], [role=tab]';

/** For each figure, the steering keys that are down, and when the throttle last moved. @type {WeakMap<Figure, { down: Set<string>, notched: number }>} */
const hands = new WeakMap();

/** @param {Figure} figure */
export const hasHelm = ({ view }) => Boolean(view.controls?.includes('helm'));

/** @param {Figure} figure */
const canSteer = (figure) => hasHelm(figure) && !locksControl(figure.view, 'helm');

/** @param {Figure} figure @param {Body} body */
const fullThrust = ({ sim }, body) =>
  HELM_RANGE.thrust * body.mass * (sim ? settingsOf(sim).gravity : 0);

/** As shares of their greatest. @param {Figure} figure */
export function helmOf(figure) {
  const { selected } = figure;
  const { thrust = 0, angle = 0 } = (selected && specOf(selected).motor) ?? {};
  return {
    throttle: selected ? thrust / fullThrust(figure, selected) : 0,
    tiller: angle / HELM_RANGE.angle,
  };
}

/** Gives the selected body a motor if it has none. @param {Figure} figure @param {Partial<ReturnType<typeof helmOf>>} changes */
export function steer(figure, { throttle, tiller }) {
  const { selected } = figure;
  if (!selected) return;
  selected.set({
    motor: {
      ...(throttle !== undefined && {
        thrust: clamp(throttle, -HELM_RANGE.astern, 1) * fullThrust(figure, selected),
      }),
      ...(tiller !== undefined && { angle: tiller * HELM_RANGE.angle }),
    },
  });
  asideOf(selected).helm = {
    thrust: specOf(selected).motor?.thrust ?? 0,
    full: fullThrust(figure, selected),
  };
  announce(figure, 'helm', specOf(selected).motor);
}

/** The helm goes with the selection, so a body that the reader leaves is put in neutral. @param {Figure} figure */
function stopWhatIsLeft(figure) {
  /** @type {Body | undefined} */
  let helmed;
  const note = () => (helmed = figure.selected);
  for (const type of ['ready', 'tick']) figure.addEventListener(type, note);
  figure.addEventListener('change', (event) => {
    const { control } = announcedIn(event);
    const [left, { sim }] = [helmed, figure];
    note();
    if (!left || left === helmed || !['body', 'selected'].includes(control)) return;
    const { thrust, angle } = specOf(left).motor ?? {};
    if (!(thrust || angle) || !sim || !bodySetOf(sim).has(left) || !canSteer(figure)) return;
    left.set({ motor: { thrust: 0, angle: 0 } });
    // Choosing a body is no edit by itself.
    if (control === 'selected') announce(figure, 'helm', specOf(left).motor);
  });
}

/** Keeps the throttle true to what the helm shows, as the reader changes what the body weighs, or chooses another. @param {Figure} figure */
export function keepThrottle(figure) {
  stopWhatIsLeft(figure);
  figure.addEventListener('change', () => {
    const { selected } = figure;
    const last = selected && asideOf(selected).helm;
    if (
      !selected ||
      !last ||
      specOf(selected).motor?.thrust !== last.thrust ||
      fullThrust(figure, selected) === last.full
    )
      return;
    steer(figure, { throttle: last.thrust / last.full });
  });
}

/** Centres a tiller that the keys were holding. @param {Figure} figure */
function letGoOfKeys(figure) {
  if (!hands.get(figure)?.down.size) return;
  hands.delete(figure);
  steer(figure, { tiller: 0 });
}

/** @param {Figure} figure @param {KeyboardEvent} event A key's going down, or up. @returns {boolean} Whether it was used. */
export function onHelmKey(figure, { type, code, repeat, shiftKey, timeStamp }) {
  if (!KEYS[code] || !canSteer(figure)) return false;
  const hand = hands.get(figure) ?? { down: new Set(), notched: 0 };
  hands.set(figure, hand);
  const [[ahead], pressed] = [KEYS[code], type === 'keydown'];
  if (pressed ? shiftKey : !hand.down.delete(code)) return false;
  if (!ahead) {
    if (pressed && hand.down.has(code)) return true;
    if (pressed) hand.down.add(code);
    steer(figure, { tiller: PUT_OVER * (KEYS[[...hand.down].at(-1) ?? '']?.[1] ?? 0) });
    return true;
  }
  const notches = Math.round(helmOf(figure).throttle / NOTCH);
  // It takes a fresh press to go through neutral.
  if (repeat && (notches === 0 || timeStamp - hand.notched < REPEAT)) return true;
  hand.notched = timeStamp;
  steer(figure, { throttle: (notches + ahead) * NOTCH });
  return true;
}

/** Lets the keys steer from wherever the focus is in a figure or a page, such as on Play. @param {Figure} figure @param {HTMLElement | Window} scope */
export function listenForHelmKeys(figure, scope) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const [focused] = event.composedPath();
    const taken = event.code?.startsWith('Arrow') ? `${TYPED_IN}, ${STEPPED}` : TYPED_IN;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (focused instanceof Element && focused.matches(taken)) return;
    if (onHelmKey(figure, event)) event.preventDefault();
  }
  scope.addEventListener('keydown', (event) => onKey(/** @type {KeyboardEvent} */ (event)));
  scope.addEventListener('keyup', (event) =>
    onHelmKey(figure, /** @type {KeyboardEvent} */ (event)),
  );
  // A key that is let go elsewhere would never be heard of.
  scope.addEventListener('blur', () => letGoOfKeys(figure));
}
