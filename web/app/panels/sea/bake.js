// Baking the sea to a loop.
import { asideOf, bakeWarnings, seaIn } from '../../../element/index.js';
import { BAKE } from '../../../sim/index.js';
import {
  button,
  chips,
  fold,
  group,
  h,
  only,
  plain,
  plainMessage,
  setText,
  toggle,
} from '../../../ui/index.js';
import { downloadAtlases } from '../../export/atlases.js';
import { words } from '../../words.js';
import { beachIn } from './beach.js';
import { bakeIn, changeSea } from './edits.js';
import { fieldWidgets } from './fields.js';

/** @param {import('../../../element/index.js').Figure} figure @param {import('../../shell/notice.js').Notice} notice */
export function bakePanel(figure, notice) {
  const baked = () => seaIn(figure).bake;
  const loops = () => !beachIn(figure) && !seaIn(figure).storm;
  const note = h('p', { class: 'note' });
  const warnings = h('p', { class: 'note', role: 'status' });
  const save = button(words.BAKE_PANEL.save, async () => {
    save.disabled = true;
    await downloadAtlases(figure).catch((error) =>
      notice.warn(words.BAKE_PANEL.failed(plainMessage(error, words))),
    );
    save.disabled = false;
  });
  /** @param {boolean} on */
  function bake(on) {
    const aside = asideOf(figure.sim);
    if (!on) aside.lastBake = bakeIn(figure);
    changeSea(figure, seaIn(figure), 1, { bake: on ? (aside.lastBake ?? {}) : undefined });
  }
  const waits = () => (bakeIn(figure) ? ` ${words.BAKE_PANEL.waiting}` : '');
  return fold(words.BAKE_PANEL.title, [
    toggle(words.BAKE_PANEL.bake, {
      get: () => (loops() || bakeIn(figure) ? Boolean(bakeIn(figure)) : undefined),
      set: bake,
    }),
    only(
      baked,
      group(h('div'), [
        ...fieldWidgets(figure, BAKE.fields, ['bake'], { lazy: true }),
        plain(warnings, () => figure.sim && setText(warnings, bakeWarnings(figure).join(' '))),
        plain(chips(save)),
      ]),
    ),
    plain(note, () => setText(note, loops() ? '' : words.BAKE_PANEL.noLoop + waits())),
  ]);
}
