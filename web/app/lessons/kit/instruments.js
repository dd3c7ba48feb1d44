// The lessons' instruments. Each reads a sim through its public API alone.
import { RADIANS } from '../../../sim/index.js';
import { GRAVITY } from './formulas.js';

/** @typedef {import('../../../sim/index.js').PublicSim} Sim */
/** @typedef {import('../../../sim/index.js').PublicBody} Body */

/** @type {(count: number, from: number, to: number) => number[]} */
export const spaced = (count, from, to) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));

/** Half the range of some values. @param {number[]} values */
export const amplitudeOf = (values) => (Math.max(...values) - Math.min(...values)) / 2;

/** A Gerstner sea's first wave, as the reader has left it. @param {Sim} sim */
export function waveOf(sim) {
  const { sea } = sim.toJSON();
  const [wave] =
    /** @type {{ waves: { wavelength: number, steepness?: number, amplitude?: number }[] }} */ (sea)
      .waves;
  const k = (2 * Math.PI) / wave.wavelength;
  return { wavelength: wave.wavelength, k, amplitude: wave.amplitude ?? (wave.steepness ?? 0) / k };
}

/** Takes a signal sample by sample, and gives the time between its last two rises through zero. */
export function stopwatch() {
  let [then, before, rose, period] = [NaN, NaN, NaN, NaN];
  return (/** @type {number} */ time, /** @type {number} */ value) => {
    if (before < 0 && value >= 0) {
      const rise = time - ((time - then) * value) / (value - before);
      [period, rose] = [rise - rose, rise];
    }
    [then, before] = [time, value];
    return period;
  };
}

/** Takes a signal sample by sample, and gives its amplitude over the last ten seconds. */
export function gauge() {
  /** @type {number[][]} */
  let record = [];
  return (/** @type {number} */ time, /** @type {number} */ value) => {
    record = [...record.filter(([then]) => then < time && then > time - 10), [time, value]];
    return record.length > 1 ? amplitudeOf(record.map((sample) => sample[1])) : NaN;
  };
}

/** Takes a signal sample by sample, and gives its mean over some seconds, once it has that many. @param {number} seconds */
export function averager(seconds) {
  /** Each has the time, the value and the integral so far. @type {number[][]} */
  const record = [];
  return (/** @type {number} */ time, /** @type {number} */ value) => {
    const [then, before, sum] = record.at(-1) ?? [time, value, 0];
    record.push([time, value, sum + ((before + value) / 2) * (time - then)]);
    while (record[1]?.[0] <= time - seconds) record.shift();
    const span = time - record[0][0];
    return span > 0.99 * seconds ? (record[record.length - 1][2] - record[0][2]) / span : NaN;
  };
}

/** From the crests and troughs along a hull's track, between two values of x. Unlike crossings, they ignore a long swell. @param {Sim} sim @param {number} from @param {number} to */
export function wavelengthAlong(sim, from, to) {
  const xs = spaced(300, from, to);
  const heights = sim.sea.heights(Float64Array.from(xs.flatMap((x) => [x, 0])));
  const turns = xs.filter(
    (_, i) => (heights[i + 1] - heights[i]) * (heights[i] - heights[i - 1]) < 0,
  );
  return (2 * Math.abs(turns[turns.length - 1] - turns[0])) / (turns.length - 1);
}

/** Four standard deviations of the level, at scattered points over some kilometres. @param {Sim} sim */
export function surveyHeight(sim, count = 1500) {
  // A sunflower's spiral has no rows for a wave to line up with.
  const points = Float64Array.from({ length: 2 * count }, (_, i) => {
    const n = i >> 1;
    return 60 * Math.sqrt(n) * (i % 2 ? Math.sin : Math.cos)(n * Math.PI * (3 - Math.sqrt(5)));
  });
  const levels = [...sim.sea.heights(points)];
  const mean = levels.reduce((a, b) => a + b) / count;
  return 4 * Math.sqrt(levels.reduce((sum, y) => sum + (y - mean) ** 2, 0) / count);
}

/** The least share of its width that the surface keeps, along one wave. @param {Sim} sim */
export function leastStretch(sim) {
  /** @type {(xs: number[]) => number[]} */
  const least = (xs) =>
    xs.map((x) => [x, sim.sea.sample(x, 0).jacobian]).reduce((a, b) => (b[1] < a[1] ? b : a));
  const step = waveOf(sim).wavelength / 50;
  const [crest] = least(spaced(51, 0, 50 * step));
  return least(spaced(101, crest - step, crest + step))[1];
}

/** Of the low waves that `steady` sends, in metres. */
export const LOW_WAVE = 0.1;

/** Runs the sim in a low wave of one period until the motion is steady. @param {Sim} sim @param {number} period */
export function steady(sim, period) {
  const wavelength = (GRAVITY * period * period) / (2 * Math.PI);
  // A sudden start would set a body bobbing at its own period, which takes minutes to die away.
  sim.set({ sea: { model: 'calm' } });
  for (const body of sim.bodies) settle(body);
  sim.set(
    { sea: { model: 'gerstner', waves: [{ wavelength, amplitude: LOW_WAVE }] } },
    { blend: 60 },
  );
  sim.advance(90);
}

/** Each body's steady heave, over the wave's amplitude. @param {Sim} sim @param {number} period */
export function responsesAt(sim, period) {
  steady(sim, period);
  const levels = spaced(100, 0, 1).map(() => {
    sim.advance(period / 50);
    return sim.bodies.map((body) => body.position[1]);
  });
  return sim.bodies.map((_, i) => amplitudeOf(levels.map((row) => row[i])) / LOW_WAVE);
}

/** Stills an upright body, `lift` above where it floats. @param {Body} body */
export function settle(body, lift = 0) {
  const { kg, draft } = body.hydrostatics();
  const [x, , z] = body.position;
  body.set(atRest([x, kg - draft + lift, z]));
}

/** The spec of a body that is upright and still. @param {number[]} position @returns {Partial<import('../../../sim/index.js').BodySpec>} */
export const atRest = (position) => ({
  position,
  rotation: [0, 0, 0, 1],
  velocity: [0, 0, 0],
  angularVelocity: [0, 0, 0],
});

/**
 * How far a way of finding the height strays from one deep-water wave, which starts with no phase.
 * Each pair is a distance ahead of a crest and the error there.
 * @param {Sim} sim @param {(x: number, phase: number) => number} heightAt
 */
export function missesOf(sim, heightAt) {
  const { k, amplitude } = waveOf(sim);
  const phase = -Math.sqrt(GRAVITY * k) * sim.time;
  const crest = (Math.PI / 2 - phase) / k;
  return spaced(201, -Math.PI, Math.PI).map((angle) => {
    const ahead = angle / k - amplitude * Math.sin(angle);
    return [ahead, heightAt(crest + ahead, phase) - amplitude * Math.cos(angle)];
  });
}

/** @type {(...args: Parameters<typeof missesOf>) => number} */
export const largestError = (sim, heightAt) =>
  Math.max(...missesOf(sim, heightAt).map(([, miss]) => Math.abs(miss)));

/** The share of a body's volume that is under water. @param {Body} body */
export const shareUnder = (body) => body.displacedVolume / body.mesh.volume;

/** In degrees, about the body's length. @param {Body} body */
export const heelOf = ({ matrix }) => Math.atan2(-matrix[9], matrix[5]) / RADIANS;

/** The spec of a body at rest at a heel, with its end to the reader. @param {number} heel @param {number} height Of its centre of mass. @returns {Partial<import('../../../sim/index.js').BodySpec>} */
export function heeled(heel, height) {
  const [s, c] = [Math.sin, Math.cos].map((f) => Math.SQRT1_2 * f((heel * RADIANS) / 2));
  return {
    position: [0, height, 0],
    rotation: [s, c, -s, c],
    velocity: [0, 0, 0],
    angularVelocity: [0, 0, 0],
  };
}
