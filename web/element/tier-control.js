import { specOf } from '../sim/inspect.js';
import { BODY } from '../sim/scene/schema.js';
import { announce, titled } from './controls.js';
import { LOADING } from './text.js';
import { menu } from './widgets.js';

/** The selected body's tier. @param {import('./figure.js').Figure} figure */
export const tierControl = (figure) =>
  menu(
    LOADING.tier,
    /** @type {string[]} */ (BODY.fields.tier.choices).map((name) => [name, titled(name)]),
    {
      get: () => figure.selected && (specOf(figure.selected).tier ?? 'full'),
      set(tier) {
        figure.selected?.set({
          tier: /** @type {import('../sim/api.js').BodySpec['tier']} */ (tier),
        });
        announce(figure, 'tier', tier);
      },
    },
  );
