// Baking the sea to a loop.
import { bakeWarnings, seaIn } from '../../../element/index.js';
import { BAKE_PANEL } from '../../../locale/index.js';
import { BAKE, messageOf } from '../../../sim/index.js';
import {
  button,
  chips,
  group,
  h,
  only,
  plain,
  section,
  setText,
  toggle,
} from '../../../ui/index.js';
import { downloadAtlases } from '../../export/atlases.js';
import { beachIn } from './beach.js';
import { editSea, fieldWidgets } from './fields.js';

/** @param {import('../../../element/index.js').Figure} figure @param {import('../../notice.js').Notice} notice */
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
        plain(warnings, () => figure.sim && setText(warnings, bakeWarnings(figure).join(' '))),
        plain(chips(save)),
      ]),
    ),
    plain(note, () => setText(note, loops() ? '' : BAKE_PANEL.noLoop)),
  ]);
}
