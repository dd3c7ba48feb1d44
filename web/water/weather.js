// How foul the weather over a sea looks.
import { clamp } from '../sim/index.js';

/**
 * From 0 in a fresh breeze to 1 in a gale. A great sea that is given by its height has the wind that would raise it.
 * @param {{ wind: number, height: number }} sea
 */
export const overcastOf = ({ wind, height }) =>
  clamp(((wind || (height > 8 ? 6 * Math.sqrt(height) : 0)) - 9) / 13, 0, 1);
