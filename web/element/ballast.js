// Finding and moving a body's ballast weights.
import { placedPoint } from '../render/gauges.js';
import { specOf } from '../sim/inspect.js';
import { add, clamp, inverseRotation, norm, rotate, subtract } from '../sim/vectors.js';

/** @typedef {import('../sim/body.js').Body} Body */

/** How near to a weight a pointer takes hold of it, in CSS pixels. */
const REACH = 16;

/** @param {Body} body */
export const weightsOf = (body) => specOf(body).ballast ?? [];

/** @param {Body} body @param {number} index @param {Partial<ReturnType<typeof weightsOf>[number]>} changes */
export const changeWeight = (body, index, changes) =>
  body.set({
    ballast: weightsOf(body).map((old, i) => (i === index ? { ...old, ...changes } : old)),
  });

/** Moves a weight as near to a world point as the mesh's bounds allow. @param {Body} body @param {number} index @param {number[]} target */
export function moveWeight(body, index, target) {
  const [low, high] = body.mesh.bounds;
  const offset = rotate(inverseRotation(body.rotation), subtract(target, body.position));
  const position = add(body.centerOfMass, offset, 1 / body.scale);
  for (const i of [0, 1, 2]) position[i] = clamp(position[i], low[i], high[i]);
  changeWeight(body, index, { position });
}

/**
 * The drawn weight at a point of the picture, in the form that `pick` gives.
 * @param {import('../render/frame.js').Frame} frame @param {number[]} at @param {DOMRect} picture
 */
export function weightAt({ sim, lens, bodies, overlays }, [x, y], { width, height }) {
  const living = new Set(overlays.has('ballast') ? sim.bodies : []);
  for (const placed of bodies.filter(({ body }) => living.has(body))) {
    for (const [weight, { position }] of weightsOf(placed.body).entries()) {
      const point = placedPoint(placed, position);
      const seen = lens.project(point);
      if (seen && Math.hypot((seen[0] - x) * width, (seen[1] - y) * height) < REACH)
        return { body: placed.body, weight, point, distance: norm(subtract(point, lens.eye)) };
    }
  }
  return undefined;
}
