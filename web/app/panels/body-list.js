// A button for each body, which selects it and brings it into view.
import { choiceButton, each, group, h, plain, setText } from '../../ui/index.js';
import { inFleet } from '../bodies/fleet.js';
import { words } from '../words.js';

const MOST_CHIPS = 24;

/** @param {import('../../element/index.js').Figure} figure @param {import('../bodies/launcher.js').Launcher} launcher */
export function bodyList(figure, launcher) {
  function listed() {
    const own = (figure.sim?.bodies ?? []).filter((body) => !inFleet(body)).slice(0, MOST_CHIPS);
    const { selected } = figure;
    return selected && !own.includes(selected) ? [...own, selected] : own;
  }
  const list = each(h('div'), listed, (body) => {
    const chip = choiceButton(
      '',
      () => launcher.attend(body, 'selected'),
      () => body === figure.selected,
    );
    return plain(chip.node, () => {
      setText(chip.node, body.name || words.BODY_PANEL.unnamed);
      chip.sync();
    });
  });
  const rest = h('p', { class: 'note unlisted' });
  const node = h('div', {
    class: 'bodies chips',
    role: 'group',
    'aria-label': words.BODY_PANEL.bodies,
  });
  /** @type {Element | null} */
  let shown = null;
  function update() {
    const count = (figure.sim?.bodies.length ?? 0) - listed().length;
    setText(rest, count > 0 ? words.BODY_PANEL.more(words.countText(count)) : '');
    const chosen = node.querySelector('[aria-pressed=true]');
    if (chosen === shown || !node.offsetParent) return;
    shown = chosen;
    chosen?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
  return group(h('div'), [group(node, [list]), plain(rest, update)]);
}
