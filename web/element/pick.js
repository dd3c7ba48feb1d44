// Which body is under the pointer.
import { geometryOf } from '../sim/inspect.js';
import {
  add,
  cross,
  dot,
  inverseRotation,
  norm,
  rotate,
  scaled,
  subtract,
} from '../sim/vectors.js';
import { vectorAt } from '../sim/wasm/instance.js';

/** The distance along a ray to the hull (Möller and Trumbore, 1997). @param {import('../sim/api.js').Mesh['hull']} hull @param {number[]} from @param {number[]} ray */
function distanceTo({ positions, indices }, from, ray) {
  let nearest = Infinity;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => vectorAt(positions, 3 * indices[i + corner]));
    const [ab, ac, offset] = [subtract(b, a), subtract(c, a), subtract(from, a)];
    const [p, q] = [cross(ray, ac), cross(offset, ab)];
    const [u, v, t] = scaled([dot(offset, p), dot(ray, q), dot(ac, q)], 1 / dot(ab, p));
    if (u >= 0 && v >= 0 && u + v <= 1 && t > 0 && t < nearest) nearest = t;
  }
  return nearest;
}

/**
 * @param {import('../render/frame.js').Frame} frame
 * @param {number[]} at A point of the picture.
 * @returns {{ body: import('../sim/body.js').Body, distance: number, point: number[] } | undefined}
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
