// The overlays that are lines and labels, drawn flat over the picture so that they stay crisp.
import { add, dot, norm, subtract } from '../../sim/index.js';
import { projected } from '../lens.js';
import { TIER_COLORS } from '../passes/bodies.js';
import { drawBallast, drawDraftMarks, drawRuler, drawScale } from './gauges.js';
import { drawGlassware } from './glassware.js';
import { drawHollows } from './hollows.js';
import { SUBMERSION_COLORS } from './hulls.js';
import { label, strokeRimmed } from './pen.js';
import { shiftClear } from './room.js';
import { drawScaleBar } from './scale-bar.js';

/** @typedef {import('./pen.js').Pen} Pen */
/** @typedef {import('./pen.js').Project} Project */
/** @typedef {import('./gauges.js').Reader} Reader */
/** @typedef {import('../frame.js').Placed} Placed */

const COLORS = {
  gravity: '#ff6b5e',
  pressure: '#6fe0ff',
  drag: '#ffd84d',
  radiation: '#8fa8ff',
  contact: '#ffa94d',
  constraint: '#d9a8ff',
  applied: '#9dff8a',
  lines: '#f4e3b2',
  joints: '#ffc400',
  air: '#ffffff',
  foils: '#5ff2c4',
  sails: '#ffb8e0',
};

/** @param {Pen} pen @param {Project} project @param {number[][]} points In pairs. @param {number[]} eye */
function drawWaterline(pen, project, points, eye) {
  for (const near of [false, true]) {
    pen.beginPath();
    for (let i = 0; i < points.length; i += 2) {
      const [dx, , dz] = subtract(points[i + 1], points[i]);
      const [from, to] = [project(points[i]), project(points[i + 1])];
      if (!from || !to || dot([dz, 0, -dx], subtract(eye, points[i])) > 0 !== near) continue;
      pen.moveTo(from[0], from[1]);
      pen.lineTo(to[0], to[1]);
    }
    pen.globalAlpha = near ? 1 : 0.35;
    strokeRimmed(pen, '#ffffff', near ? 2 : 1);
  }
}

/** @param {Pen} pen @param {number[] | undefined} from @param {number[] | undefined} to @param {string} color @param {string} name */
function drawArrow(pen, from, to, color, name) {
  if (!from || !to) return;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length < 8) return;
  const [x, y] = [(7 * dx) / length, (7 * dy) / length];
  pen.beginPath();
  pen.moveTo(from[0], from[1]);
  pen.lineTo(to[0], to[1]);
  pen.moveTo(to[0] - x - 0.6 * y, to[1] - y + 0.6 * x);
  pen.lineTo(to[0], to[1]);
  pen.lineTo(to[0] - x + 0.6 * y, to[1] - y - 0.6 * x);
  strokeRimmed(pen, color, 2.5);
  if (length > 24) label(pen, name, to[0] + 9, to[1] + y, color);
}

/** @param {Pen} pen @param {number[]} at @param {string} color */
function drawDot(pen, [x, y], color) {
  pen.beginPath();
  pen.arc(x, y, 2, 0, 2 * Math.PI);
  strokeRimmed(pen, color, 5);
}

/** @param {Pen} pen @param {number[] | undefined} at @param {string} color @param {string} name @param {number} side */
function drawPoint(pen, at, color, name, side) {
  if (!at) return;
  drawDot(pen, at, color);
  label(pen, name, at[0] + 13 * side - 4, at[1], color);
}

/** Its name is on a staff, over the letters of a body beside it. @param {Pen} pen @param {number[] | undefined} at @param {Reader} reader */
function drawProbe(pen, at, { words: { MARKS } }) {
  if (!at) return;
  const [x, y] = at;
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(x, y - 22);
  strokeRimmed(pen, COLORS.drag, 1.5);
  drawDot(pen, at, COLORS.drag);
  label(pen, MARKS.probe, x - pen.measureText(MARKS.probe).width / 2, y - 31, COLORS.drag);
}

/** Over the body, unless that is too small to tell from the next. @param {Pen} pen @param {Project} project @param {Placed} placed */
function drawName(pen, project, { name, position, radius }) {
  const [middle, top] = [project(position), project(add(position, [0, radius, 0]))];
  if (!name || !middle || !top || Math.hypot(top[0] - middle[0], top[1] - middle[1]) < 4) return;
  label(pen, name, top[0] - pen.measureText(name).width / 2, top[1] - 6, '#ffffff');
}

/**
 * Traces a line through the water that hides it, and gives its tension near its `from`.
 * @param {Pen} pen @param {Project} project @param {import('../frame.js').Frame['lines'][number]} drawn
 * @param {Reader} reader @param {(at: number[]) => boolean} inView
 */
function drawTension(pen, project, { tension = 0, points }, { units, words }, inView) {
  const seen = points.map(project).filter((at) => at !== undefined);
  pen.beginPath();
  for (const [x, y] of seen) pen.lineTo(x, y);
  pen.setLineDash([1, 6]);
  strokeRimmed(pen, COLORS.lines, 1.5);
  pen.setLineDash([]);
  const shown = seen.filter(inView);
  const at = shown[Math.floor(0.35 * shown.length)];
  if (at) label(pen, words.measureText(tension, 'N', units), at[0] + 8, at[1] + 10, COLORS.lines);
}

/**
 * Marks each joint through whatever hides it, with its force on its `from`. The arrows share a scale of their own.
 * @param {Pen} pen @param {Project} project @param {import('../frame.js').Frame['joints']} joints @param {Reader} reader
 */
function drawReactions(pen, project, joints, { units, words }) {
  const greatest = joints.reduce((most, { force }) => Math.max(most, force ? norm(force) : 0), 0);
  for (const { at, size, force } of joints) {
    const seen = project(at);
    if (!force || !seen) continue;
    const tip = project(add(at, force, (0.6 * size) / (greatest || 1)));
    drawArrow(pen, seen, tip, COLORS.joints, '');
    drawDot(pen, seen, COLORS.joints);
    label(
      pen,
      words.measureText(norm(force), 'N', units),
      seen[0] + 9,
      seen[1] + 12,
      COLORS.joints,
    );
  }
}

/** The names and colours that an overlay needs explained. @param {import('../../locale/index.js').Words} words */
const legendsIn = (words) => ({
  submersion: [words.MARKS.submersion, SUBMERSION_COLORS],
  tiers: [words.MARKS.tiers, Object.values(TIER_COLORS)],
});

/** At the top right. @param {Pen} pen @param {import('../frame.js').Frame} frame @param {Reader} reader @param {number} right @param {import('./room.js').Box[]} taken */
function drawLegends(pen, { overlays }, { words }, right, taken) {
  const shown = Object.entries(legendsIn(words)).filter(([overlay]) => overlays.has(overlay));
  const height = shown.reduce((sum, [, [names]]) => sum + 19 * names.length + 10, 0);
  const left = right - 120;
  let top = 16 + shiftClear({ left: left - 6, right, top: 8, bottom: height }, taken, 1);
  for (const [, [names, colors]] of shown) {
    names.forEach((name, i) => {
      pen.beginPath();
      pen.rect(left, top, 4, 4);
      strokeRimmed(pen, colors[i], 7);
      label(pen, name, left + 14, top + 3, '#ffffff');
      top += 19;
    });
    top += 10;
  }
}

/**
 * A body's arrows share one scale, on which its weight is 0.8 of its radius until another outgrows it.
 * @param {Pen} pen @param {Project} project @param {Placed} placed @param {import('./gauges.js').Forces} forces
 * @param {number[]} buoyancy Its centre. @param {Reader} reader
 */
function drawForces(pen, project, { position, radius }, forces, buoyancy, { words }) {
  const sizes = Object.values(forces).map(({ force }) => norm(force) / 2);
  const scale = (0.8 * radius) / Math.max(norm(forces.gravity.force), ...sizes);
  for (const name of /** @type {(keyof typeof forces)[]} */ (Object.keys(forces))) {
    const from = name === 'pressure' ? buoyancy : position;
    const to = add(from, forces[name].force, scale);
    drawArrow(pen, project(from), project(to), COLORS[name], words.FORCE_NAMES[name]);
  }
}

/**
 * Beside a boat's weight these would be too short to see, so they share a scale of their own, and each gives its size.
 * @param {Pen} pen @param {Project} project @param {Placed} placed @param {number} weight @param {number[]} origin @param {Reader} reader
 */
function drawPartForces(pen, project, { parts, radius }, weight, origin, { words, units }) {
  const scale =
    (0.8 * radius) /
    Math.max(0.005 * weight, ...parts.map(({ force }) => (force ? norm(force) : 0)));
  for (const { kind, at, force } of parts) {
    if (!force) continue;
    const from = add(at, origin);
    const color = COLORS[kind === 'thrusters' ? 'applied' : kind];
    drawArrow(
      pen,
      project(from),
      project(add(from, force, scale)),
      color,
      words.measureText(norm(force), 'N', units, 2),
    );
  }
}

/**
 * @param {Pen} pen @param {Project} project @param {import('../frame.js').Frame} frame @param {Placed} placed
 * @param {Reader & { weight: number }} reader
 */
function drawBodyMarks(pen, project, { overlays, lens }, placed, reader) {
  if (!placed.marks) return;
  const [{ position }, { MARKS }] = [placed, reader.words];
  const { chosen, hung, waterline, forces, buoyancy, metacenter } = placed.marks;
  if (waterline)
    drawWaterline(
      pen,
      project,
      waterline.map((point) => add(point, position)),
      lens.eye,
    );
  if (overlays.has('draft')) drawDraftMarks(pen, project, placed, reader);
  if (overlays.has('ruler') && chosen) drawRuler(pen, project, placed, lens.right, reader);
  if (hung && forces) drawScale(pen, project, placed, forces, reader);
  if (overlays.has('ballast'))
    drawBallast(pen, project, placed, chosen ? reader.weight : -1, reader);
  if (!forces || !buoyancy) return;
  if (overlays.has('forces')) drawForces(pen, project, placed, forces, buoyancy, reader);
  drawPartForces(pen, project, placed, norm(forces.gravity.force), lens.origin, reader);
  if (!overlays.has('centers')) return;
  if (norm(forces.pressure.force) > 0)
    drawPoint(pen, project(buoyancy), COLORS.pressure, MARKS.buoyancy, 1);
  drawPoint(pen, project(position), COLORS.gravity, MARKS.gravity, -1);
  drawPoint(pen, metacenter && project(metacenter), '#9dff8a', MARKS.metacenter, 1);
}

/**
 * @param {Pen} pen
 * @param {import('../frame.js').Frame} frame
 * @param {number} ratio Canvas pixels to a CSS pixel.
 * @param {Reader & { weight: number }} reader With the ballast weight that they have chosen, or -1.
 * @param {{ right: number, taken: import('./room.js').Box[] }} room The CSS pixels that are hidden on the right, and all else that is.
 */
export function drawMarks(pen, frame, ratio, reader, { right, taken }) {
  const { overlays, bodies, lines, lens, probe, tank, vessel } = frame;
  const [width, height] = [pen.canvas.width / ratio, pen.canvas.height / ratio];
  /** @type {Project} */
  const project = (point) =>
    projected(lens, point)?.map((share, i) => share * (i ? height : width));
  pen.save();
  pen.scale(ratio, ratio);
  pen.font = '600 12px system-ui, sans-serif';
  pen.textBaseline = 'middle';
  pen.lineCap = pen.lineJoin = 'round';
  // First, so that a name never covers a reading.
  for (const placed of bodies) drawName(pen, project, placed);
  if (vessel) drawGlassware(pen, project, frame, vessel, reader);
  else if (tank) drawScaleBar(pen, project, tank, lens.eye, reader, taken);
  drawLegends(pen, frame, reader, width - right, taken);
  if (probe) drawProbe(pen, project(probe), reader);
  const inView = (/** @type {number[]} */ [x, y]) =>
    x > 0 &&
    x < width - right &&
    y > 0 &&
    y < height &&
    !taken.some((box) => x > box.left - 70 && x < box.right && y > box.top - 20 && y < box.bottom);
  for (const drawn of overlays.has('forces') ? lines : [])
    drawTension(pen, project, drawn, reader, inView);
  drawReactions(pen, project, frame.joints, reader);
  for (const placed of bodies)
    if (placed.marks?.levels) drawHollows(pen, project, placed, placed.marks.levels);
  for (const placed of bodies) drawBodyMarks(pen, project, frame, placed, reader);
  pen.restore();
}
