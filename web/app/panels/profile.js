// A hull from the side, in water whose level can be dragged.
import { clamp } from '../../sim/index.js';
import { plain, h, svg } from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {import('../../sim/index.js').Body} Body */

/** The picture shows this many times the hull's depth, and this share of its length beyond each end. */
const [HEADROOM, MARGIN] = [1.5, 0.06];

/** The picture's width over its height, roughly. Only a hull that is longer than this is drawn out of proportion. */
const ASPECT = 4;

/** The triangles that face the viewer, in metres from the stern and down from the keel. @param {Body} body */
function silhouetteOf({ mesh, scale }) {
  const [{ positions, indices }, [low]] = [mesh.hull, mesh.bounds];
  /** @param {number} corner */
  const at = (corner) => [
    scale * (positions[3 * indices[corner]] - low[0]),
    scale * (low[1] - positions[3 * indices[corner] + 1]),
  ];
  let path = '';
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [at(i), at(i + 1), at(i + 2)];
    if ((b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])) path += `M${a} ${b} ${c}z`;
  }
  return path;
}

/**
 * The slider beside it serves the keyboard and screen readers.
 * @param {Body} body
 * @param {{ get(): number | undefined, set(draft: number): void, depth: number, low: number, high: number, step: number }} draft
 */
export function profile(body, { get, set, depth, low, high, step }) {
  const length = body.scale * (body.mesh.bounds[1][0] - body.mesh.bounds[0][0]);
  const [top, under] = [HEADROOM * depth, 0.1 * depth];
  const width = Math.max((1 + 2 * MARGIN) * length, ASPECT * (top + under));
  const viewBox = [(length - width) / 2, -top, width, top + under].join(' ');
  const water = h('div', { class: 'sea' });
  const hull = svg(
    'svg',
    { viewBox, preserveAspectRatio: 'none' },
    svg('path', { d: silhouetteOf(body) }),
  );
  const node = h(
    'div',
    { class: 'profile', 'aria-hidden': 'true', title: words.LOADING.drag },
    hull,
    water,
  );
  const show = () =>
    (water.style.height = `${(100 * Math.min(top + under, (get() ?? 0) + under)) / (top + under)}%`);

  /** @param {PointerEvent} event */
  function drag({ clientY }) {
    const box = node.getBoundingClientRect();
    const draft = top - ((clientY - box.top) / box.height) * (top + under);
    try {
      set(Number((step * Math.round(clamp(draft, low, high) / step)).toPrecision(6)));
    } catch {
      // The water stops at the last draft that the hull can float at.
    }
    show();
  }
  node.addEventListener('pointerdown', (event) => {
    node.setPointerCapture(event.pointerId);
    drag(event);
  });
  node.addEventListener('pointermove', (event) => {
    if (node.hasPointerCapture(event.pointerId)) drag(event);
  });
  return plain(node, show);
}
