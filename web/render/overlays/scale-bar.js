// The tank's scale bar.
import { lengthUnit, roundStep } from '../../locale/index.js';
import { label, strokeRimmed } from './pen.js';
import { shiftClear } from './room.js';

/**
 * Under the middle of the front wall's foot, in the page's own text colour. Where there is no room
 * there, it is on the wall.
 * @param {import('./pen.js').Pen} pen @param {import('./pen.js').Project} project
 * @param {ReturnType<typeof import('../tank.js').tankOf>} tank @param {number[]} eye
 * @param {import('./gauges.js').Reader} reader @param {import('./room.js').Box[]} taken
 */
export function drawScaleBar(pen, project, { low, high }, eye, { units, words }, taken) {
  const least = (high[0] - low[0]) / 9;
  const one = lengthUnit(least, units);
  const length = one * roundStep(least / one);
  const front = eye[2] > low[2] ? high[2] : low[2];
  const ends = [-length, length].map((along) =>
    project([(low[0] + high[0] + along) / 2, low[1], front]),
  );
  if (!ends[0] || !ends[1]) return;
  const [[x0, y0], [x1, y1]] = /** @type {number[][]} */ (ends);
  const text = words.lengthText(length, units, least);
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
  const half = Math.max(Math.abs(x1 - x0), pen.measureText(text).width) / 2 + 2;
  const box = {
    left: x - half,
    right: x + half,
    top: Math.min(y0, y1) + 4,
    bottom: Math.max(y + 28, y0 + 12, y1 + 12),
  };
  const rise = -shiftClear(box, taken, -1);
  pen.save();
  pen.translate(0, -rise);
  pen.textAlign = 'center';
  pen.beginPath();
  for (const [across, down] of [
    [x0, y0 + 5],
    [x0, y0 + 10],
    [x1, y1 + 10],
    [x1, y1 + 5],
  ])
    pen.lineTo(across, down);
  if (rise > 4) {
    strokeRimmed(pen, '#ffffff', 1.5);
    label(pen, text, x, y + 21, '#ffffff');
  } else {
    pen.strokeStyle = pen.fillStyle = getComputedStyle(pen.canvas).color;
    pen.lineWidth = 1.5;
    pen.stroke();
    pen.fillText(text, x, y + 21);
  }
  pen.restore();
}
