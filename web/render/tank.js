// The cutaway tank: a block of the sea round the camera's target, and its scale bar.
import { lengthText, lengthUnit } from './gauges.js';
import { SPREAD } from './lens.js';
import { roundStep } from './pen.js';

/**
 * Its corners in the world. It is as large as the picture allows.
 * @param {import('./lens.js').Orbit} orbit
 * @param {{ reach: number, depth: number }} sea
 * @param {number} aspect
 * @param {boolean} side
 * @param {{ position: number[], radius: number }[]} bodies
 */
export function tankOf({ target: [x, y, z], distance }, { reach, depth }, aspect, side, bodies) {
  const tall = SPREAD * distance * Math.max(1, 1 / aspect);
  const long = (side ? 0.94 : 0.66) * Math.min(side ? 9 : 1.9, aspect) * tall;
  const wide = 0.62 * SPREAD * distance;
  // Seen square on, a body that the front wall cut would vanish, since the cut has no face.
  const front = bodies.reduce(
    (most, { position, radius }) =>
      side && Math.abs(position[2] - z) < radius + wide
        ? Math.max(most, position[2] + radius)
        : most,
    z + wide,
  );
  const floor = Math.min(y - (side ? 0.78 : 0.34) * tall, -0.15 * tall);
  // A bed that is nearly within reach is worth a deeper tank.
  const bed = -depth - 0.06 * tall;
  return {
    low: [x - long, bed > (side ? 1 : 1.35) * floor ? bed : floor, z - wide],
    high: [x + long, reach + 0.02 * tall, front],
  };
}

/**
 * At the middle of the front wall's foot, clear of the playback buttons, in the page's own text colour.
 * @param {import('./pen.js').Pen} pen @param {import('./pen.js').Project} project
 * @param {ReturnType<typeof tankOf>} tank @param {number[]} eye
 * @param {import('./measures.js').Units} units
 */
export function drawScaleBar(pen, project, { low, high }, eye, units) {
  const least = (high[0] - low[0]) / 9;
  const one = lengthUnit(least, units);
  const length = one * roundStep(least / one);
  const front = eye[2] > low[2] ? high[2] : low[2];
  const ends = [-length, length].map((along) =>
    project([(low[0] + high[0] + along) / 2, low[1], front]),
  );
  if (!ends[0] || !ends[1]) return;
  const [[x0, y0], [x1, y1]] = /** @type {number[][]} */ (ends);
  pen.strokeStyle = pen.fillStyle = getComputedStyle(pen.canvas).color;
  pen.lineWidth = 1.5;
  pen.stroke(new Path2D(`M${x0} ${y0 + 5}v5L${x1} ${y1 + 10}v-5`));
  pen.textAlign = 'center';
  const text = lengthText(length, units, least);
  pen.fillText(text, (x0 + x1) / 2, (y0 + y1) / 2 + 21);
  pen.textAlign = 'start';
}
