import { announce } from '../element/controls.js';
import { h } from '../element/dom.js';
import { OVERLAY_NAMES, VIEW_PANEL } from '../element/text.js';
import { group } from '../element/widgets.js';
import { plain, section } from './parts.js';

/** @param {import('../element/figure.js').Figure} figure @param {string} name @param {boolean} on */
export function setOverlay(figure, name, on) {
  const others = (figure.view.overlays ?? []).filter((other) => other !== name);
  figure.view = { overlays: on ? [...others, name] : others };
  announce(figure, 'overlays', figure.view.overlays);
}

/** @param {import('../element/figure.js').Figure} figure */
export function overlayPanel(figure) {
  const boxes = Object.entries(OVERLAY_NAMES).map(([name, label]) => {
    const box = h('input', { type: 'checkbox' });
    box.addEventListener('change', () => setOverlay(figure, name, box.checked));
    return plain(
      h('label', {}, box, label),
      () => (box.checked = figure.view.overlays?.includes(name) ?? false),
    );
  });
  return section(VIEW_PANEL.show, [group(h('div', { class: 'checks' }), boxes)]);
}
