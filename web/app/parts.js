// Pieces that the playground's panels are made of.
import { h } from '../element/dom.js';
import { group } from '../element/widgets.js';

/** @typedef {import('../element/widgets.js').Widget} Widget */

/** @param {HTMLElement} node @param {() => void} [sync] @returns {Widget} */
export const plain = (node, sync = () => {}) => ({ node, sync });

/** @param {string} text @param {() => unknown} onclick @param {Record<string, unknown>} [props] */
export const button = (text, onclick, props) =>
  h('button', { type: 'button', onclick, ...props }, text);

/** @param {...HTMLElement} buttons */
export const chips = (...buttons) => h('div', { class: 'chips' }, ...buttons);

/** A part of the panel that folds. @param {string} title @param {Widget[]} widgets */
export const section = (title, widgets, open = false) =>
  group(h('details', { open }, h('summary', {}, title)), widgets);

/**
 * Widgets that are made again whenever what they stand for changes.
 * @template Item
 * @param {HTMLElement} node
 * @param {() => Item[]} items
 * @param {(item: Item) => Widget} make
 * @returns {Widget}
 */
export function each(node, items, make) {
  /** @type {Map<Item, Widget>} */
  const made = new Map();
  return {
    node,
    sync() {
      const now = new Set(items());
      for (const [item, widget] of made)
        if (!now.has(item) && made.delete(item)) widget.node.remove();
      for (const item of now) {
        const widget = made.get(item) ?? make(item);
        if (!made.has(item)) node.append(widget.node);
        made.set(item, widget);
        widget.sync();
      }
    },
  };
}
