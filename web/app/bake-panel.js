// Baking the sea to a loop.
import { h, setText } from '../element/dom.js';
import { seaIn } from '../element/sea-controls.js';
import { group, only, toggle } from '../element/widgets.js';
import { BAKE } from '../sim/seas.js';
import { beachIn } from './beach-panel.js';
import { plain, section } from './parts.js';
import { editSea, fieldWidgets } from './sea-fields.js';

/** @param {import('../element/figure.js').Figure} figure */
export function bakePanel(figure) {
  const baked = () => seaIn(figure).bake;
  const loops = () => !beachIn(figure) && !seaIn(figure).storm;
  const note = h('p', { class: 'note' });
  return section('Bake to a loop', [
    toggle('Bake the sea', {
      get: () => (loops() ? Boolean(baked()) : undefined),
      set: (on) => editSea(figure, [], { bake: on ? {} : undefined }, 1),
    }),
    only(baked, group(h('div'), fieldWidgets(figure, BAKE.fields, ['bake'], { lazy: true }))),
    plain(note, () =>
      setText(note, loops() ? '' : 'A beach or a storm does not repeat, so it cannot be baked.'),
    ),
  ]);
}
