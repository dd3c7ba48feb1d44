// The buttons and keys that undo and redo, beside the timeline.
import { control } from '../../element/index.js';
import { group, h, iconButton, plain } from '../../ui/index.js';
import { words } from '../words.js';

const ICONS = {
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
};

/** The way that a key asks to go. Text that is being typed has a history of its own. @param {KeyboardEvent} event */
function wayOf(event) {
  const [[target], key] = [event.composedPath(), event.key.toLowerCase()];
  const typing =
    target instanceof Element && target.matches('textarea, [type=text], input:not([type])');
  if (typing || event.altKey || !(event.ctrlKey || event.metaKey)) return undefined;
  if (key === 'y' && !event.metaKey) return 'redo';
  // A keyboard with no Latin letters has the key in the same place.
  if (key !== 'z' && (/^[a-z]$/.test(key) || event.code !== 'KeyZ')) return undefined;
  return event.shiftKey ? 'redo' : 'undo';
}

/** @param {import('../../element/index.js').Figure} figure @param {import('./history.js').History} history @param {import('../shell/notice.js').Notice} notice */
export function timeControls(figure, history, notice) {
  /** @param {'undo' | 'redo'} way */
  function go(way) {
    const name = history[way]();
    if (name !== undefined) notice.tell(words.HISTORY[way === 'undo' ? 'undid' : 'redid'](name));
  }
  document.addEventListener('keydown', (event) => {
    const way = wayOf(event);
    if (!way) return;
    event.preventDefault();
    go(way);
  });

  const buttons = /** @type {const} */ (['undo', 'redo']).map((way) => {
    const node = iconButton('', ICONS[way], () => go(way));
    return plain(node, () => {
      const name = history.next[way];
      node.title = node.ariaLabel = words.HISTORY[way](name);
      // A button that is disabled would drop the focus.
      node.ariaDisabled = String(name === undefined);
    });
  });
  const timeline = control(figure, 'timeline');
  figure.addEventListener('tick', timeline.sync);
  return group(h('div', { class: 'time' }), [
    group(h('div', { class: 'playback' }), buttons),
    timeline,
  ]);
}
