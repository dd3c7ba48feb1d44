// A free decay: the body is held off its rest in one mode, and let go.
import { RADIANS } from '../../sim/index.js';
import { mean } from '../tank/run.js';
import { towSteadily } from './resistance.js';

/** @typedef {import('../tank/run.js').Run} Run */
/** @typedef {import('../api.js').Decay['mode']} Mode */

/** It is watched for this many turning points, or this many beats. */
const [TURNS, MOST_BEATS] = [13, 400];
/** A swing under this share of the first is no longer the mode's own. */
const LEAST_SWING = 0.04;

/** Under way it is held in these, besides its own locks. @param {import('../tank/model.js').Model} model @returns {import('../../sim/index.js').BodySpec['lock']} */
export const courseLocks = ({ spec }) => ['x', 'yaw', ...(spec.lock ?? [])];

/** A place and a rotation, that far from a steady one. @param {{ position: number[], rotation: number[] }} steady @param {Mode} mode @param {number} amplitude */
export function heldOff({ position, rotation }, mode, amplitude) {
  if (mode === 'heave') return { position: [0, position[1] + amplitude, 0], rotation };
  const half = (amplitude * RADIANS) / 2;
  const axis = [mode === 'roll' ? 1 : 0, 0, mode === 'pitch' ? 1 : 0].map(
    (x) => x * Math.sin(half),
  );
  const [[x, y, z, w], [a, , c], d] = [rotation, axis, Math.cos(half)];
  return {
    position,
    rotation: [
      d * x + a * w - c * y,
      d * y + c * x - a * z,
      d * z + c * w + a * y,
      d * w - a * x - c * z,
    ],
  };
}

/** The time and the value of a parabola's vertex, through the last three samples. @param {number[]} time @param {number[]} values */
function vertexOf(time, values) {
  const [[a, b, c], [, middle, last]] = [values.slice(-3), time.slice(-3)];
  const shift = (a - c) / (2 * (a - 2 * b + c));
  return [middle + shift * (last - middle), b - ((a - c) * shift) / 4];
}

/** The slope of a line through values at equal steps. @param {number[]} values */
function slopeOf(values) {
  const offsets = values.map((_, i) => i - (values.length - 1) / 2);
  return mean(values.map((value, i) => value * offsets[i])) / mean(offsets.map((x) => x * x));
}

/** @param {Run} run @param {{ mode: Mode, amplitude: number, speed: number }} setting @returns {Promise<import('../api.js').Decay>} */
export async function decayRun(run, { mode, amplitude, speed }) {
  const { body, model } = run;
  const towed = speed > 0 ? await towSteadily(run, speed) : undefined;
  if (towed) body.set({ lock: courseLocks(model) });
  const gauge = () => (mode === 'heave' ? body.position[1] : run.attitude()[mode]);
  const [start, steady] = [run.time, gauge()];
  body.set(heldOff(body, mode, amplitude));
  const [now, read] = [() => run.time - start, () => gauge() - steady];
  const [time, values, turns] = [[0], [read()], [[0, read()]]];
  const swings = () => turns.slice(1).map(([, value], i) => Math.abs(value - turns[i][1]));
  let over = false;
  while (!over && !run.mishap && now() < MOST_BEATS * model.beat) {
    await run.record(1, () => [time.push(now()), values.push(read())]);
    const [a, b, c] = values.slice(-3);
    if (!((b - a) * (c - b) < 0)) continue;
    turns.push(vertexOf(time, values));
    if (swings()[turns.length - 2] < LEAST_SWING * swings()[0]) over = Boolean(turns.pop());
    over ||= turns.length > TURNS;
  }
  // The water has no memory at the start, so the first swing is unlike the rest.
  const first = turns.length > 4 ? 1 : 0;
  const swung = turns.length > 2;
  const decrement = -slopeOf(swings().slice(first).map(Math.log)) / Math.PI;
  const stride = Math.ceil(time.length / 600);
  /** @param {number[]} all */
  const thinned = (all) => all.filter((_, i) => i % stride === 0);
  return {
    mode,
    period: swung ? 2 * slopeOf(turns.slice(first).map(([at]) => at)) : null,
    dampingRatio: swung ? decrement / Math.hypot(1, decrement) : null,
    time: thinned(time),
    values: thinned(values),
    ...run.outcome(towed?.trouble ?? (swung ? undefined : 'unsettled')),
  };
}
