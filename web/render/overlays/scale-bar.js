// The tank's scale bar.
import { lengthText, lengthUnit, roundStep } from '../../locale/index.js';

/**
 * At the middle of the front wall's foot, clear of the playback buttons, in the page's own text colour.
 * @param {import('./pen.js').Pen} pen @param {import('./pen.js').Project} project
 * @param {ReturnType<typeof import('../tank.js').tankOf>} tank @param {number[]} eye
 * @param {import('../../locale/index.js').Units} units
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
