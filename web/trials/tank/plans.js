// The runs that each trial makes: those that were asked for, or else those that suit the body.
import { RADIANS, check, clamp, fields } from '../../sim/index.js';
import { breezeOf } from '../breeze.js';
import { trialRefusal } from '../errors.js';
import { greatestHelm } from '../powering.js';
import { hasRudder } from '../runs/manoeuvres.js';
import { wavenumberOf } from '../runs/response.js';
import { ruddersOf } from '../steering.js';

/** @typedef {import('./model.js').Model} Model */
/** @typedef {import('../../sim/index.js').Field} Field */

const { choice, number, object } = fields;
const MOST_RUNS = 200;
/** The shortest wave that the panels can follow, as a share of the hull's length. */
const RESOLVED = 0.1;
/** The drift force of a wave lower than this share of the body's size is lost in the rounding of its buoyancy. */
const LOWEST = 5e-4;

/** @type {(unit: string, min: number, max: number) => Field} */
const listOf = (unit, min, max) => ({ type: 'list', item: number(unit, min, max), max: MOST_RUNS });
const SPEED = number('m/s', 1e-3, 100);
const AHEAD = number('m/s', 0, 100, { default: 0 });
const MANOEUVRE = { speed: SPEED, helm: number('°', -90, 90) };

const OPTIONS = {
  verdict: {},
  criteria: { bilgeKeels: number('m²', 0, 1e6), bilge: choice(['round', 'sharp']) },
  resistance: { speeds: listOf('m/s', 0, 100) },
  decay: {
    mode: choice(['heave', 'roll', 'pitch'], { default: 'heave' }),
    amplitude: number('', 1e-9, 60),
    speed: AHEAD,
  },
  response: {
    periods: listOf('s', 0.1, 100),
    heading: number('°', -360, 360, { default: 180 }),
    speed: AHEAD,
    amplitude: number('m', 1e-6, 30),
  },
  turning: MANOEUVRE,
  zigzag: MANOEUVRE,
  polar: { winds: listOf('m/s', 0.1, 50), angles: listOf('°', 0, 180) },
};

/** A trial's own options, checked. @param {keyof typeof OPTIONS} name @param {any} options @returns {any} */
export function checkOptions(name, options) {
  const given = Object.entries(options ?? {})
    .filter(([key]) => key !== 'onProgress' && key !== 'signal')
    .map(([key, value]) => [
      key,
      ArrayBuffer.isView(value) ? Array.from(/** @type {any} */ (value)) : value,
    ]);
  const all = object({ ...OPTIONS[name], workers: number('', 0, 64, { whole: true }) });
  return check(all, Object.fromEntries(given), 'options');
}

/** To three figures. @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/** @param {Model} model @param {number} froude */
const speedAt = ({ settings, length }, froude) => froude * Math.sqrt(settings.gravity * length);

/** Up to a third over the speed that such a craft has, or for a displacement hull to a Froude number of 0.5. @param {Model} model */
function speedsFor(model) {
  const { type, speed } = model.powering;
  const top =
    type === 'planing'
      ? Math.max(1.33 * speed, speedAt(model, 0.6))
      : Math.min(1.5 * speed, speedAt(model, 0.5));
  return Array.from({ length: 9 }, (_, i) => rounded((top * (i + 2)) / 10));
}

/** From waves of under half its length, to well past its slowest natural period. @param {Model} model @param {number} heading */
function periodsFor({ settings: { gravity }, figures, length }, heading) {
  const { displacedVolume, waterplaneArea, waterlineBeam, gm, draft } = figures;
  const breadth =
    length * Math.abs(Math.cos(heading * RADIANS)) +
    waterlineBeam * Math.abs(Math.sin(heading * RADIANS));
  const ofWave = (/** @type {number} */ wavelength) =>
    Math.sqrt((2 * Math.PI * wavelength) / gravity);
  const heave = 2 * Math.PI * Math.sqrt((1.5 * displacedVolume) / (gravity * waterplaneArea));
  const roll =
    heading % 180 && gm > 0
      ? (2 * Math.PI * 0.45 * Math.max(waterlineBeam, draft)) / Math.sqrt(gravity * gm)
      : 0;
  const shortest = Math.max(0.1, ofWave(Math.max(0.45 * breadth, draft, RESOLVED * length)));
  const longest = Math.min(
    100,
    8 * shortest,
    Math.max(ofWave(5 * breadth), 1.5 * heave || 0, 1.5 * roll, 2 * shortest),
  );
  return Array.from({ length: 14 }, (_, i) => rounded(shortest * (longest / shortest) ** (i / 13)));
}

/** How far it can be moved up or down and still be much the same hull. @param {Model} model */
const leewayOf = ({ figures: { draft, freeboard } }) =>
  Math.min(draft, Math.max(draft / 5, freeboard));

/** That of a wave of this slope, or this share of the leeway if that is less. @param {Model} model @param {number} period @param {number} slope @param {number} share */
export const amplitudeOf = (model, period, slope, share) =>
  Math.min(slope / wavenumberOf(model, period), share * leewayOf(model));

/** Low enough for the answer to be linear. @param {Model} model @param {number} period @param {number} speed */
function lowAmplitude(model, period, speed) {
  const [least, most] = [0.005, 0.02].map((slope) => amplitudeOf(model, period, slope, 0.1));
  return speed > 0 ? most : clamp(LOWEST * model.size, least, most);
}

/** @param {Model} model @param {{ speed?: number, helm?: number }} options @param {number} most The helm that the rules ask for. */
function manoeuvre(model, options, most) {
  const { type, speed: full } = model.powering;
  const speed =
    options.speed ?? rounded(type === 'planing' ? Math.min(full, speedAt(model, 0.4)) : 0.8 * full);
  const safe = hasRudder(model)
    ? most
    : greatestHelm(model.powering, Math.min(1, speed / full) ** 3, speed);
  return [{ speed, helm: options.helm ?? Math.min(most, Math.ceil(safe)) }];
}

/** The setting of each run. @satisfies {Record<import('../runs/all.js').Job['name'], (model: Model, options: any) => object[]>} */
export const PLANS = {
  /** @param {Model} model @param {{ speeds?: number[] }} options */
  resistance: (model, { speeds = speedsFor(model) }) => speeds.map((speed) => ({ speed })),

  /** @param {Model} model @param {{ mode: string, speed: number, amplitude?: number }} options */
  decay(model, { mode, speed, amplitude }) {
    const reach = mode === 'roll' ? model.figures.waterlineBeam / 2 : model.length / 2;
    const angle = Math.min(mode === 'roll' ? 5 : 2, (0.25 * leewayOf(model)) / reach / RADIANS);
    return [
      {
        mode,
        speed,
        amplitude: amplitude ?? rounded(mode === 'heave' ? 0.05 * leewayOf(model) : angle),
      },
    ];
  },

  /** @param {Model} model @param {{ periods?: number[], heading: number, speed: number, amplitude?: number }} options */
  response: (model, { heading, speed, amplitude, periods = periodsFor(model, heading) }) =>
    periods.map((period) => ({
      period,
      heading,
      speed,
      amplitude: amplitude ?? lowAmplitude(model, period, speed),
    })),

  /** @param {Model} model @param {{ speed?: number, helm?: number }} options */
  turning: (model, options) => manoeuvre(model, options, 35),
  /** @param {Model} model @param {{ speed?: number, helm?: number }} options */
  zigzag: (model, options) => manoeuvre(model, options, 10),

  /** @param {Model} model @param {{ winds?: number[], angles?: number[] }} options */
  polar(model, { winds, angles = [35, 45, 60, 75, 90, 110, 135, 160, 180] }) {
    if (ruddersOf(model.spec).length === 0) throw trialRefusal('trial-rig');
    const speeds =
      winds ?? [0.6, 1, 1.4].map((share) => breezeOf(model.settings.gravity, model.length, share));
    return speeds.flatMap((wind) => angles.map((angle) => ({ wind, angle })));
  },
};
