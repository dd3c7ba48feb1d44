// A run of a trial, set going in a sim that is to be watched: at the body's own pace, and with no measuring.
import { HELM_RANGE, windFrom } from '../sim/index.js';
import { heldOff } from './runs/decay.js';
import { fitDrive, hasRudder } from './runs/manoeuvres.js';
import { waveOf, wavenumberOf } from './runs/response.js';

/** @typedef {import('./tank/model.js').Model} Model */
/** @typedef {import('../sim/index.js').Body} Body */
/** How a zigzag is steered: to `helm` degrees each way, at `rate` degrees a second. @typedef {{ helm: number, rate: number, byRudder: boolean }} Zigzagging */
/**
 * What a run has besides still water and a body at rest.
 * @typedef {object} Staging
 * @property {import('../sim/index.js').SeaSpec} [sea]
 * @property {number[]} [current]
 * @property {number[]} [wind]
 * @property {Partial<import('../sim/index.js').BodySpec>} [body]
 * @property {{ power: number, helm: number }} [drive]
 * @property {Zigzagging} [zigzag]
 */

/** A trial's waves are too low to see. These have this slope, or this share of the freeboard or the draft. */
const SEEN = { slope: 0.08, share: 0.5 };

/** @type {Record<import('./runs/all.js').Job['name'], (model: Model, row: any) => Staging>} */
const STAGINGS = {
  resistance: (model, { speed }) => ({
    current: [-speed, 0],
    wind: [-speed, 0],
    body: { lock: ['x', 'z', 'roll', 'yaw'] },
  }),
  decay: (model, { mode, values }) => ({ body: heldOff(model, mode, values[0]) }),
  response(model, { period, heading }) {
    const { draft, freeboard } = model.figures;
    const amplitude = Math.min(
      SEEN.slope / wavenumberOf(model, period),
      SEEN.share * Math.max(1e-2 * model.size, Math.min(draft, freeboard)),
    );
    const sea = waveOf(model, { period, heading, amplitude, speed: 0 });
    return { sea, body: { lock: ['yaw'] } };
  },
  turning: (model, { speed, power, helm }) => ({
    body: { velocity: [speed, 0, 0] },
    drive: { power, helm },
  }),
  zigzag: (model, { speed, power, helm }) => ({
    body: { velocity: [speed, 0, 0] },
    drive: { power, helm: 0 },
    zigzag: { helm, rate: HELM_RANGE.angle / model.powering.swing, byRudder: hasRudder(model) },
  }),
  polar: (model, row) => ({
    wind: windFrom(row.wind, row.angle),
    body: {
      sails: model.drive.sails.map((sail) => ({ ...sail, sheet: undefined })),
      velocity: [row.speed, 0, 0],
      lock: ['yaw'],
    },
  }),
};

/**
 * Gives a sim the water of a run, and adds the model's body to it, heading towards +X.
 * @param {import('../sim/index.js').Sim} sim
 * @param {{ name: keyof typeof STAGINGS, model: Model, row: object }} run The row has the trial's options too.
 * @param {{ mesh: Body['mesh'], name: string, place: number[] }} as `place` is x and z.
 */
export function stageRun(sim, { name, model, row }, { place: [x, z], ...fields }) {
  const { sea, current, wind, body: start, drive, zigzag } = STAGINGS[name](model, row);
  const { gravity, water, air } = model.settings;
  const { position, ...spec } = { ...model.spec, ...start, ...fields };
  sim.set({
    gravity,
    sea: sea ?? { model: 'calm' },
    water: { ...water, tank: null, current: current ?? null },
    air: { wind: air.wind && (wind ?? air.wind) },
  });
  const body = sim.addBody({ ...spec, position: [x, position[1], z], tier: 'full' });
  if (drive) {
    const { setPower, setHelm } = fitDrive(body, model);
    setPower(drive.power);
    setHelm(drive.helm);
  }
  return { body, zigzag };
}
