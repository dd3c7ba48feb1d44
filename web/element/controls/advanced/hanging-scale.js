// Hangs the selected body from a scale, at a chosen depth.
import { roundStep } from '../../../locale/index.js';
import { scaleReading } from '../../../render/index.js';
import { jointsOn, radiusOf, specOf } from '../../../sim/index.js';
import { group, h, only, quantity, remade, setText, toggle } from '../../../ui/index.js';
import { hangAt, isCarried, isOnScale, setIn } from '../../bench/carry.js';
import { canMove, isInTank, spotFor } from '../../bench/moves.js';
import { isSmall } from '../../readings/quantities.js';
import { announce, announcedSlider, showOverlay } from '../binding.js';
import { wordsOf } from './words.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */

/** @param {Figure} figure @returns {Widget} */
export function hangingScale(figure) {
  const words = wordsOf(figure);
  const hung = () => figure.selected && isOnScale(figure.selected);
  const reach = () => roundStep(figure.selected ? 2 * radiusOf(figure.selected) : 1);
  const reading = h('output', { class: 'row', 'aria-live': 'off' });
  const depth = () =>
    announcedSlider(
      figure,
      'scale',
      quantity(words.BODY_CONTROLS.lowered, 'm', -1e5, 1e5, [-reach(), reach()]),
      {
        step: reach() / 100,
        small: () => isSmall(figure.selected),
        fixed: () => figure.selected && jointsOn(figure.selected).length > 0,
        get: () => figure.selected && 0 - figure.selected.position[1],
        set(value) {
          const [x, , z] = figure.selected?.position ?? [0, 0, 0];
          if (figure.selected) hangAt(figure.selected, [x, -value, z]);
        },
      },
    );
  const sync = () =>
    figure.selected &&
    setText(
      reading,
      words.BODY_CONTROLS.reading(
        scaleReading(figure.selected.forces, { units: figure.view.units, words }),
      ),
    );
  return group(h('div'), [
    toggle(words.BODY_CONTROLS.hang, {
      get: hung,
      set(on) {
        const body = figure.selected;
        if (!body) return;
        const lock = isCarried(body) ? [] : (specOf(body).lock ?? []);
        const turns = lock.filter((axis) => !['x', 'y', 'z'].includes(axis));
        if (on) showOverlay(figure, 'scale');
        body.set({ lock: on ? ['x', 'y', 'z', ...turns] : turns, velocity: [0, 0, 0] });
        // It is to be lowered into the water, so it leaves the table.
        if (on && canMove(figure) && !isInTank(figure)) {
          const [x, z] = spotFor(figure, body, true) ?? [0, 0];
          hangAt(body, [x, body.position[1], z]);
        }
        if (!on) setIn(body, figure.paused);
        announce(figure, 'scale', on);
      },
    }),
    only(hung, remade(reach, depth)),
    only(hung, { node: reading, sync }),
  ]);
}
