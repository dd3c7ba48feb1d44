// Sailing the selected body: its rudder, its sheets and the wind, and the keys that work them.
import { RADIANS, clamp, partStateOf, settingsOf, sizeOf, wrapped } from '../sim/index.js';
import { breezeOf, putHelm, ruddersOf } from '../trials/index.js';
import { announce } from './controls/binding.js';
import { lentKeysOf } from './input/lent-keys.js';
import { locksControl } from './lab.js';
import { asideOf } from './set-aside.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('../sim/index.js').Body} Body */
/** @typedef {{ speed: number, direction: number }} Wind In m/s, and the degrees from +X towards +Z that it blows to. */

/** In degrees: full helm, and a sheet that is right out. */
export const [FULL_HELM, FULL_SHEET] = [35, 90];
/** In degrees, what one press of a key does to the rudder, the sheet and the wind. */
const [PUT_OVER, HAUL, VEER] = [20, 5, 10];
/** By their place on the keyboard, whatever its language. @type {Record<string, [string, number]>} */
const KEYS = {
  ArrowLeft: ['tiller', -1],
  KeyA: ['tiller', -1],
  ArrowRight: ['tiller', 1],
  KeyD: ['tiller', 1],
  ArrowUp: ['sheet', -1],
  KeyW: ['sheet', -1],
  ArrowDown: ['sheet', 1],
  KeyS: ['sheet', 1],
  KeyT: ['sheet', 0],
  KeyQ: ['wind', -1],
  KeyE: ['wind', 1],
};
/** What has its own use for letters and arrows, and what has one for arrows alone. */
const TYPED_IN = 'textarea, select, input:not([type=checkbox], [type=range], [type=file])';
const STEPPED = '[type=range], [role=slider], [role=tab]';

/** For each figure, the steering keys that are down, and the body that they steer. @type {WeakMap<Figure, { down: Set<string>, body?: Body }>} */
const hands = new WeakMap();

/** @param {Figure} figure */
export const isSailing = ({ view }) => Boolean(view.controls?.includes('sail'));

/** In degrees, and positive where it turns the bow to the right. Without a rudder there is none. @param {Body} body */
export const tillerOf = (body) =>
  ruddersOf(body)
    .map(({ angle = 0, span }) => angle * Math.sign(span[1]) + 0)
    .at(0);

/** Its largest sail, which the control shows. @param {Body} body @returns {Body['sails'][number] | undefined} */
export const mainsailOf = ({ sails }) => [...sails].sort((a, b) => b.area - a.area)[0];

/** The mainsail's sheet, or where its boom is while it trims itself. @param {Body} body */
export function sheetOf(body) {
  const main = mainsailOf(body);
  return main ? (main.sheet ?? Math.abs(partStateOf(main).boom)) : 0;
}

/** Rigs a body that has no sails, and notes the foils that it had before. @param {Body} body */
export function rig(body) {
  if (body.sails.length > 0) return;
  const foils = body.foils.map((foil) => ({ ...foil }));
  body.set({ sails: 'auto' });
  asideOf(body).unrigged = { foils };
}

/** @param {Figure} figure @param {{ tiller?: number, sheet?: number | null }} changes In degrees. With a `sheet` of null, the sails trim themselves. */
export function sail(figure, { tiller, sheet }) {
  const { selected } = figure;
  if (!selected) return;
  rig(selected);
  if (tiller !== undefined) putHelm(selected, tiller);
  if (sheet !== undefined) {
    const eased = sheet === null ? null : clamp(sheet, 0, FULL_SHEET);
    for (const each of selected.sails) each.set({ sheet: eased });
  }
  announce(figure, 'sail', { tiller: tillerOf(selected), sheet: mainsailOf(selected)?.sheet });
}

/** Still air keeps the direction that it last had. @param {Figure} figure @returns {Wind} */
export function windIn({ sim }) {
  const [x, z] = (sim && settingsOf(sim).air.wind) ?? [0, 0];
  const direction = x || z ? Math.atan2(z, x) / RADIANS : (asideOf(sim).breeze ?? 0);
  return { speed: Math.hypot(x, z), direction };
}

/** @param {Figure} figure @param {Partial<Wind>} changes */
export function blow(figure, changes) {
  const { speed, direction } = { ...windIn(figure), ...changes };
  const wind = [Math.cos, Math.sin].map(
    (part) => Number((speed * part(direction * RADIANS)).toFixed(9)) + 0,
  );
  figure.sim?.set({ air: { wind } });
  asideOf(figure.sim).breeze = wrapped(direction);
  announce(figure, 'breeze', wind);
}

/** A wind to set out in, on its left beam. @param {import('../sim/index.js').Sim} sim @param {Body} body @returns {Wind} */
export function breezeFor(sim, body) {
  return {
    speed: breezeOf(settingsOf(sim).gravity, sizeOf(body)),
    direction: Math.round(body.heading) + 90,
  };
}

/** A key's going down, or up. A figure that has a helm too leaves the keys to that. @param {Figure} figure @param {KeyboardEvent} event @returns {boolean} Whether it was used. */
function onSailKey(figure, { type, code, shiftKey }) {
  if (!KEYS[code] || !isSailing(figure)) return false;
  const [{ selected, view }, [lever, way], pressed] = [figure, KEYS[code], type === 'keydown'];
  if (!selected || locksControl(view, 'sail') || view.controls?.includes('helm')) return false;
  const hand = hands.get(figure) ?? { down: new Set() };
  hands.set(figure, hand);
  if (pressed ? shiftKey : !hand.down.delete(code)) return false;
  if (lever === 'wind') {
    if (!locksControl(view, 'breeze'))
      blow(figure, { direction: windIn(figure).direction + VEER * way });
  } else if (lever === 'sheet') {
    sail(figure, { sheet: way ? HAUL * (Math.round(sheetOf(selected) / HAUL) + way) : null });
  } else if (!hand.down.has(code)) {
    if (pressed) hand.down.add(code);
    if (hand.body && hand.body !== selected && figure.sim?.bodies.includes(hand.body))
      putHelm(hand.body, 0);
    hand.body = hand.down.size > 0 ? selected : undefined;
    if (pressed || selected.sails.length > 0)
      sail(figure, { tiller: PUT_OVER * (KEYS[[...hand.down].at(-1) ?? '']?.[1] ?? 0) });
  }
  return true;
}

/** Lets the keys sail from wherever the focus is in a figure or a page. @param {Figure} figure @param {HTMLElement | Window} scope */
export function listenForSailKeys(figure, scope) {
  scope.addEventListener('keydown', (given) => {
    const event = /** @type {KeyboardEvent} */ (given);
    const [focused] = event.composedPath();
    const taken = event.code?.startsWith('Arrow') ? `${TYPED_IN}, ${STEPPED}` : TYPED_IN;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (focused instanceof Element && focused.matches(taken)) return;
    if (onSailKey(figure, event)) event.preventDefault();
  });
  scope.addEventListener('keyup', (event) =>
    onSailKey(figure, /** @type {KeyboardEvent} */ (event)),
  );
  // A key that is let go elsewhere would never be heard of.
  scope.addEventListener('blur', () => {
    for (const code of hands.get(figure)?.down ?? [])
      onSailKey(figure, new KeyboardEvent('keyup', { code }));
  });
}

/** Gives a figure the sail's keys, once. @param {Figure} figure */
export function fitSail(figure) {
  const keys = lentKeysOf(figure);
  if ('sail' in keys) return;
  keys.sail = onSailKey;
  listenForSailKeys(figure, figure);
}
