import { BODY_CONTROLS, titled } from '../../../locale/index.js';
import { BODY, specOf } from '../../../sim/index.js';
import { menu } from '../../../ui/index.js';
import { announce } from '../binding.js';

/** The selected body's tier. @param {import('../../figure.js').Figure} figure */
export const tierControl = (figure) =>
  menu(
    BODY_CONTROLS.tier,
    /** @type {string[]} */ (BODY.fields.tier.choices).map((name) => [name, titled(name)]),
    {
      get: () => figure.selected && (specOf(figure.selected).tier ?? 'full'),
      set(tier) {
        figure.selected?.set({
          tier: /** @type {import('../../../sim/index.js').BodySpec['tier']} */ (tier),
        });
        announce(figure, 'tier', tier);
      },
    },
  );
