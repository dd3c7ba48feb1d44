import { announce } from '../element/controls.js';
import { h } from '../element/dom.js';
import { group } from '../element/widgets.js';
import { plain, section } from './parts.js';

const LABELS = {
  submersion: 'Wet triangles',
  waterline: 'Waterline',
  centers: 'Points G, B and M',
  forces: 'Forces',
  readout: 'Read-out',
  draft: 'Draft marks',
  ruler: 'Ruler',
  ballast: 'Ballast weights',
  scale: 'Scale reading',
  verdict: 'Verdict',
  hull: 'Physics hull',
  patches: 'Repair patches',
  tiers: 'Tiers',
};

/** @param {import('../element/figure.js').Figure} figure @param {string} name @param {boolean} on */
export function setOverlay(figure, name, on) {
  const others = (figure.view.overlays ?? []).filter((other) => other !== name);
  figure.view = { overlays: on ? [...others, name] : others };
  announce(figure, 'overlays', figure.view.overlays);
}

/** @param {import('../element/figure.js').Figure} figure */
export function overlayPanel(figure) {
  const boxes = Object.entries(LABELS).map(([name, label]) => {
    const box = h('input', { type: 'checkbox' });
    box.addEventListener('change', () => setOverlay(figure, name, box.checked));
    return plain(
      h('label', {}, box, label),
      () => (box.checked = figure.view.overlays?.includes(name) ?? false),
    );
  });
  return section('Show', [group(h('div', { class: 'checks' }), boxes)]);
}
