// The overlays that measure: draft marks, the ruler, the hanging scale and ballast weights.
import { lengthUnit, roundStep } from '../../locale/index.js';
import { add, rotate, subtract } from '../../sim/index.js';
import { label, strokeRimmed } from './pen.js';

/** @typedef {import('./pen.js').Pen} Pen */
/** @typedef {import('./pen.js').Project} Project */
/** @typedef {import('../frame.js').Placed} Placed */
/** @typedef {import('../../sim/index.js').PublicBody['forces']} Forces */
/** @typedef {{ units: import('../../locale/index.js').Units, words: import('../../locale/index.js').Words }} Reader */

/** The pull on the line that holds a body. @param {Forces} forces @param {Reader} reader */
export function scaleReading(forces, { units, words }) {
  // To four figures of its weight, so that rounding noise reads as zero.
  const grain = 10 ** (Math.floor(Math.log10(-forces.gravity.force[1])) - 3);
  return words.measureText(
    Math.round(forces.constraint.force[1] / grain) * grain + 0,
    'N',
    units,
    4,
  );
}

/** Where a point in mesh axes is drawn. @param {Placed} placed @param {ArrayLike<number>} point */
export const placedPoint = ({ model, position, rotation, pivot, scale }, point) =>
  add(position, rotate(rotation, subtract(point, add(model.centroid, pivot))), scale);

/**
 * A line with round heights marked along it. Its labels are as close as fit, and small marks divide
 * them as finely as can be told apart.
 * @param {Pen} pen @param {(height: number) => number[] | undefined} at
 * @param {number} low @param {number} high @param {string} color @param {Reader} reader
 * @param {1 | -1} [way] The side that the marks are on. On the left, where a tank has them, the labels are sparser.
 * @param {(left: number, y: number) => boolean} [isTaken] Whether another label is where one would begin.
 */
export function drawGraduated(pen, at, low, high, color, reader, way = 1, isTaken) {
  const { units, words } = reader;
  const [from, to] = [at(low), at(high)];
  const pixels = from && to ? Math.hypot(to[0] - from[0], to[1] - from[1]) : 0;
  if (!from || !to || pixels < 16) return;
  const one = lengthUnit(high - low, units);
  const step = one * roundStep(((high - low) / one) * Math.max((way > 0 ? 16 : 28) / pixels, 0.07));
  const small =
    [10, 5, 2, 1]
      .map((parts) => step / parts)
      .find((part) => part / (high - low) > Math.max(2.5 / pixels, 0.015)) ?? step;
  pen.textAlign = way > 0 ? 'start' : 'end';
  pen.beginPath();
  pen.moveTo(from[0], from[1]);
  pen.lineTo(to[0], to[1]);
  for (let i = Math.ceil(low / step); i * step <= high + 1e-6 * step; i++) {
    const [x, y] = at(i * step) ?? from;
    pen.moveTo(x, y);
    pen.lineTo(x + 6 * way, y);
    const text = words.lengthText(i * step + 0, units, high - low);
    if (!isTaken?.(x - 10 - pen.measureText(text).width, y))
      label(pen, text, x + 10 * way, y, color);
  }
  pen.textAlign = 'start';
  strokeRimmed(pen, color, 1.5);
  pen.beginPath();
  for (let i = Math.ceil(low / small); i * small <= high; i++) {
    const [x, y] = at(i * small) ?? from;
    pen.moveTo(x, y);
    pen.lineTo(x + 3.5 * way, y);
  }
  pen.lineWidth = 1;
  pen.stroke();
}

/** Heights over the lowest point, at both ends. @param {Pen} pen @param {Project} project @param {Placed} placed @param {Reader} reader */
export function drawDraftMarks(pen, project, placed, reader) {
  const { model, scale } = placed;
  const [low, high] = model.bounds;
  for (const x of [low[0], high[0]]) {
    const at = (/** @type {number} */ height) =>
      project(placedPoint(placed, [x, low[1] + height / scale, (low[2] + high[2]) / 2]));
    drawGraduated(pen, at, 0, scale * (high[1] - low[1]), '#ffffff', reader);
  }
}

/** Heights over still water, beside a body. @param {Pen} pen @param {Project} project @param {Placed} placed @param {number[]} right @param {Reader} reader */
export function drawRuler(pen, project, { position, radius }, right, reader) {
  const [x, y, z] = add(position, right, -1.4 * radius);
  const lefts = [y - radius, y + radius].map((height) => project([x, height, z])?.[0] ?? Infinity);
  // Beside a body that is near the picture's edge, it stays in the picture.
  const shift = Math.max(0, 8 - Math.min(...lefts));
  const at = (/** @type {number} */ height) =>
    project([x, height, z])?.map((value, i) => (i === 0 ? value + shift : value));
  drawGraduated(pen, at, y - radius, y + radius, '#ffd84d', reader);
}

/** @param {Pen} pen @param {Project} project @param {Placed} placed @param {Forces} forces @param {Reader} reader */
export function drawScale(pen, project, { position, radius }, forces, reader) {
  const [hook, dial] = [project(position), project(add(position, [0, radius, 0]))];
  if (!hook || !dial) return;
  const y = Math.min(hook[1], Math.max(24, dial[1]));
  pen.beginPath();
  pen.moveTo(hook[0], hook[1]);
  pen.lineTo(hook[0], 0);
  strokeRimmed(pen, '#ffffff', 1.5);
  pen.beginPath();
  pen.rect(hook[0] - 2, y - 9, 4, 18);
  strokeRimmed(pen, '#d9a8ff', 6);
  label(pen, scaleReading(forces, reader), hook[0] + 12, y, '#ffffff');
}

/** @param {Pen} pen @param {Project} project @param {Placed} placed @param {number} chosen @param {Reader} reader */
export function drawBallast(pen, project, placed, chosen, { units, words }) {
  placed.ballast?.forEach(({ mass, position }, i) => {
    const at = project(placedPoint(placed, position));
    if (!at) return;
    pen.beginPath();
    pen.rect(at[0] - 4, at[1] - 3, 8, 6);
    strokeRimmed(pen, i === chosen ? '#ffffff' : '#ffa94d', 8);
    label(pen, words.massText(mass, units), at[0] - 14, at[1] + 18, '#ffa94d');
  });
}
