// The overlay that looks through a hull, at the air and the water in its hollows.
import { placedPoint } from './gauges.js';
import { strokeRimmed } from './pen.js';

const [AIR, WATER, WALL] = ['#f4f8fb', '#2c7fcb', '#b4562a'];

/** The part of a polygon that is under a level. @param {number[][]} corners @param {number} level */
const under = (corners, level) =>
  corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const share = (level - from[1]) / (to[1] - from[1]);
    const crossing = from.map((part, axis) => part + share * (to[axis] - part));
    return [...(from[1] <= level ? [from] : []), ...(share > 0 && share < 1 ? [crossing] : [])];
  });

/** @param {import('./pen.js').Pen} pen @param {import('./pen.js').Project} project @param {import('../frame.js').Placed} placed @param {number[]} levels Of the water in each. */
export function drawHollows(pen, project, placed, levels) {
  placed.model.hollows.forEach(({ positions, indices }, i) => {
    const corner = (/** @type {number} */ at) =>
      placedPoint(placed, positions.slice(3 * indices[at], 3 * indices[at] + 3));
    const triangles = Array.from({ length: indices.length / 3 }, (_, t) =>
      [0, 1, 2].map((n) => corner(3 * t + n)),
    );

    for (const [color, level] of /** @type {const} */ ([
      [AIR, Infinity],
      [WATER, levels[i]],
    ])) {
      pen.beginPath();
      for (const triangle of triangles) {
        const seen = under(triangle, level)
          .map(project)
          .filter((at) => at !== undefined);
        const [a, b, c] = seen;
        if (!c) continue;
        // Wound one way, they all add up to one outline.
        if ((b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0])) seen.reverse();
        pen.moveTo(seen[0][0], seen[0][1]);
        for (const [x, y] of [...seen, seen[0]]) pen.lineTo(x, y);
      }
      // The fill covers every edge but the outline's outer half.
      if (color === AIR) strokeRimmed(pen, WALL, 2);
      pen.fillStyle = color;
      pen.fill();
    }
  });
}
