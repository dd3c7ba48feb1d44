// The overlay that looks through a hull, at the air and the water in its hollows.
import { floodsOf, geometryOf } from '../../sim/index.js';
import { placedPoint } from './gauges.js';

const [AIR, WATER] = ['rgb(244 250 255 / 0.8)', 'rgb(30 125 200 / 0.9)'];

/** The part of a polygon that is under a level. @param {number[][]} corners @param {number} level */
const under = (corners, level) =>
  corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const share = (level - from[1]) / (to[1] - from[1]);
    const crossing = from.map((part, axis) => part + share * (to[axis] - part));
    return [...(from[1] <= level ? [from] : []), ...(share > 0 && share < 1 ? [crossing] : [])];
  });

/** @param {import('./pen.js').Pen} pen @param {import('./pen.js').Project} project @param {import('../frame.js').Placed} placed */
export function drawHollows(pen, project, placed) {
  const floods = floodsOf(placed.body, placed.flooded);
  geometryOf(placed.body.mesh).hollows.forEach(({ space: { positions, indices } }, i) => {
    const corner = (/** @type {number} */ at) => placedPoint(placed, positions.slice(3 * indices[at], 3 * indices[at] + 3));
    const triangles = Array.from({ length: indices.length / 3 }, (_, t) => [0, 1, 2].map((n) => corner(3 * t + n)));
    const surface = floods[i].volume > 0 ? placed.position[1] + floods[i].level : -Infinity;
    for (const [color, level] of /** @type {const} */ ([[AIR, Infinity], [WATER, surface]])) {
      pen.beginPath();
      for (const triangle of triangles) {
        const seen = under(triangle, level).map(project).filter((at) => at !== undefined);
        const [a, b, c] = seen;
        if (!c) continue;
        // Wound one way, they all add up to one outline.
        if ((b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0])) seen.reverse();
        seen.forEach(([x, y], n) => (n ? pen.lineTo(x, y) : pen.moveTo(x, y)));
      }
      pen.fillStyle = color;
      pen.fill();
    }
  });
}
