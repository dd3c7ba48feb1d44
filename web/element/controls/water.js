// The water's depth, density, viscosity and opacity, and gravity.
import { DEFAULT_OPACITY } from '../../render/index.js';
import { CHANGES, FLUIDS, VIEW, WATER, deepest, settingsOf } from '../../sim/index.js';
import { slider } from '../../ui/index.js';
import { wordsOf } from '../page/language.js';
import { announce, announcedSlider, ease } from './binding.js';
import { substanceMenu } from './substances.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../ui/index.js').Widget} Widget */

/** @param {import('../../sim/index.js').Sim} sim */
const viscosityOf = (sim) => settingsOf(sim).water.viscosity ?? FLUIDS.seawater.viscosity;

/** The named fluid that fills a sim. A viscosity need only be near, as it is for a few degrees' warmth. @param {import('../../sim/index.js').Sim} sim */
const fluidIn = (sim) =>
  Object.values(FLUIDS).find(
    ({ density, viscosity }) =>
      density === settingsOf(sim).water.density && Math.abs(viscosityOf(sim) / viscosity - 1) < 0.1,
  );

/** Layers that are denser than the water give way to it. @param {Figure} figure @param {{ density: number }} water */
function underLayers({ sim }, water) {
  const layers = sim && settingsOf(sim).water.layers?.filter((one) => one.density <= water.density);
  return { water: { ...water, ...(layers && { layers }) } };
}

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
      set: (density) => ease(figure, underLayers(figure, { density })),
    }),
  viscosity: (figure) =>
    announcedSlider(figure, 'viscosity', WATER.fields.viscosity, {
      get: () => figure.sim && viscosityOf(figure.sim),
      set: (viscosity) => figure.sim?.set({ water: { viscosity } }),
    }),
  fluid: (figure) =>
    substanceMenu(
      figure,
      wordsOf(figure).CONTROLS.fluid,
      Object.entries(FLUIDS).map(([id, { density }]) => ({
        value: `${density}`,
        name: wordsOf(figure).FLUID_NAMES[id],
        density,
      })),
      {
        get: () => figure.sim && `${fluidIn(figure.sim)?.density ?? ''}`,
        set(value) {
          const water = Object.values(FLUIDS).find(({ density }) => density === Number(value));
          if (!water) return;
          figure.sim?.set(underLayers(figure, water));
          announce(figure, 'water-density', water.density);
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
