// How a control changes a figure, and tells the page that it has.
import { slider } from '../../ui/index.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../ui/index.js').Widget} Widget */

/** In seconds. A blend of under a tick is over at once, and still keeps the waves' phases. */
const AT_ONCE = 1e-3;

/** Tells the page that the reader changed something. @param {Figure} figure @param {string} control @param {unknown} value */
export function announce(figure, control, value) {
  figure.dispatchEvent(new CustomEvent('change', { bubbles: true, detail: { control, value } }));
}

/** What was announced. Another event, such as an input's own `change`, has neither. @param {Event} event @returns {{ control: string, value?: any }} */
export const announcedIn = (event) => /** @type {CustomEvent} */ (event).detail ?? {};

/**
 * Changes the sim without a jolt. Paused, no time passes to blend over, so the change is at once.
 * @param {Figure} figure @param {import('../../sim/index.js').Changes} changes
 */
export function ease(figure, changes, seconds = 0.3) {
  figure.sim?.set(changes, {
    blend: Math.max(AT_ONCE, figure.paused ? 0 : seconds * figure.speed),
  });
}

/** @type {(figure: Figure, name: string, field: Parameters<typeof slider>[0], binding: Parameters<typeof slider>[1]) => Widget} */
export const announcedSlider = (figure, name, field, binding) =>
  slider(field, {
    ...binding,
    set(value) {
      binding.set(value);
      announce(figure, name, value);
    },
  });

/** Changes the selected body. @param {Figure} figure @param {string} name @param {Partial<import('../../sim/index.js').BodySpec>} changes @param {unknown} value */
export function changeBody(figure, name, changes, value) {
  figure.selected?.set(changes);
  announce(figure, name, value);
}

/** @param {Figure} figure @param {string} name */
export function showOverlay(figure, name) {
  const { overlays = [] } = figure.view;
  if (!overlays.includes(name)) figure.view = { overlays: [...overlays, name] };
}

/** Ticks or unticks an overlay for the reader. @param {Figure} figure @param {string} name @param {boolean} on */
export function setOverlay(figure, name, on) {
  const others = (figure.view.overlays ?? []).filter((other) => other !== name);
  figure.view = { overlays: on ? [...others, name] : others };
  announce(figure, 'overlays', figure.view.overlays);
}

/** @param {Figure} figure @param {string} name */
export const hasOverlay = (figure, name) => figure.view.overlays?.includes(name) ?? false;
