// Checks on a closed surface, written without the code under test.
import { triples } from './meshes.js';

/** Whether every edge is run along as often one way as the other. */
export function isClosed({ indices }) {
  const net = new Map();
  for (const corners of triples(indices)) {
    corners.forEach((a, i) => {
      const b = corners[(i + 1) % 3];
      const key = Math.min(a, b) * 2 ** 26 + Math.max(a, b);
      net.set(key, (net.get(key) ?? 0) + Math.sign(a - b));
    });
  }
  return [...net.values()].every((count) => count === 0);
}

/** Clips each triangle, and sums tetrahedra from a point on the cutting plane. */
export function volumeBelow({ positions, indices }, axis, level) {
  const apex = [positions[0], positions[1], positions[2]].with(axis, level);
  let volume = 0;
  for (let t = 0; t < indices.length; t += 3) {
    const corners = [0, 1, 2].map((i) =>
      apex.map((origin, k) => positions[3 * indices[t + i] + k] - origin),
    );
    const kept = corners.flatMap((p, i) => {
      const q = corners[(i + 1) % 3];
      const share = p[axis] / (p[axis] - q[axis]);
      return [
        ...(p[axis] < 0 ? [p] : []),
        ...(p[axis] < 0 !== q[axis] < 0 ? [p.map((v, k) => v + share * (q[k] - v))] : []),
      ];
    });
    for (let i = 2; i < kept.length; i++) {
      const [a, b, c] = [kept[0], kept[i - 1], kept[i]];
      volume +=
        a.reduce(
          (sum, v, k) =>
            sum + v * (b[(k + 1) % 3] * c[(k + 2) % 3] - b[(k + 2) % 3] * c[(k + 1) % 3]),
          0,
        ) / 6;
    }
  }
  return volume;
}

/** The hull's worst error at five drafts on each axis, as a share of the volume. */
export function draftError({ hull, bounds: [low, high], volume }, full) {
  const errors = [0, 1, 2].flatMap((axis) =>
    [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => {
      const level = low[axis] + share * (high[axis] - low[axis]);
      return Math.abs(volumeBelow(hull, axis, level) - volumeBelow(full, axis, level));
    }),
  );
  return Math.max(...errors) / volume;
}
