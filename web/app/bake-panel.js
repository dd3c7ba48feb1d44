// Baking the sea to a loop.
import { h, setText } from '../element/dom.js';
import { seaIn } from '../element/sea-controls.js';
import { BAKE_PANEL } from '../element/text.js';
import { group, only, toggle } from '../element/widgets.js';
import { messageOf } from '../sim/errors.js';
import { BAKE } from '../sim/scene/seas.js';
import { bakeWarnings, downloadAtlases } from './atlases.js';
import { beachIn } from './beach-panel.js';
import { button, chips, plain, section } from './parts.js';
import { editSea, fieldWidgets } from './sea-fields.js';

/** @param {import('../element/figure.js').Figure} figure @param {import('./notice.js').Notice} notice */
export function bakePanel(figure, notice) {
  const baked = () => seaIn(figure).bake;
  const loops = () => !beachIn(figure) && !seaIn(figure).storm;
  const note = h('p', { class: 'note' });
  const warnings = h('p', { class: 'note', role: 'status' });
  const save = button(BAKE_PANEL.save, async () => {
    save.disabled = true;
    await downloadAtlases(figure).catch((error) =>
      notice.warn(BAKE_PANEL.failed(messageOf(error))),
    );
    save.disabled = false;
  });
  return section(BAKE_PANEL.title, [
    toggle(BAKE_PANEL.bake, {
      get: () => (loops() ? Boolean(baked()) : undefined),
      set: (on) => editSea(figure, [], { bake: on ? {} : undefined }, 1),
    }),
    only(
      baked,
      group(h('div'), [
        ...fieldWidgets(figure, BAKE.fields, ['bake'], { lazy: true }),
        plain(warnings, () => figure.sim && setText(warnings, bakeWarnings(figure.sim).join(' '))),
        plain(chips(save)),
      ]),
    ),
    plain(note, () => setText(note, loops() ? '' : BAKE_PANEL.noLoop)),
  ]);
}
