// One run of a trial, in a sim of its own.
//
// A large body moves slowly, and would take many ticks. So a run has `haste` squared times the gravity, and
// `haste` times the viscosity and the speeds. That keeps Froude's and Reynolds's numbers, and so all of the
// motion, in 1 / `haste` of the time. Forces are then `haste` squared times as large.
import {
  AIR_PRESSURE,
  FLUIDS,
  RADIANS,
  clamp,
  createSim,
  inverseRotation,
  rotate,
} from '../../sim/index.js';
import { launch } from './model.js';

/** @typedef {import('../api.js').Trouble} Trouble */
/** @typedef {Awaited<ReturnType<typeof openRun>>} Run */

export const TICK = 1 / 60;
/** The beat, in seconds, that a body is hastened to: that of one 1.6 m long. */
const QUICKEST_BEAT = 0.4;
/** The greatest gravity, with room to spare under the scene's limit. */
const MOST_GRAVITY = 900;
/** It has capsized beyond this many degrees, and is swamped once it has shipped this share of its mass. */
const [CAPSIZED, SWAMPED] = [80, 0.1];
const TICKS_A_LOOK = 30;

/** @param {import('./model.js').Model} model */
export const hasteOf = ({ beat, settings }) =>
  clamp(beat / QUICKEST_BEAT, 1, Math.max(1, Math.sqrt(MOST_GRAVITY / settings.gravity)));

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} values */
export const rangeOf = (values) => Math.max(...values) - Math.min(...values);

/**
 * In degrees from its rest. Roll is to starboard, pitch lifts the bow, and yaw turns it to starboard.
 * @param {import('../../sim/index.js').Body} body @param {ArrayLike<number>} rest Its rotation then.
 */
export function anglesOf({ rotation }, rest) {
  const back = inverseRotation(rest);
  const [bow, up] = [0, 1].map((axis) => rotate(rotation, rotate(back, [1 - axis, axis, 0])));
  return {
    roll: Math.atan2(bow[0] * up[2] - bow[2] * up[0], up[1]) / RADIANS,
    pitch: Math.asin(clamp(bow[1], -1, 1)) / RADIANS,
    yaw: Math.atan2(bow[2], bow[0]) / RADIANS,
    tilt: Math.acos(clamp(up[1], -1, 1)) / RADIANS,
  };
}

/** The water and any air flow past a body, as if it went ahead at this speed. @param {import('./model.js').Model} model @param {number} speed */
export function streamOf({ settings: { air } }, speed) {
  const flow = [-speed + 0, 0];
  return { water: { current: flow }, air: { wind: air.wind && flow } };
}

/**
 * @param {import('./model.js').Model} model
 * @param {{ haste?: number, pause?: () => Promise<void> }} how
 */
export async function openRun(model, { haste = hasteOf(model), pause }) {
  const { gravity, water, air, physics } = model.settings;
  const sim = await createSim({
    gravity: gravity * haste ** 2,
    water: {
      ...water,
      viscosity: Math.min(1e6, (water.viscosity ?? FLUIDS.seawater.viscosity) * haste),
    },
    air: { ...air, pressure: Math.min(1e8, (air.pressure ?? AIR_PRESSURE) * haste ** 2) },
    physics,
  });
  const body = launch(sim, model);
  const dry = body.floodedVolume;
  /** @type {Map<string, import('../api.js').Run['warnings'][number]>} */
  const warnings = new Map();
  let ticks = 0;

  const attitude = () => anglesOf(body, model.spec.rotation);

  const run = {
    model,
    sim,
    body,
    haste,
    attitude,
    /** What has ended it, if anything has. @type {Trouble | undefined} */
    mishap: undefined,
    /** The body's own seconds since the run began. */
    get time() {
      return ticks * TICK * haste;
    },
    /** The ticks in some of the body's beats. @param {number} beats */
    ticksIn: (beats) => Math.max(1, Math.round((beats * model.beat) / haste / TICK)),

    /** @param {number} speed */
    tow: (speed) => sim.set(streamOf(model, speed * haste)),

    /**
     * Runs some ticks, or until a mishap.
     * @template T @param {number} count @param {(tick: number) => T} [read] Called after every `stride` of them.
     */
    async record(count, read, stride = 1) {
      /** @type {T[]} */
      const samples = [];
      for (let tick = 0; tick < count && !run.mishap; tick++) {
        sim.step();
        ticks++;
        if (read && (tick + 1) % stride === 0) samples.push(read(tick + 1));
        if (ticks % TICKS_A_LOOK) continue;
        for (const warning of body.warnings) warnings.set(warning.code, warning);
        if (attitude().tilt > CAPSIZED) run.mishap = 'capsizes';
        else if (water.density * (body.floodedVolume - dry) > SWAMPED * model.mass)
          run.mishap = 'swamps';
        await pause?.();
      }
      return samples;
    },

    /** What the run says of itself. @param {Trouble} [trouble] Besides a mishap. @returns {import('../api.js').Run} */
    outcome: (trouble) => ({
      settled: !(run.mishap ?? trouble),
      trouble: run.mishap ?? trouble ?? null,
      warnings: [...warnings.values()],
    }),
  };
  return run;
}

/**
 * Takes a measurement again and again, until two in a row agree, or there is a mishap.
 * @template T
 * @param {Run} run @param {number} most How often.
 * @param {() => Promise<T>} measure @param {(last: T, now: T) => boolean} agree
 */
export async function untilSteady(run, most, measure, agree) {
  let found = await measure();
  for (let count = 1; count < most && !run.mishap; count++) {
    const now = await measure();
    // What was cut short is no measurement.
    if (run.mishap) break;
    if (agree(found, now)) return { found: now, steady: true };
    found = now;
  }
  return { found, steady: false };
}
