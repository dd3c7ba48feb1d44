// Vector arithmetic on plain arrays. It uses no trigonometry, whose last bits differ between
// JavaScript engines, so it may feed the simulation.

/** @typedef {import('./api.js').Vector} Vector */
/** @typedef {ArrayLike<number>} Numbers */

/** @type {(a: Numbers, b: Numbers, factor?: number) => Vector} a + factor × b */
export const add = (a, b, factor = 1) => [
  a[0] + factor * b[0],
  a[1] + factor * b[1],
  a[2] + factor * b[2],
];
/** @type {(a: Numbers, b: Numbers) => Vector} */
export const subtract = (a, b) => add(a, b, -1);
/** @type {(a: Numbers, factor: number) => Vector} */
export const scaled = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
/** @type {(a: Numbers, b: Numbers) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Numbers, b: Numbers) => Vector} */
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
/** @type {(a: Numbers) => number} */
export const norm = (a) => Math.sqrt(dot(a, a));
/** @type {(a: Numbers) => Vector} */
export const unit = (a) => scaled(a, 1 / (norm(a) || 1));
/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** Turns a vector by a quaternion of any length. @param {Numbers} q @param {Numbers} v */
export function rotate(q, v) {
  const twice = scaled(cross(q, v), 2 / (dot(q, q) + q[3] * q[3]));
  return add(add(v, twice, q[3]), cross(q, twice));
}

/** @type {(q: Numbers) => import('./api.js').Quaternion} */
export const inverseRotation = (q) => [-q[0], -q[1], -q[2], q[3]];

/**
 * The matrix that scales and turns about `pivot`, and puts the pivot at `position`.
 * @param {Numbers} position @param {Numbers} rotation @param {number} scale @param {Numbers} pivot
 */
export function placement(position, rotation, scale, pivot) {
  const x = rotate(rotation, [scale, 0, 0]);
  const y = rotate(rotation, [0, scale, 0]);
  const z = rotate(rotation, [0, 0, scale]);
  const at = add(position, rotate(rotation, pivot), -scale);
  return [x[0], x[1], x[2], 0, y[0], y[1], y[2], 0, z[0], z[1], z[2], 0, at[0], at[1], at[2], 1];
}

/** @param {Numbers} m Column-major. @param {Numbers} p @returns {Vector} */
export function transform(m, p) {
  const row = (/** @type {number} */ i) =>
    m[i] * p[0] + m[4 + i] * p[1] + m[8 + i] * p[2] + m[12 + i];
  return [row(0), row(1), row(2)];
}

/** @param {readonly [Numbers, Numbers]} bounds */
export const longestSide = ([low, high]) => Math.max(...subtract(high, low));
