// The limits on a body that depend on its mesh, and so cannot be declared in the schema.
import { PlimsollError } from '../errors.js';
import { longestSide, norm, subtract } from '../vectors.js';

/** The sizes, in metres, over which single precision is good for the loads. */
const SIZES = [1e-5, 1e6];
/** How many of its own lengths from a mesh its weight may lie. */
const FURTHEST = 100;

/** @param {import('../body.js').Spec} spec */
export function checkAgainstMesh({ mesh, scale = 1, centerOfMass, gyradii, ballast = [] }) {
  const { bounds, centroid } = mesh;
  const size = longestSide(bounds);
  if (size * scale < SIZES[0] || size * scale > SIZES[1]) {
    const message = `At this scale the body is ${size * scale} m long. It must be from ${SIZES.join(' to ')} m.`;
    throw new PlimsollError('invalid-value', message);
  }
  /** @type {(name: string, length: number) => void} */
  const limit = (name, length) => {
    if (length <= FURTHEST * size) return;
    const message = `body.${name} reaches ${length} m from a mesh ${size} m long. It is in mesh axes, after units and length.`;
    throw new PlimsollError('invalid-value', message);
  };
  if (centerOfMass) limit('centerOfMass', norm(subtract(centerOfMass, centroid)));
  if (gyradii) limit('gyradii', norm(gyradii));
  ballast.forEach(({ position }, i) =>
    limit(`ballast[${i}].position`, norm(subtract(position, centroid))),
  );
}

/** @param {import('../api.js').Contents[]} hollows @param {number[]} capacities */
export function checkContents(hollows, capacities) {
  if (hollows.slice(capacities.length).every(({ water }) => !water)) return;
  const message = `body.hollows lists ${hollows.length}, and this body has ${capacities.length}. They are in the order of mesh.hollows.`;
  throw new PlimsollError('invalid-value', message);
}
