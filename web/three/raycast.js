// Where a ray meets the sea, for three's Raycaster.
import { Vector3 } from 'three';

/** Steps through the layer that the waves are in, and then halvings of the step that crosses them. */
const [STEPS, HALVINGS] = [256, 24];
/** In metres: the most of a level ray to search. */
const LONGEST = 1000;

/**
 * The distance to the first crossing, if there is one.
 * @param {import('three').Raycaster} raycaster
 * @param {import('../sim/index.js').Sim['sea']} sea @param {number} reach Of any crest or trough from still water.
 */
export function distanceToSea({ ray, near, far }, sea, reach) {
  const ends = [-reach, reach].map((y) => (sea.level + y - ray.origin.y) / ray.direction.y);
  let from = Math.max(near, Math.min(...ends));
  const end = Math.min(far, Math.max(...ends), from + LONGEST);
  if (!(from < end)) return undefined;
  const point = new Vector3();
  const isAbove = (/** @type {number} */ t) => ray.at(t, point).y > sea.height(point.x, point.z);
  const side = isAbove(from);
  let step = (end - from) / STEPS;
  for (let i = 0; isAbove(from + step) === side; from += step) if (++i === STEPS) return undefined;
  for (let i = 0; i < HALVINGS; i++) if (isAbove(from + (step /= 2)) === side) from += step;
  return from;
}
