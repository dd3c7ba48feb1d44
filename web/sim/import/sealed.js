// The parts of a hull that no water can reach: sealed cavities, and whatever lies in them.
import { cross, dot, subtract } from '../vectors.js';
import { pointAt } from './rims.js';

/** @typedef {import('./rims.js').Surface} Surface */

/** The triangles of each connected piece. @param {Surface} surface */
function shellsOf({ positions, indices }) {
  const parents = Uint32Array.from({ length: positions.length / 3 }, (_, i) => i);
  /** @param {number} v */
  function root(v) {
    while (parents[v] !== v) v = parents[v] = parents[parents[v]];
    return v;
  }
  indices.forEach((v, c) => (parents[root(v)] = root(indices[c - (c % 3)])));
  /** @type {Map<number, number[]>} */
  const shells = new Map();
  for (let t = 0; t < indices.length / 3; t++) {
    const key = root(indices[3 * t]);
    (shells.get(key) ?? shells.set(key, []).get(key))?.push(t);
  }
  return [...shells.values()];
}

/** @param {Surface} hull @returns {number[]} Triangles. */
export function sealedTriangles(hull) {
  const shells = shellsOf(hull);
  if (shells.length < 2) return [];
  /** @type {(t: number, origin: ArrayLike<number>) => number[][]} */
  const corners = (t, origin) =>
    pointAt(hull.indices, t).map((v) => subtract(pointAt(hull.positions, v), origin));
  const pointOf = (/** @type {number[]} */ shell) => corners(shell[0], [0, 0, 0])[0];
  const cavities = shells.filter((shell) => {
    const origin = pointOf(shell);
    const volumes = shell.map((t) => corners(t, origin)).map(([a, b, c]) => dot(a, cross(b, c)));
    return volumes.reduce((sum, volume) => sum + volume) < 0;
  });
  // A direction that a modelled edge is unlikely to lie across.
  const ray = [0.3183, 0.9189, 0.2357];
  /** @type {(cavity: number[], point: number[]) => boolean} */
  const holds = (cavity, point) =>
    cavity.filter((t) => {
      const [a, b, c] = corners(t, point);
      const side = dot(a, cross(b, c));
      return [cross(a, b), cross(b, c), cross(c, a)].every((n) => side * dot(n, ray) > 0);
    }).length %
      2 ===
    1;
  return shells
    .filter((shell) => cavities.some((cavity) => cavity === shell || holds(cavity, pointOf(shell))))
    .flat();
}
