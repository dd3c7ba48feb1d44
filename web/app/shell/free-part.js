// Tells the figure what the page has put over it, so that its bodies and marks stay in the rest.
import { coverEdges } from '../../element/index.js';
import { find } from '../../ui/index.js';

/** @param {import('../../element/index.js').Figure} figure */
export function watchFreePart(figure) {
  /** @type {HTMLElement[]} */
  const nodes = [figure, find('#over'), find('#notices'), find('#foot')];
  const observer = new ResizeObserver(() => {
    const [sea, free, notices, foot] = nodes.map((node) => node.getBoundingClientRect());
    if (sea.width === 0) return;
    // On a phone, an open sheet makes room for the notices at its foot.
    document.body.style.setProperty('--notices', `${notices.height}px`);
    coverEdges(figure, {
      top: notices.height > 0 && notices.top < sea.bottom ? notices.bottom - sea.top : 0,
      right: Math.max(0, sea.right - free.right),
      bottom: Math.max(0, sea.bottom - foot.top),
    });
  });
  for (const node of nodes) observer.observe(node);
}
