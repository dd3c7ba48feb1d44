// Which body, or which ballast weight, is under the pointer.
import { placedPoint } from '../../render/index.js';
import {
  add,
  cross,
  dot,
  geometryOf,
  inverseRotation,
  norm,
  rotate,
  scaled,
  subtract,
} from '../../sim/index.js';
import { weightsOf } from '../ballast.js';

/** The distance along a ray to the hull (Möller and Trumbore, 1997). @param {import('../../sim/index.js').Triangles} hull @param {number[]} from @param {number[]} ray */
function distanceTo({ positions, indices }, from, ray) {
  /** @param {number} corner */
  const pointAt = (corner) => [0, 1, 2].map((axis) => positions[3 * indices[corner] + axis]);
  let nearest = Infinity;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [pointAt(i), pointAt(i + 1), pointAt(i + 2)];
    const [ab, ac, offset] = [subtract(b, a), subtract(c, a), subtract(from, a)];
    const [p, q] = [cross(ray, ac), cross(offset, ab)];
    const [u, v, t] = scaled([dot(offset, p), dot(ray, q), dot(ac, q)], 1 / dot(ab, p));
    if (u >= 0 && v >= 0 && u + v <= 1 && t > 0 && t < nearest) nearest = t;
  }
  return nearest;
}

/**
 * @param {import('../../render/index.js').Frame} frame
 * @param {number[]} at A point of the picture.
 * @returns {{ body: import('../../sim/index.js').Body, distance: number, point: number[] } | undefined}
 *   The point is from the centre of mass, in metres along the mesh axes.
 */
export function pick({ lens, bodies, sim }, at) {
  const ray = lens.rayAt(at);
  const living = new Set(sim.bodies);
  let best;
  for (const { body, position, radius } of bodies) {
    if (!living.has(body) || norm(cross(subtract(position, lens.eye), ray)) > radius) continue;
    const back = inverseRotation(body.rotation);
    const [from, along] = [rotate(back, subtract(lens.eye, position)), rotate(back, ray)];
    const { mesh, scale } = body;
    const distance =
      scale * distanceTo(geometryOf(mesh).hull, add(body.centerOfMass, from, 1 / scale), along);
    if (distance < (best?.distance ?? Infinity))
      best = { body, distance, point: add(from, along, distance) };
  }
  return best;
}

/** How near to a weight a pointer takes hold of it, in CSS pixels. */
const REACH = 16;

/**
 * The drawn weight at a point of the picture, in the form that `pick` gives.
 * @param {import('../../render/index.js').Frame} frame @param {number[]} at @param {DOMRect} picture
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
