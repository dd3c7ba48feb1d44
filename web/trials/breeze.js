// The wind that suits a boat under sail.
import { clamp } from '../sim/index.js';

/** It has this Froude number on the boat's length, so that a model is pressed as a yacht is, within these speeds in m/s. */
const BREEZE = { froude: 0.65, least: 2, most: 7 };

/** Its speed, or a share of that, to half a metre a second. @param {number} gravity @param {number} length */
export function breezeOf(gravity, length, share = 1) {
  const speed = clamp(BREEZE.froude * Math.sqrt(gravity * length), BREEZE.least, BREEZE.most);
  return Math.round(2 * share * speed) / 2;
}
