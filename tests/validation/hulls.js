// Hulls that are built from a formula.
import { grid, inverted, mapPoints, mapTriangles, merge } from '../meshes.js';

const [STATIONS, WATERLINES] = [40, 12];

/** Its waterline is at y = 0. It is wall-sided above that, and decked. `fullness` is 0 for Wigley's own parabolas. */
export function wigleyHull({ length, beam, draft }, freeboard, fullness = 0) {
  const point = (along, y) => {
    const [u, v] = [2 * along - 1, Math.min(y, 0) / draft];
    return [(u * length) / 2, y, (beam / 2) * (1 - u * u) * (1 - v * v) * (1 + fullness * u * u)];
  };
  const side = merge(
    grid(STATIONS, WATERLINES, (along, up) => point(along, (up - 1) * draft)),
    grid(STATIONS, 1, (along, up) => point(along, up * freeboard)),
    grid(STATIONS, 1, (along, inward) =>
      point(along, freeboard).map((value, axis) => (axis === 2 ? value * (1 - inward) : value)),
    ),
  );
  // Where the keel meets the stem, a triangle lies wholly in the centre plane.
  const half = mapTriangles(side, (t) => (t.some((i) => side.positions[3 * i + 2] > 0) ? t : []));
  return merge(half, inverted(mapPoints(half, ([x, y, z]) => [x, y, 0 - z])));
}

/** Round about the x axis. */
export const spheroid = (halfLength, radius) =>
  grid(24, 20, (along, round) => {
    const [a, b] = [Math.PI * along, 2 * Math.PI * round];
    return [
      halfLength * Math.cos(a),
      radius * Math.sin(a) * Math.cos(b),
      radius * Math.sin(a) * Math.sin(b),
    ];
  });
