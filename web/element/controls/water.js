// The water's depth, density and opacity, and gravity.
import { CONTROLS } from '../../locale/index.js';
import { DEFAULT_OPACITY } from '../../render/index.js';
import { CHANGES, FLUIDS, VIEW, WATER, deepest, settingsOf } from '../../sim/index.js';
import { slider } from '../../ui/index.js';
import { announce, announcedSlider, ease } from './binding.js';
import { substanceMenu } from './substances.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../ui/index.js').Widget} Widget */

/** @type {Record<string, (figure: Figure) => Widget>} */
export const WATER_CONTROLS = {
  depth: (figure) =>
    slider(WATER.fields.depth, {
      get: () => figure.sim && deepest(settingsOf(figure.sim).water.depth),
      set(value) {
        const depth = value < Infinity ? value : null;
        ease(figure, { water: { depth } });
        announce(figure, 'depth', depth);
      },
    }),
  'water-density': (figure) =>
    announcedSlider(figure, 'water-density', WATER.fields.density, {
      get: () => figure.sim && settingsOf(figure.sim).water.density,
      set: (density) => ease(figure, { water: { density } }),
    }),
  fluid: (figure) =>
    substanceMenu(
      figure,
      CONTROLS.fluid,
      Object.entries(FLUIDS).map(([name, density]) => ({ value: `${density}`, name, density })),
      {
        get() {
          const density = figure.sim && settingsOf(figure.sim).water.density;
          return density ? `${Object.values(FLUIDS).includes(density) ? density : ''}` : undefined;
        },
        set(density) {
          if (!density) return;
          figure.sim?.set({ water: { density: Number(density) } });
          announce(figure, 'water-density', Number(density));
        },
      },
    ),
  gravity: (figure) =>
    announcedSlider(figure, 'gravity', CHANGES.fields.gravity, {
      get: () => figure.sim && settingsOf(figure.sim).gravity,
      set: (gravity) => ease(figure, { gravity }),
    }),
  opacity: (figure) =>
    announcedSlider(figure, 'opacity', VIEW.fields.opacity, {
      get: () => figure.view.opacity ?? DEFAULT_OPACITY,
      set: (opacity) => (figure.view = { opacity }),
    }),
};
