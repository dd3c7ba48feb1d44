// Checks that an outline is a simple polygon.
import { refusal } from '../errors.js';

/** Twice the area of a triangle, positive when it is anticlockwise. @type {(a: number[], b: number[], c: number[]) => number} */
const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/**
 * Anticlockwise, without repeated points or those in line with their neighbours.
 * @param {number[][]} given @param {import('../errors.js').Path} [path] Its name in an error.
 */
export function tidyOutline(given, path = 'outline') {
  const points = [...given];
  const at = (/** @type {number} */ i) => points[(i + points.length) % points.length];
  for (let i = 0; i < points.length; i++) {
    if (turn(at(i - 1), at(i), at(i + 1)) !== 0) continue;
    points.splice(i, 1);
    i = -1;
  }
  if (points.length < 3) throw refusal('flat-outline', { path });
  /** @type {(i: number, j: number) => boolean} */
  const straddles = (i, j) =>
    turn(at(i), at(i + 1), at(j)) * turn(at(i), at(i + 1), at(j + 1)) <= 0;
  for (let i = 0; i < points.length; i++) {
    for (let j = i + 2; j < points.length - Number(i === 0); j++) {
      const near = [0, 1].every((axis) => {
        const [a, b, c, d] = [i, i + 1, j, j + 1].map((n) => at(n)[axis]);
        return Math.max(a, b) >= Math.min(c, d) && Math.max(c, d) >= Math.min(a, b);
      });
      if (near && straddles(i, j) && straddles(j, i))
        throw refusal('crossed-outline', { path, corners: [at(i), at(j)] });
    }
  }
  const area = points.reduce((sum, point, i) => sum + turn(points[0], point, at(i + 1)), 0);
  return area > 0 ? points : points.reverse();
}
