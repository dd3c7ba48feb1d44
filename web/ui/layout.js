// Widgets that arrange, hide and remake other widgets.
import { h } from './dom.js';

/** @typedef {{ node: HTMLElement, sync(): void }} Widget `sync` shows the present value. */

/** @param {HTMLElement} node @param {() => void} [sync] @returns {Widget} */
export const plain = (node, sync = () => {}) => ({ node, sync });

/** @param {...HTMLElement} buttons */
export const chips = (...buttons) => h('div', { class: 'chips' }, ...buttons);

/** A part of a panel, under a heading. @param {string} title @param {Widget[]} widgets */
export const section = (title, widgets) =>
  group(h('div', { class: 'section' }, h('h2', {}, title)), widgets);

/** A part that is folded away until it is wanted. @param {string} title @param {Widget[]} widgets */
export const fold = (title, widgets) => group(h('details', {}, h('summary', {}, title)), widgets);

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
      [...now].forEach((item, i) => {
        const widget = made.get(item) ?? make(item);
        if (!made.has(item)) node.insertBefore(widget.node, node.children[i] ?? null);
        made.set(item, widget);
        widget.sync();
      });
    },
  };
}

/** Hides a widget while it does not apply. @param {() => unknown} applies @param {Widget} widget @returns {Widget} */
export const only = (applies, { node, sync }) => ({
  node,
  sync() {
    node.hidden = !applies();
    if (!node.hidden) sync();
  },
});

/**
 * A widget that is made again whenever its key changes, such as a slider whose ends follow a body's size.
 * @param {() => unknown} key @param {() => Widget} make
 * @returns {Widget}
 */
export function remade(key, make) {
  const node = h('div');
  /** @type {{ key: unknown, widget: Widget } | undefined} */
  let made;
  return {
    node,
    sync() {
      if (!made || made.key !== key()) {
        made = { key: key(), widget: make() };
        node.replaceChildren(made.widget.node);
      }
      made.widget.sync();
    },
  };
}

/** @param {HTMLElement} node @param {Widget[]} widgets @returns {Widget} */
export function group(node, widgets) {
  node.append(...widgets.map((widget) => widget.node));
  return { node, sync: () => widgets.forEach((widget) => widget.sync()) };
}

/** A widget that exists only while it applies. @param {() => unknown} applies @param {() => Widget} make */
export const whilst = (applies, make) =>
  remade(
    () => Boolean(applies()),
    () => (applies() ? make() : plain(h('div'))),
  );
