// Transforms as 16 numbers, by columns.
import { cross, dot } from '../vectors.js';

export const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** `b`, and then `a`. @param {ArrayLike<number>} a @param {ArrayLike<number>} b */
export function product(a, b) {
  const out = IDENTITY.slice();
  for (let column = 0; column < 16; column += 4) {
    for (let row = 0; row < 4; row++) {
      let sum = 0;
      for (let k = 0; k < 4; k++) sum += a[4 * k + row] * b[column + k];
      out[column + row] = sum;
    }
  }
  return out;
}

/** Whether it turns a surface inside out. @param {number[]} matrix */
export const mirrors = (matrix) => dot(matrix, cross(matrix.slice(4), matrix.slice(8))) < 0;

/** Transforms the point at `from` in one list into `to` in another. @param {number[]} m @param {ArrayLike<number>} points @param {number} from @param {Float64Array} out @param {number} to */
export function movePoint(m, points, from, out, to) {
  const [x, y, z] = [points[from], points[from + 1], points[from + 2]];
  for (let i = 0; i < 3; i++) out[to + i] = m[i] * x + m[4 + i] * y + m[8 + i] * z + m[12 + i];
}
