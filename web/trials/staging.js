// A run of a trial, set going in a sim that is to be watched: at the body's own pace, and with no measuring.
// Its water, its locks, its carriage and its helm are the run's own, from runs/.
import { tune, windFrom } from '../sim/index.js';
import { carriageOf, keepStation } from './runs/carriage.js';
import { courseLocks, heldOff } from './runs/decay.js';
import { fitDrive, helmsmanOf, manoeuvre } from './runs/manoeuvres.js';
import { towingLocks } from './runs/resistance.js';
import { encounterOf, waveOf } from './runs/response.js';
import { holdCourse, sailsOf, skipperOf } from './runs/sailing.js';
import { amplitudeOf, checkOptions } from './tank/plans.js';
import { anglesOf, streamOf } from './tank/run.js';

/** @typedef {import('./tank/model.js').Model} Model */
/** @typedef {import('../sim/index.js').Body} Body */
/** What minds a body as it runs. It is plain data. @typedef {{ task: keyof typeof TASKS, state: any, rest: number[] }} Pilot */
/**
 * What a run has besides still water and a body at rest.
 * @typedef {object} Staging
 * @property {import('../sim/index.js').SeaSpec} [sea]
 * @property {{ current: number[] }} [water]
 * @property {{ wind: number[] | null }} [air]
 * @property {Partial<import('../sim/index.js').BodySpec>} [body]
 * @property {(body: Body) => Omit<Pilot, 'rest'>} [start]
 */

const TASKS = { keepStation, manoeuvre, holdCourse };

/** A trial's own waves are too low to see. These have this slope, or this share of the hull's leeway. */
const SEEN = { slope: 0.08, share: 0.5 };

/** @param {boolean} zigzags @returns {(model: Model, row: any) => Staging} */
const underHelm =
  (zigzags) =>
  (model, { speed, power, helm }) => ({
    body: { velocity: [speed, 0, 0] },
    start(body) {
      fitDrive(body, model)(power);
      return { task: 'manoeuvre', state: helmsmanOf(model, helm, zigzags) };
    },
  });

/** @type {Record<import('./runs/all.js').Job['name'], (model: Model, row: any) => Staging>} */
const STAGINGS = {
  resistance: (model, { speed }) => ({
    ...streamOf(model, speed),
    body: { lock: towingLocks(model) },
  }),
  decay: (model, { mode, values, speed }) => ({
    ...(speed > 0 && streamOf(model, speed)),
    body: {
      ...heldOff(model.spec, mode, values[0]),
      ...(speed > 0 && { lock: courseLocks(model) }),
    },
  }),
  response(model, { period, heading, speed, amplitude }) {
    amplitude ??= amplitudeOf(model, period, SEEN.slope, SEEN.share);
    const setting = { period, heading, speed, amplitude };
    const met = encounterOf(model, setting).period;
    return {
      ...(speed > 0 && streamOf(model, speed)),
      sea: waveOf(model, setting),
      start(body) {
        tune(body, (2 * Math.PI) / met);
        return { task: 'keepStation', state: carriageOf(body, { period: met, speed }) };
      },
    };
  },
  turning: underHelm(false),
  zigzag: underHelm(true),
  polar: (model, { wind, angle, speed }) => ({
    air: { wind: windFrom(wind, angle) },
    body: { sails: sailsOf(model), velocity: [speed, 0, 0] },
    start: () => ({ task: 'holdCourse', state: skipperOf(model) }),
  }),
};

/**
 * Gives a sim the water of a run, and adds the model's body to it, heading towards +X.
 * @param {import('../sim/index.js').Sim} sim
 * @param {{ name: keyof typeof STAGINGS, model: Model, options?: object, row: object }} run The trial's options, and one of its rows.
 * @param {{ mesh: Body['mesh'], name: string, place: number[] }} as `place` is x and z.
 * @returns {{ body: Body, pilot?: Pilot }}
 */
export function stageRun(sim, { name, model, options, row }, { place: [x, z], ...fields }) {
  const staging = STAGINGS[name](model, { ...checkOptions(name, options), ...row });
  const { gravity, water, air } = model.settings;
  const { position, ...spec } = { ...model.spec, ...staging.body, ...fields };
  sim.set({
    gravity,
    sea: staging.sea ?? { model: 'calm' },
    water: { ...water, tank: null, layers: null, wall: null, current: null, ...staging.water },
    air: { wind: air.wind, ...staging.air },
  });
  const body = sim.addBody({ ...spec, position: [x, position[1], z], tier: 'full' });
  const task = staging.start?.(body);
  return { body, pilot: task && { ...task, rest: [...model.spec.rotation] } };
}

/** Minds a staged body, as its trial would have in the seconds since the last call. @param {Body} body @param {Pilot} pilot @param {number} seconds */
export function pilotRun(body, { task, state, rest }, seconds) {
  TASKS[task](body, state, anglesOf(body, rest).yaw, seconds);
}
