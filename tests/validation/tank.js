// What the cases share: running a sim, and reducing its records as a towing tank does.
import { readFileSync } from 'node:fs';
import { createSim } from '../../web/sim/index.js';
import { resistance } from '../../web/trials/index.js';

// Looking up the global Math is slow inside Jest.
const { PI, abs, cos, hypot, round, sin, sqrt } = Math;

export const [DENSITY, GRAVITY, TICK] = [1025, 9.81, 1 / 60];

export const readData = (name) =>
  JSON.parse(readFileSync(new URL(`data/${name}.json`, import.meta.url), 'utf8'));

export const readLesson = (name) =>
  JSON.parse(readFileSync(new URL(`../../assets/lessons/${name}.json`, import.meta.url), 'utf8'));

export async function inTank(scene, experiment) {
  const sim = await createSim(scene);
  try {
    return await experiment(sim);
  } finally {
    sim.dispose();
  }
}

/** `[time, ...read()]` now, and after every `stride` ticks. */
export function record(sim, seconds, read, stride = 1) {
  const samples = [[sim.time, ...read()]];
  for (let tick = 1; tick <= round(seconds / TICK); tick++) {
    sim.step();
    if (tick % stride === 0) samples.push([sim.time, ...read()]);
  }
  return samples;
}

export const column = (rows, index) => rows.map((row) => [row[0], row[index]]);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const rms = (values) => hypot(...values) / sqrt(values.length);
export const periodOf = (wavelength) => sqrt((2 * PI * wavelength) / GRAVITY);

/** A rotation about the axis numbered 0, 1 or 2. */
export const turn = (axis, degrees) =>
  [0, 0, 0, cos((degrees * PI) / 360)].with(axis, sin((degrees * PI) / 360));

/** A body's angles in degrees: its bow's to the world's +X, and over the horizontal. */
export const headingOf = ({ matrix }) => (Math.atan2(matrix[2], matrix[0]) * 180) / PI;
export const trimOf = ({ matrix, scale }) => (Math.asin(matrix[1] / scale) * 180) / PI;

/** Keeps a body at a level velocity from the first tick, for the captive and sudden runs that no trial makes. It gives `[time, ...read()]` for each tick. */
export function tow(sim, body, [x, z], seconds, read) {
  const samples = [];
  for (let tick = 0; tick < round(seconds / TICK); tick++) {
    body.set({ velocity: [x, body.velocity[1], z] });
    sim.step();
    samples.push([sim.time, ...read()]);
  }
  return samples;
}

/** All that the water does to a body, along one axis. */
export const waterForce = ({ forces }, axis) =>
  forces.pressure.force[axis] + forces.drag.force[axis] + forces.radiation.force[axis];

export function interpolate(series, time) {
  const after = series.findIndex(([t], i) => i > 0 && t >= time);
  const [[t0, a], [t1, b]] = series.slice(after - 1, after + 1);
  return a + ((b - a) * (time - t0)) / (t1 - t0);
}

/** The least-squares weights of the terms, from rows of `[...terms, value]`. */
function fit(rows) {
  const n = rows[0].length - 1;
  const normal = Array.from({ length: n }, (_, i) =>
    rows[0].map((_, j) => rows.reduce((sum, row) => sum + row[i] * row[j], 0)),
  );
  for (let i = 0; i < n; i++) {
    normal[i] = normal[i].map((value, _, row) => value / row[i]);
    for (let j = 0; j < n; j++) {
      if (j !== i) normal[j] = normal[j].map((value, k, row) => value - row[i] * normal[i][k]);
    }
  }
  return normal.map((row) => row[n]);
}

export const slope = (series) => fit(series.map(([x, y]) => [x, 1, y]))[0];

/** The first harmonic of `[phase, value]` samples, apart from their mean and trend. */
export function amplitude(series) {
  const start = series[0][0];
  const [a, b] = fit(series.map(([phase, y]) => [cos(phase), sin(phase), 1, phase - start, y]));
  return hypot(a, b);
}

/** From a line through zero crossings `first` to `last`, counted from 1. NaN if there are fewer. */
export function crossingPeriod(series, first, last) {
  const times = series.slice(1).flatMap(([t1, b], i) => {
    const [t0, a] = series[i];
    return a * b < 0 ? [t0 + ((t1 - t0) * a) / (a - b)] : [];
  });
  if (times.length < last) return NaN;
  return 2 * slope(times.slice(first - 1, last).map((time, i) => [i, time]));
}

/** A trial's options here. Jest's own workers have the cores. */
export const ALONE = { workers: 0 };

/** The resistance trial's rows, each with its trim from the level, as a planing hull's is given. */
export async function runningTrims(body, speeds) {
  const rows = await resistance(body, { ...ALONE, speeds });
  return rows.map((row) => ({ ...row, trim: row.trim + body.hydrostatics().trim }));
}

// A row of a table is its cells as text, and whether it passes. NaN never passes.

const figure = (value, unit = '') => `${Number(value.toPrecision(4))} ${unit}`.trim();
const percent = (value, digits) => `${(100 * value).toFixed(digits)}%`;

/** Ours is within a share of the reference. */
export function near(quantity, ours, reference, bound, unit) {
  const error = ours / reference - 1;
  return {
    quantity,
    ours: figure(ours, unit),
    reference: figure(reference, unit),
    error: percent(error, 1),
    bound: `±${figure(100 * bound)}%`,
    passes: abs(error) <= bound,
  };
}

/** An error, as a share of some scale, is within its bound. */
export const share = (quantity, error, bound) => ({
  quantity,
  error: percent(error, 1),
  bound: figure(100 * bound) + '%',
  passes: error <= bound,
});

/** Two response curves, with points at the same wavelengths, agree within an RMS bound. */
export function agree(quantity, { ours, reference }, bound) {
  const error = rms(ours.map(([, value], i) => value - reference[i][1]));
  return { quantity, error: error.toFixed(3), bound: bound.toFixed(2), passes: error <= bound };
}

export const above = (quantity, ours, floor, unit) => ({
  quantity,
  ours: figure(ours, unit),
  bound: `over ${figure(floor, unit)}`,
  passes: ours > floor,
});

export const below = (quantity, ours, ceiling, unit) => ({
  quantity,
  ours: figure(ours, unit),
  bound: `under ${figure(ceiling, unit)}`,
  passes: ours < ceiling,
});

/** Ours is within some amount of the reference. */
export const within = (quantity, ours, reference, bound, unit) => ({
  quantity,
  ours: figure(ours, unit),
  reference: figure(reference, unit),
  bound: `±${figure(bound, unit)}`,
  passes: abs(ours - reference) <= bound,
});

/** The point of a curve that is furthest from its reference, as a share of that, is within a bound. */
export function furthest(quantity, { ours, reference }, bound) {
  const errors = ours.map(([, value], i) => abs(value / reference[i][1] - 1));
  return share(quantity, Math.max(...errors), bound);
}
