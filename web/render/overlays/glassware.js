// A tank's glass, its graduated side, and the measuring jug.
import { drawGraduated } from './gauges.js';
import { label } from './pen.js';

/** @typedef {import('./pen.js').Pen} Pen */
/** @typedef {import('./pen.js').Project} Project */
/** @typedef {import('../frame.js').Frame} Frame */
/** @typedef {import('../vessel.js').Vessel} Vessel */
/** @typedef {import('./gauges.js').Reader} Reader */

const [GLASS, EDGE, WATER] = [
  'rgb(150 200 220 / 0.13)',
  'rgb(110 160 182 / 0.9)',
  'rgb(40 140 190 / 0.8)',
];

/** @param {Pen} pen @param {(number[] | undefined)[]} points @param {string} fill @param {string} [edge] */
function shape(pen, points, fill, edge) {
  pen.beginPath();
  for (const at of points) if (at) pen.lineTo(at[0], at[1]);
  pen.closePath();
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 1.5 });
  pen.fill();
  if (edge) pen.stroke();
}

/** @param {Pen} pen @param {Project} project @param {Frame['lens']} lens @param {Vessel} vessel @param {NonNullable<Frame['jug']>} jug @param {Reader} reader */
function drawJug(pen, project, lens, { half, floor, top, reading }, jug, { units, words }) {
  const [{ capacity }, { spilled }] = [jug, reading];
  const heightOf = (/** @type {number} */ volume) =>
    floor + (0.9 * (jug.top - floor) * volume) / capacity;
  const [cos, , sin] = lens.right;
  /** Round from the right, in half turns. The first half is the far one. @type {(y: number, from: number, to: number) => (number[] | undefined)[]} */
  const arc = (y, from, to) =>
    Array.from({ length: 25 }, (_, i) => {
      const [a, b] = [Math.cos, Math.sin].map(
        (part) => jug.radius * part(Math.PI * (from + ((to - from) * i) / 24)),
      );
      return project([jug.x + a * cos + b * sin, y, a * sin - b * cos]);
    });
  const level = heightOf(spilled);
  if (spilled > 0) {
    shape(pen, [...arc(floor, 1, 2), ...arc(level, 0, 1)], WATER);
    shape(pen, arc(level, 0, 2), 'rgb(150 210 235 / 0.6)');
  }

  const [lip, bore] = [[jug.x - 0.3 * jug.radius, top - 0.1 * (top - floor)], 0.12 * jug.radius];
  /** @type {(corners: number[][]) => (number[] | undefined)[]} */
  const upright = (corners) => corners.map(([x, y]) => project([x, y, 0]));
  if (jug.filling)
    shape(
      pen,
      upright([
        [half[0], top],
        [lip[0] + bore, lip[1]],
        [lip[0] + bore, level],
        [lip[0], level],
        [lip[0], lip[1] - bore],
        [half[0], top - bore],
      ]),
      WATER,
    );
  shape(
    pen,
    upright([[half[0], top], lip, [lip[0], lip[1] - 2 * bore], [half[0], top - 3 * bore]]),
    GLASS,
    EDGE,
  );
  shape(pen, [...arc(floor, 1, 2), ...arc(jug.top, 0, 1)], GLASS, EDGE);
  shape(pen, arc(jug.top, 0, 2), GLASS, EDGE);
  for (let i = 1; i <= 10; i++) {
    const marks = arc(heightOf((i * capacity) / 10), i % 5 ? 1.88 : 1.72, 2);
    shape(pen, [...marks, ...marks.toReversed()], GLASS, EDGE);
  }
  const [foot, full] = [arc(floor, 1.5, 1.5)[0], arc(heightOf(capacity), 0, 0)[0]];
  if (!foot || !full) return;
  pen.fillStyle = getComputedStyle(pen.canvas).color;
  pen.fillText(words.volumeText(capacity, units), full[0] + 5, full[1]);
  pen.textAlign = 'center';
  pen.fillText(words.volumeText(spilled, units), foot[0], foot[1] + 13);
  pen.textAlign = 'start';
}

/** @param {Pen} pen @param {Project} project @param {Frame} frame @param {Vessel} vessel @param {Reader} reader */
export function drawGlassware(pen, project, { lens, jug }, vessel, reader) {
  const { half, floor, top, level } = vessel;
  const { units, words } = reader;
  /** What is further off than the water goes behind what has been drawn. @param {boolean} near */
  const face = (near) => (pen.globalCompositeOperation = near ? 'source-over' : 'destination-over');
  const corners = [
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
  ].map(([x, z]) => [x * half[0], z * half[1]]);
  corners.forEach(([x0, z0], i) => {
    const [x1, z1] = corners[(i + 1) % 4];
    face((z0 - z1) * (lens.eye[0] - x0) + (x1 - x0) * (lens.eye[2] - z0) > 0);
    shape(
      pen,
      [
        [x0, floor, z0],
        [x1, floor, z1],
        [x1, top, z1],
        [x0, top, z0],
      ].map(project),
      GLASS,
      EDGE,
    );
  });
  face(lens.eye[0] > half[0] || Math.abs(lens.right[2]) < 0.3);
  if (jug) drawJug(pen, project, lens, vessel, jug, reader);
  face(true);

  const side = Math.sign(lens.eye[2]) || 1;
  const at = (/** @type {number} */ y) => project([side * half[0], y, side * half[1]]);
  const gauge = project([-side * half[0], level, side * half[1]]);
  const shown = vessel.reading.level;
  const text = (shown > 0 ? '+' : '') + words.lengthText(shown, units);
  const [x, y] = gauge ? [gauge[0] + 6, gauge[1] + 12] : [-Infinity, 0];
  const right = x + pen.measureText(text).width + 4;
  // In a narrow tank, the level takes the place of the graduation's label that it would cover.
  drawGraduated(
    pen,
    at,
    floor,
    top,
    '#ffffff',
    reader,
    -1,
    (left, height) => left < right && Math.abs(height - y) < 14,
  );
  if (gauge) label(pen, text, x, y, '#ffd84d');
}
