// The Show section: a box to tick for each overlay.
import { hasOverlay, setOverlay } from '../../element/index.js';
import { group, h, plain, section } from '../../ui/index.js';
import { words } from '../words.js';

/** @param {import('../../element/index.js').Figure} figure */
export function overlayPanel(figure) {
  const boxes = Object.entries(words.OVERLAY_NAMES).map(([name, label]) => {
    const box = h('input', { type: 'checkbox' });
    box.addEventListener('change', () => setOverlay(figure, name, box.checked));
    return plain(h('label', {}, box, label), () => (box.checked = hasOverlay(figure, name)));
  });
  return section(words.VIEW_PANEL.show, [group(h('div', { class: 'checks' }), boxes)]);
}
