// When the control that has the focus goes away, the focus stays in that part of the page.

const PARTS = '.answer, .section, [role=tabpanel], aside, main';

/** @param {Element} node */
const isShown = (node) => node.getClientRects().length > 0;

export function keepFocus() {
  /** What last had the focus, and all that it was in. @type {HTMLElement[]} */
  let trail = [];
  document.addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [last] = trail;
    if (!last || isShown(last)) return;
    const part = trail.find((node) => node.matches(PARTS) && isShown(node));
    part?.setAttribute('tabindex', '-1');
    part?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['hidden'] });
}
