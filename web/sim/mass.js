// A body's mass, and how it is spread, from whichever of its spec's fields say so.
import { MATERIALS } from './catalog.js';
import { PlimsollError } from './errors.js';
import { longestSide, norm, scaled, subtract } from './vectors.js';

/**
 * Lengths are in mesh axes, before scaling.
 * @typedef {object} Weight
 * @property {number} mass
 * @property {ArrayLike<number>} center
 * @property {number[][]} gyration The inertia about that centre, over the mass.
 */

/** @param {import('./body.js').Spec} spec @returns {Weight} */
export function massOf({ mesh, scale = 1, mass, material, density = 0, centerOfMass, gyradii }) {
  const named = MATERIALS[/** @type {keyof typeof MATERIALS} */ (material)];
  const size = longestSide(mesh.bounds);
  /** @type {(name: string, length: number) => void} */
  const limit = (name, length) => {
    if (length <= 100 * size) return;
    const message = `body.${name} reaches ${length} m from a mesh ${size} m long. It is in mesh axes, after units and length.`;
    throw new PlimsollError('invalid-value', message);
  };
  if (centerOfMass) limit('centerOfMass', norm(subtract(centerOfMass, mesh.centroid)));
  if (gyradii) limit('gyradii', norm(gyradii));
  return {
    mass: mass ?? (named?.density ?? density) * mesh.volume * scale * scale * scale,
    center: centerOfMass ?? mesh.centroid,
    gyration: mesh.inertia.map((row, i) =>
      gyradii
        ? row.map((_, j) => (i === j ? gyradii[i] * gyradii[i] : 0))
        : scaled(row, 1 / mesh.volume),
    ),
  };
}
