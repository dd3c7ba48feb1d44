// The loops round the openings of a surface.
import { cross, norm, subtract } from '../vectors.js';

/** @typedef {import('../api.js').Mesh['hull']} Surface */
/** @typedef {import('../api.js').Vector} Vector */
/** @typedef {{ vertices: number[], points: Vector[], centre: Vector, area: Vector }} Loop */

const MOST_RIMS = 8;
const [FEWEST_POINTS, MOST_POINTS] = [24, 64];
/** Thinning is quadratic, so a longer loop is first sampled down to this. */
const MOST_TO_THIN = 1024;

/** @type {(positions: ArrayLike<number>, v: number) => Vector} */
export const pointAt = (positions, v) => [
  positions[3 * v],
  positions[3 * v + 1],
  positions[3 * v + 2],
];

/** @param {ArrayLike<number>} positions @param {number[]} vertices @returns {Loop} */
function measure(positions, vertices) {
  const points = vertices.map((v) => pointAt(positions, v));
  /** @type {Vector[]} */
  const [centre, area] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  let perimeter = 0;
  points.forEach((point, i) => {
    const [a, b] = [point, points[(i + 1) % points.length]].map((p) => subtract(p, points[0]));
    const length = norm(subtract(a, b));
    perimeter += length;
    cross(a, b).forEach((twice, axis) => {
      area[axis] += twice / 2;
      centre[axis] += (length * (a[axis] + b[axis])) / 2;
    });
  });
  for (const axis of [0, 1, 2]) centre[axis] = points[0][axis] + centre[axis] / (perimeter || 1);
  return { vertices, points, centre, area };
}

/**
 * The boundary of some triangles, the largest loop first. Each runs the way that they do.
 * @param {ArrayLike<number>} positions
 * @param {ArrayLike<number>} indices
 */
export function loopsOf(positions, indices) {
  /** The far ends of the edges from each vertex that none runs back along. @type {Map<number, number[]>} */
  const leaving = new Map();
  for (let c = 0; c < indices.length; c++) {
    const [from, to] = [indices[c], indices[c % 3 === 2 ? c - 2 : c + 1]];
    const back = leaving.get(to)?.lastIndexOf(from) ?? -1;
    if (back >= 0) leaving.get(to)?.splice(back, 1);
    else if (!leaving.get(from)?.push(to)) leaving.set(from, [to]);
  }
  const loops = [];
  for (const start of leaving.keys()) {
    const path = [start];
    const places = new Map([[start, 0]]);
    for (let v = leaving.get(start)?.pop(); v !== undefined; v = leaving.get(v)?.pop()) {
      const place = places.get(v);
      if (place === undefined) {
        places.set(v, path.push(v) - 1);
        continue;
      }
      const rest = path.splice(place + 1);
      for (const passed of rest) places.delete(passed);
      if (rest.length > 1) loops.push(measure(positions, [v, ...rest]));
    }
  }
  return loops.sort((a, b) => norm(b.area) - norm(a.area));
}

/** @param {number[]} values */
const placeOfLeast = (values) => values.indexOf(Math.min(...values));

/** Drops the points that matter least (Visvalingam and Whyatt, 1993), or splits the longest edges. @param {Loop} loop */
function resample(loop) {
  const stride = Math.ceil(loop.points.length / MOST_TO_THIN);
  const points = loop.points.filter((_, i) => i % stride === 0);
  /** @param {number} i */
  const edge = (i) => subtract(points[(i + 1) % points.length], points[i % points.length]);
  /** @param {number} i */
  const corner = (i) => norm(cross(edge(i + points.length - 1), edge(i)));
  const corners = points.map((_, i) => corner(i));
  while (points.length > MOST_POINTS) {
    const i = placeOfLeast(corners);
    for (const list of [points, corners]) list.splice(i, 1);
    for (const next of [i + points.length - 1, i]) corners[next % points.length] = corner(next);
  }
  while (points.length < FEWEST_POINTS) {
    const i = placeOfLeast(points.map((_, at) => -norm(edge(at))));
    const middle = edge(i).map((step, axis) => points[i][axis] + step / 2);
    points.splice(i + 1, 0, /** @type {Vector} */ (middle));
  }
  return Float64Array.from(points.flat());
}

/** @param {Loop[]} loops The largest first. */
export const rimsOf = (loops) => loops.slice(0, MOST_RIMS).map(resample);
