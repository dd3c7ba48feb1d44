// How clear the water is in a frame, and how rough, as uniforms.
import { subtract } from '../../sim/index.js';
import { CELLS } from '../../water/index.js';

/** @typedef {import('../frame.js').Frame} Frame */

/** @param {Frame} frame */
export function opticsOf(frame) {
  const { lens, sea, bodySize, opacity, tank, diving, height, water } = frame;
  const { wakes } = water.tables;
  // Shallow water is clear enough to show its bed, however small the bodies are.
  const sight = Math.max(
    frame.vessel?.radius ?? 0,
    tank ? 1.5 * bodySize : bodySize,
    2 * sea.depth * Math.exp(-sea.depth / 10) || 0,
  );
  return {
    ...(tank && { tankLow: subtract(tank.low, lens.origin) }),
    cells: CELLS,
    horizon: lens.horizon,
    bodySize,
    bed: sea.depth < Infinity ? sea.depth : 0,
    // Opacity is judged against the bodies, so that it means the same for a toy and a ship.
    clarity: (0.7 * sight * (1.0001 - opacity)) / (opacity + 0.01),
    murk: ((tank ? 1.1 : 1.5) * lens.distance * (1.2 - opacity)) / (opacity + 0.3),
    diving,
    reach: diving > 1 ? 0 : wakes.reduce((sum, { reach }) => sum + reach, sea.reach + 1e-9),
    pixelSize: (2 * lens.tall) / height,
    glazed: Boolean(frame.vessel),
    ground: [lens.origin[0] % 64, lens.origin[2] % 64],
    ...water.ripples,
  };
}
