// Passes the checked settings of the water and the air to the core.
import { FLUIDS } from '../scene/catalog.js';
import { succeed } from './heap.js';
import { AIR, CURRENT, LAYERS } from './structs.js';

const AIR_DENSITY = 1.225;

/**
 * @param {import('./core.js').Core} core
 * @param {number[]} velocity
 * @param {number[]} [shift] Without one, the waves stay where they are.
 * @returns {number[]} The shift in force.
 */
export function setCurrent({ calls, heap, world, sea }, velocity, shift) {
  const keep = Number(!shift);
  heap.scope(() =>
    succeed(calls.plimsoll_world_set_current(world, heap.put(CURRENT, { velocity, shift }), keep)),
  );
  return heap.ask(CURRENT, (result) => calls.plimsoll_sea_current(result, sea)).shift;
}

/** @param {import('./core.js').Core} core @param {{ wind: number[] | null, density?: number, buoyancy?: boolean }} air */
export function setAir({ calls, heap, world }, { wind, density = AIR_DENSITY, buoyancy }) {
  heap.scope(() =>
    succeed(
      calls.plimsoll_world_set_air(world, heap.put(AIR, wind ? { wind, density, buoyancy } : {})),
    ),
  );
}

/** @param {import('./core.js').Core} core @param {import('../api.js').Layer[]} [given] */
export function setLayers({ calls, heap, world }, given = []) {
  const layers = given.map((layer) => ({ viscosity: FLUIDS.seawater.viscosity, ...layer }));
  heap.scope(() => succeed(calls.plimsoll_world_set_layers(world, heap.put(LAYERS, { layers }))));
}

/** @param {import('./core.js').Core} core */
export const setWall = ({ calls, world }, x = Infinity) =>
  succeed(calls.plimsoll_world_set_wall(world, x));

/** That of the air, if it bears bodies up. @param {{ wind: number[] | null, density?: number, buoyancy?: boolean }} air */
export const buoyantDensityOf = ({ wind, density = AIR_DENSITY, buoyancy }) =>
  wind && buoyancy ? density : 0;
