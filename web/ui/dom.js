// Building elements. Text goes in as text nodes, so a name or a label is never read as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [props] Attributes, or listeners under names that start with "on".
 * @param {...(Node | string)} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : value);
  }
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} props @param {...(Node | string)} children */
export function svg(tag, props, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(props)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} path Stroked, on a grid of 24. */
export const icon = (path) =>
  svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: path }));

/** Leaves the node alone when nothing changes, so that a screen reader is not disturbed. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** The units of the figure or page that a node is in. @param {Element} node */
export const unitsAt = (node) => (node.closest('[data-units=us]') ? 'us' : 'metric');

/** An element that the page is known to have. @type {(selector: string) => any} */
export const find = (selector) => document.querySelector(selector);
