// What the water, and each layer on it, looks like.
import { FLUIDS, MAX_LAYERS, settingsOf } from '../../sim/index.js';

/** Its colour in linear light, and how many times as fast as water it dims what is in it. Each is chosen by eye. @typedef {number[]} Look */

/** The shaders' own blue. */
const WATER = [0, 0, 0, 0];
/** @type {Partial<Record<keyof typeof FLUIDS, Look>>} */
const LOOKS = {
  petrol: [0.8, 0.75, 0.42, 0.5],
  ethanol: [0.62, 0.7, 0.74, 0.4],
  'olive oil': [0.62, 0.55, 0.03, 0.7],
  glycerine: [0.72, 0.72, 0.66, 0.45],
  honey: [0.95, 0.36, 0.01, 0.9],
  mercury: [0.42, 0.43, 0.45, 60],
};
/** Layers of no known fluid are dyed, so that each can be told from the next. */
const DYES = [
  [0.8, 0.6, 0.08, 0.6],
  [0.8, 0.16, 0.14, 0.6],
  [0.18, 0.62, 0.2, 0.6],
  [0.5, 0.25, 0.7, 0.6],
];

/** That of a named fluid with much this density and viscosity. @param {{ density: number, viscosity?: number }} fluid */
function lookOf({ density, viscosity = FLUIDS.seawater.viscosity }) {
  const [name] =
    Object.entries(FLUIDS).find(
      ([, named]) =>
        Math.abs(density / named.density - 1) < 0.015 &&
        Math.abs(Math.log(viscosity / named.viscosity)) < (density < 800 ? 0.05 : 1.2),
    ) ?? [];
  return name && (LOOKS[/** @type {keyof typeof FLUIDS} */ (name)] ?? WATER);
}

/** For shaders/light.glsl and the volume pass. @param {import('../frame.js').Setting} setting */
export function fluidsOf({ sim, lens, view }) {
  const { water } = settingsOf(sim);
  // A look would give away a density that a lab hides.
  const hidden = view.lab?.hidden ?? [];
  const known = hidden.includes('water-density') ? () => undefined : lookOf;
  const layers = (water.layers ?? []).map(
    (layer, i) => (!hidden.includes('layers') && known(layer)) || DYES[i % DYES.length],
  );
  const looks = [...layers, known(water) || WATER];
  const bottoms = layers.length > 0 ? sim.sea.interfaces : [];
  // A layer that has all spilled is not seen from above.
  const top = bottoms.filter((y) => y >= lens.origin[1]).length;
  return {
    topFluid: looks[top],
    fluids: looks.flat(),
    interfaces: Array.from(
      { length: MAX_LAYERS },
      (_, i) => (bottoms[i] ?? -1e18) - lens.origin[1],
    ),
  };
}
