// What lies about a bench: a scale's display, the blocks' names, a ruler and a pressure gauge.
import { lengthUnit, roundStep, shownUnit } from '../../locale/index.js';
import { add, subtract } from '../../sim/index.js';
import { label, strokeRimmed } from './pen.js';

/** @typedef {import('./pen.js').Pen} Pen */

const [INK, DIGITS, WOOD, GAUGE] = ['#0c2233', '#b8ffc9', 'rgb(255 226 122 / 0.7)', '#ff9d7a'];
/** In CSS pixels: a line of a display, and the width of a ruler that stands and of one that lies. */
const [LINE, STANDING, LYING] = [14, 42, 28];

/** @param {Pen} pen @param {number} x Its middle. @param {number} top @param {string[]} texts @param {string} color */
function drawDisplay(pen, x, top, texts, color) {
  const width = Math.max(44, ...texts.map((text) => pen.measureText(text).width + 10));
  pen.beginPath();
  pen.roundRect(x - width / 2, top, width, LINE * texts.length + 5, 4);
  Object.assign(pen, { fillStyle: INK, strokeStyle: '#8fa3b0', lineWidth: 1, textAlign: 'center' });
  pen.fill();
  pen.stroke();
  pen.fillStyle = color;
  texts.forEach((text, i) => pen.fillText(text, x, top + 3 + LINE * (i + 0.5)));
}

/** Under the middle of a plate's front edge. @param {Pen} pen @param {number[] | undefined} at @param {string[]} texts */
export const drawBalance = (pen, at, texts) =>
  at && drawDisplay(pen, at[0], at[1] + 3, texts, DIGITS);

/** Each is over its body, and higher if another is in the way. @param {Pen} pen @param {{ name: string, chosen: boolean, at?: number[] }[]} bodies */
export function drawNames(pen, bodies) {
  /** @type {number[][]} */
  const taken = [];
  pen.textAlign = 'center';
  for (const { name, chosen, at } of bodies) {
    if (!at || !name) continue;
    const half = pen.measureText(name).width / 2 + 2;
    const x = Math.max(half, at[0]);
    let y = at[1] - 12;
    while (taken.some(([x0, y0, w]) => Math.abs(x - x0) < half + w && Math.abs(y - y0) < 12))
      y -= 13;
    taken.push([x, y, half]);
    label(pen, name, x, y, chosen ? '#ffd84d' : '#ffffff');
  }
}

/** It reads at its tip. @param {Pen} pen @param {number[] | undefined} at @param {string[]} texts */
export function drawPressureGauge(pen, at, texts) {
  if (!at) return;
  const [x, y] = at;
  pen.beginPath();
  pen.moveTo(x, y - 22);
  pen.lineTo(x, y - 4);
  pen.arc(x, y, 4, -Math.PI / 2, 1.5 * Math.PI);
  strokeRimmed(pen, GAUGE, 2);
  drawDisplay(pen, x, y - 27 - LINE * texts.length, texts, GAUGE);
}

/**
 * Its marks are on the line between its ends, and it is clear enough to read through.
 * @param {Pen} pen @param {import('./pen.js').Project} project @param {number[][]} ends @param {number} length
 * @param {import('./gauges.js').Reader} reader
 */
export function drawRule(pen, project, [zero, end], length, { units, words }) {
  const [from, to] = [project(zero), project(end)];
  const pixels = from && to ? Math.hypot(to[0] - from[0], to[1] - from[1]) : 0;
  if (!from || !to || pixels < 4) return;
  const lies = zero[1] === end[1];
  const [dx, dy] = lies ? [0, LYING] : [STANDING, 0];
  pen.beginPath();
  for (const [x, y] of [from, to, [to[0] + dx, to[1] + dy], [from[0] + dx, from[1] + dy]])
    pen.lineTo(x, y);
  pen.closePath();
  Object.assign(pen, { fillStyle: WOOD, strokeStyle: INK, lineWidth: 1 });
  pen.fill();
  const [name, one] =
    units === 'us' && lengthUnit(length, units) > 0.1
      ? shownUnit('m', units)
      : shownUnit('m', units, length <= 0.5);
  const step = one * roundStep(((length / one) * (lies ? 34 : 20)) / pixels);
  const parts = [10, 5, 2, 1].find((count) => (pixels * step) / length / count >= 3) ?? 1;
  Object.assign(pen, { fillStyle: INK, font: '600 10px system-ui, sans-serif' });
  for (let i = 0; i * step <= (1 + 1e-9) * length * parts; i++) {
    const share = (i * step) / parts / length;
    const [x, y] = project(add(zero, subtract(end, zero), share)) ?? from;
    const tick = i % parts === 0 ? 10 : (2 * i) % parts === 0 ? 7 : 4;
    pen.moveTo(x, y);
    pen.lineTo(lies ? x : x + tick, lies ? y + tick : y);
    if (i % parts !== 0) continue;
    // Zero gives the unit, and the figures at the ends keep on the ruler.
    const text = i === 0 ? name : words.rounded((i * step) / parts / one);
    const inward = i === 0 ? 1 : share > 0.97 ? -1 : 0;
    pen.textAlign = !lies || inward > 0 ? 'start' : inward < 0 ? 'end' : 'center';
    pen.fillText(text, lies ? x + 2 * inward : x + 13, lies ? y + 19 : y - 6 * inward);
  }
  pen.stroke();
  pen.font = '600 12px system-ui, sans-serif';
}
