// A body's size and attitude, as its mesh and pose give them.
import { specOf } from '../inspect.js';
import { inverseRotation, longestSide, norm, rotate, subtract } from '../vectors.js';

/** @typedef {import('../body.js').Body} Body */

/** In a degree. */
export const RADIANS = Math.PI / 180;

/** From -180 to 180. @param {number} degrees */
export const wrapped = (degrees) => degrees - 360 * Math.round(degrees / 360);

/** As `air.wind`, from so many degrees to the left of +X. @param {number} speed @param {number} angle @returns {[number, number]} */
export const windFrom = (speed, angle) => [
  -speed * Math.cos(angle * RADIANS),
  speed * Math.sin(angle * RADIANS),
];

/** By spec, which any change to a body replaces. @type {WeakMap<object, { radius: number, pivot: number[] }>} */
const extents = new WeakMap();

/** Its radius, and its centre of mass from its centroid in mesh units. @param {Body} body */
export function extentOf(body) {
  let extent = extents.get(specOf(body));
  if (!extent) {
    const { mesh, scale, centerOfMass } = body;
    const [low, high] = mesh.bounds;
    const reach = centerOfMass.map((middle, i) => Math.max(middle - low[i], high[i] - middle));
    extent = { radius: scale * norm(reach), pivot: subtract(centerOfMass, mesh.centroid) };
    extents.set(specOf(body), extent);
  }
  return extent;
}

/** About its centre of mass. @param {Body} body */
export const radiusOf = (body) => extentOf(body).radius;

/** The longest side of its bounds, in metres. @param {Body} body */
export const sizeOf = (body) => body.scale * longestSide(body.mesh.bounds);

/** Of its solid, in m³. @param {Body} body */
export const volumeOf = ({ mesh, scale }) => mesh.volume * scale ** 3;

/** The most that it can displace, with the air that it holds, in m³. @param {Body} body */
export const capacityOf = ({ mesh, scale }) =>
  mesh.hollows.reduce((sum, { volume }) => sum + volume, mesh.volume) * scale ** 3;

/** Which way is up, in mesh axes. @param {ArrayLike<number>} rotation */
export const upIn = (rotation) => rotate(inverseRotation(rotation), [0, 1, 0]);
