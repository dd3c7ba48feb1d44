// Tabs, of which one shows its panel.
import { button, group, h } from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {import('../../ui/index.js').Widget} Widget */

/** @param {Partial<Record<keyof typeof words.TABS, Widget[]>>} contents @returns {Widget} */
export function tabs(contents) {
  const names = /** @type {(keyof typeof words.TABS)[]} */ (Object.keys(contents));
  const panels = names.map((name) =>
    group(
      h('div', { id: `${name}-panel`, role: 'tabpanel', 'aria-labelledby': `${name}-tab` }),
      contents[name] ?? [],
    ),
  );
  const handles = names.map((name, i) =>
    button(words.TABS[name], () => open(i), {
      id: `${name}-tab`,
      role: 'tab',
      'aria-controls': `${name}-panel`,
    }),
  );

  /** @param {number} index */
  function open(index) {
    handles.forEach((handle, i) => {
      handle.setAttribute('aria-selected', `${i === index}`);
      handle.tabIndex = i === index ? 0 : -1;
      panels[i].node.hidden = i !== index;
    });
    panels[index].sync();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const here = handles.findIndex((handle) => handle === event.target);
    const wanted = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    const index = (wanted + names.length) % names.length;
    open(index);
    handles[index].focus();
  }

  open(0);
  const list = h('div', { role: 'tablist', 'aria-label': words.TABS.label, onkeydown }, ...handles);
  return group(h('div', { class: 'tabs' }, list), panels);
}
