// The motion in one regular wave, and the mean force that it takes to keep station in it.
// The body is free in every mode, but for its carriage.
import { RADIANS, clamp, tune, wrapped } from '../../sim/index.js';
import { TICK, hasteOf, mean, untilSteady } from '../tank/run.js';
import { carriageOf, keepStation, pullOn } from './carriage.js';
import { towSteadily } from './resistance.js';

/** @typedef {import('../tank/run.js').Run} Run */
/** @typedef {import('../tank/model.js').Model} Model */
/** @typedef {{ period: number, heading: number, speed: number, amplitude: number }} Setting */

const MODES = /** @type {const} */ (['surge', 'sway', 'heave', 'roll', 'pitch', 'yaw']);
/** In periods: for the waves to grow, at least in each fit, and at most. */
const [GROWTH, FITTED, MOST] = [3, 4, 80];
/** Fits are a period apart until this many have passed, and then two. */
const EARLY = 12;
const [SAMPLES, LEAST_TICKS] = [8, 48];
/** Two fits agree within this share of each motion, for each period between them. */
const SAME = 0.005;
/** A motion counts as no less than the greatest, up to the wave's own amplitude or slope, nor than this share of those. */
const SLIGHT = 0.1;
/** A body that keeps pace with the waves is taken to meet them at this share of their frequency. */
const LEAST_ENCOUNTER = 0.05;

/** @param {Model} model @param {number} period */
export function wavenumberOf({ settings: { gravity, water } }, period) {
  const deep = ((2 * Math.PI) / period) ** 2 / gravity;
  const depth = Number(water.depth ?? Infinity);
  let k = deep / Math.sqrt(Math.tanh(deep * depth));
  for (let i = 0; i < 40; i++) k = (k + deep / Math.tanh(k * depth)) / 2;
  return k;
}

/** @param {Model} model @param {Setting} setting */
export function encounterOf(model, { period, heading, speed }) {
  const share =
    1 -
    (wavenumberOf(model, period) * speed * Math.cos(heading * RADIANS) * period) / (2 * Math.PI);
  return {
    period: period / Math.max(LEAST_ENCOUNTER, Math.abs(share)),
    rides: Math.abs(share) < LEAST_ENCOUNTER,
  };
}

/** A whole number for each sample. @param {Model} model @param {Setting} setting */
function ticksOf(model, setting) {
  const ticks = encounterOf(model, setting).period / hasteOf(model) / TICK;
  return SAMPLES * Math.ceil(Math.max(LEAST_TICKS, ticks) / SAMPLES);
}

/** That which makes the period of encounter those ticks. @param {Model} model @param {Setting} setting */
export const responseHaste = (model, setting) =>
  encounterOf(model, setting).period / (ticksOf(model, setting) * TICK);

/** The sea of a run, at the body's own pace. @param {Model} model @param {Setting} setting */
export const waveOf = (model, { period, heading, amplitude }) => ({
  model: /** @type {const} */ ('gerstner'),
  waves: [
    { wavelength: (2 * Math.PI) / wavenumberOf(model, period), amplitude, direction: heading },
  ],
});

/** The mean through Hann's window. @param {number[]} values */
const smoothMean = (values) =>
  mean(values.map((value, i) => value * (1 - Math.cos((2 * Math.PI * (i + 0.5)) / values.length))));

/** The first harmonic of whole periods of samples, as a complex number. @param {number[]} values */
const harmonicOf = (values) =>
  [Math.cos, Math.sin].map(
    (part, imaginary) =>
      (imaginary ? -2 : 2) *
      smoothMean(values.map((value, i) => value * part((2 * Math.PI * i) / SAMPLES))),
  );

/**
 * Puts a body on its carriage, and gives a way to run each period in turn. A sample has the six motions, the wave,
 * and the force along x that would have kept the body's speed since the last.
 * @param {Run} run @param {number} ticks In a period. @param {number} speed @param {number} pull
 */
function periodsOf(run, ticks, speed, pull) {
  const { body, sim, haste } = run;
  const mount = () =>
    carriageOf(body, { period: ticks * TICK, speed: speed * haste, pull, yaw: run.attitude().yaw });
  const apart = ticks / SAMPLES;
  // A steady pull may come in lumps, but the spring that steers must not lag.
  const stride = speed > 0 ? 1 : apart;
  let [carriage, count, surging] = [mount(), 0, body.velocity[0]];
  let station = [body.position[0], body.position[2]];
  pullOn(body, carriage, run.attitude().yaw, stride * TICK);
  return async () => {
    // While the waves grow no period ends as it began, and to correct for that would only shake the body.
    const hold = count < GROWTH ? pullOn : keepStation;
    if (count++ === GROWTH) carriage = mount();
    /** @type {number[][]} */
    const samples = [];
    /** @param {number} tick */
    function look(tick) {
      const { roll, pitch, yaw } = run.attitude();
      if (tick % apart) return hold(body, carriage, yaw, stride * TICK);
      const [x, y, z] = body.position;
      const held = carriage.pull[0] - (body.mass * (body.velocity[0] - surging)) / (apart * TICK);
      samples.push([x, z, y, roll, pitch, yaw, sim.sea.height(station[0], station[1]), held]);
      hold(body, carriage, yaw, stride * TICK);
      [surging] = body.velocity;
    }
    await run.record(ticks, look, stride);
    station = [0, 1].map((i) => mean(samples.map((each) => each[i])));
    return samples;
  };
}

/** @param {Run} run @param {Setting} setting @returns {Promise<import('../api.js').ResponseRow>} */
export async function responseRun(run, setting) {
  const { body, sim, model, haste } = run;
  const { period, speed, amplitude } = setting;
  const [ticks, k, encounter] = [
    ticksOf(model, setting),
    wavenumberOf(model, period),
    encounterOf(model, setting),
  ];
  tune(body, (2 * Math.PI) / (ticks * TICK));
  const calm = speed > 0 ? await towSteadily(run, speed) : { force: 0, trouble: undefined };
  body.set({ lock: model.spec.lock });
  const nextPeriod = periodsOf(run, ticks, speed, calm.force * haste ** 2);
  sim.set({ sea: waveOf(model, setting) }, { blend: GROWTH * ticks * TICK });
  /** @type {number[][][]} */
  const periods = [];

  async function measure() {
    const wanted = Math.max(GROWTH + FITTED, periods.length + (periods.length < EARLY ? 1 : 2));
    while (periods.length < wanted && !run.mishap) periods.push(await nextPeriod());
    const last = periods.slice(-Math.max(FITTED, Math.floor((2 * (periods.length - GROWTH)) / 3)));
    const samples = last.flat();
    const harmonics = [0, 1, 2, 3, 4, 5, 6].map((i) => harmonicOf(samples.map((each) => each[i])));
    const [a, b] = harmonics[6];
    const motions = MODES.map((_, i) => {
      const [[c, d], size] = [harmonics[i], a * a + b * b || Infinity];
      return [(c * a + d * b) / size, (d * a - c * b) / size];
    });
    const held = smoothMean(samples.map((each) => each[7])) / haste ** 2;
    return { motions, held, count: periods.length };
  }
  const units = MODES.map((_, i) => (i < 3 ? 1 : k / RADIANS));
  const fits = EARLY - GROWTH - FITTED + (MOST - EARLY) / 2;
  const { found, steady } = await untilSteady(run, fits, measure, (last, now) => {
    const sizes = now.motions.map((motion, i) => Math.hypot(...motion) / units[i]);
    const least = clamp(Math.max(...sizes), SLIGHT, 1);
    return now.motions.every(([real, imaginary], i) => {
      const change = Math.hypot(real - last.motions[i][0], imaginary - last.motions[i][1]);
      return change / units[i] < SAME * (now.count - last.count) * Math.max(least, sizes[i]);
    });
  });
  /** @param {(motion: number[]) => number} of */
  const byMode = (of) =>
    /** @type {Record<import('../api.js').Mode, number>} */ (
      Object.fromEntries(MODES.map((mode, i) => [mode, of(found.motions[i]) || 0]))
    );
  return {
    period,
    wavelength: (2 * Math.PI) / k,
    encounterPeriod: encounter.period,
    ...byMode((motion) => Math.hypot(...motion)),
    phases: byMode(([real, imaginary]) => wrapped(Math.atan2(imaginary, real) / RADIANS)),
    addedResistance: (found.held - calm.force) / amplitude ** 2 || 0,
    ...run.outcome(calm.trouble ?? (steady && !encounter.rides ? undefined : 'unsettled')),
  };
}
