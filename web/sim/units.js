import { defaultForward } from './scene/axes.js';

/** Metres in each unit. */
export const UNITS = { m: 1, cm: 0.01, mm: 0.001, in: 0.0254, ft: 0.3048 };

/** In m/s. */
export const KNOT = 1852 / 3600;

export { TICKS_PER_SECOND } from './wasm/structs.js';

/** A mesh's options as the core's plimsoll_axes. @param {import('./api.js').MeshOptions} options */
export const axesOf = ({ units = 'm', up = 'y', length, forward = defaultForward(up) }) => ({
  unit: UNITS[units],
  up: /** @type {import('./wasm/types.js').Up} */ (up.replace('-', 'minus-')),
  length,
  forward: /** @type {import('./wasm/types.js').Forward} */ (forward.replace('-', 'minus-')),
});
