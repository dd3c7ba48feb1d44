// A tank's size and rim, and filling it again.
import { TANK } from '../../../sim/index.js';
import {
  button,
  group,
  h,
  only,
  plain,
  quantity,
  remade,
  slider,
  toggle,
} from '../../../ui/index.js';
import { refit } from '../../bench/refit.js';
import { settingsIn } from '../../state.js';
import { announce } from '../binding.js';
import { wordsOf } from './words.js';

/** @typedef {import('../../figure.js').Figure} Figure */

/** @param {Figure} figure @returns {import('../../../ui/index.js').Widget} */
export function tankControl(figure) {
  const words = wordsOf(figure);
  const water = () => settingsIn(figure)?.water;
  const present = () => water()?.tank;
  /** A new tank is filled afresh. @param {Partial<import('../../../sim/index.js').Tank>} changes */
  function change(changes) {
    if (!figure.sim || !present()) return;
    refit(figure.sim, changes);
    announce(figure, 'tank', present());
  }
  const depth = () => Number(water()?.depth) || 1;
  const sides = /** @type {const} */ (['length', 'width']).map((name) =>
    slider(TANK.fields[name], {
      get: () => present()?.[name],
      set: (value) => change({ [name]: value }),
    }),
  );
  const rim = () =>
    slider(quantity(words.TANK_CONTROLS.rim, 'm', 0, 1e5, [0, depth() / 2]), {
      step: depth() / 200,
      get: () => present()?.rim,
      set: (value) => change({ rim: value }),
    });
  const spills = () => present()?.rim !== undefined;
  return only(
    present,
    group(h('div'), [
      ...sides,
      toggle(words.TANK_CONTROLS.spills, {
        get: spills,
        set: (on) => change(on ? { rim: 0 } : { rim: undefined, table: undefined }),
      }),
      only(
        spills,
        group(h('div'), [
          remade(depth, rim),
          plain(
            h(
              'div',
              { class: 'row' },
              button(words.TANK_CONTROLS.refill, () => change({}), { part: 'button' }),
            ),
          ),
        ]),
      ),
    ]),
  );
}
