// The part of the scene format that describes the sea and its bed. docs/seas.md explains it.
import { PRESETS } from './catalog.js';
import { check, invalid, isObject } from './check.js';
import { PlimsollError } from '../errors.js';
import { MAX_POINTS, MAX_WAVES } from '../wasm/structs.js';
import { choice, number, object, vector } from './fields.js';

/** @typedef {import('./check.js').Field} Field */

export { MAX_WAVES };

const STEEPNESS = number('Steepness', '', 0, 2, { slider: [0, 1] });

/** @param {import('../api.js').Wave} wave */
export const steepnessOf = (wave) =>
  wave.steepness ?? (2 * Math.PI * (wave.amplitude ?? 0)) / wave.wavelength;

export const WAVE = object(
  {
    wavelength: number('Wavelength', 'm', 0.001, 100000, {
      required: true,
      slider: [1, 200, 'log'],
    }),
    steepness: STEEPNESS,
    amplitude: number('Amplitude', 'm', 0, 10000),
    direction: number('Direction', '°', -1e6, 1e6, { default: 0, slider: [-180, 180] }),
    phase: number('Phase', '°', -1e9, 1e9, { default: 0 }),
  },
  {
    atMostOne: ['steepness', 'amplitude'],
    refine(wave, path) {
      if ((wave.steepness ?? wave.amplitude) === undefined) {
        throw new PlimsollError('invalid-value', `${path} needs a steepness or an amplitude.`);
      }
      check(STEEPNESS, steepnessOf(wave), `The steepness that ${path}.amplitude gives`);
      return wave;
    },
  },
);

const { direction: DIRECTION, phase: PHASE } = WAVE.fields;
const ENABLED = choice('On', [true, false], { default: true });

/** Pairs in rising order of their first number. @param {Field} first @param {Field} second @returns {Field} */
const polyline = (first, second) => ({
  type: 'list',
  max: MAX_POINTS,
  item: vector('', '', 1e12, { length: 2 }),
  refine(/** @type {number[][]} */ points, path) {
    if (points.length === 0) throw invalid(path, 'a list of at least one pair', points);
    points.forEach(([x, y], i) => {
      check(first, x, `${path}[${i}][0]`);
      check(second, y, `${path}[${i}][1]`);
      if (i > 0 && x <= points[i - 1][0])
        throw invalid(`${path}[${i}][0]`, `over ${points[i - 1][0]}`, x);
    });
    return points;
  },
});

const BEACH = polyline(number('x', 'm', -1e7, 1e7), number('Depth', 'm', -1000, 100000));

/** @type {Field} */
export const DEPTH = number('Depth', 'm', 0.001, 100000, {
  default: null,
  nullName: 'Deep',
  slider: [0.5, 100, 'log'],
  orList: {
    ...BEACH,
    refine(/** @type {number[][]} */ points, path) {
      if (BEACH.refine?.(points, path) && points.some(([, depth]) => depth >= 0.01)) return points;
      throw new PlimsollError('invalid-value', `${path} is all dry land. Depths are positive.`);
    },
  },
});

export const BAKE = object({
  frames: number('Frames', '', 16, 256, { default: 64, whole: true, slider: [16, 256, 'log'] }),
  loop: number('Loop', 's', 4, 60, { default: 16, slider: [4, 60] }),
  patch: number('Patch', 'm', 10.24, 1310.72, { default: 163.84, slider: [10.24, 1310.72, 'log'] }),
});

const WIND = number('Wind', 'm/s', 0, 100, { slider: [0, 40] });
/** @type {(spread: number) => Record<string, Field>} */
const system = (spread) => ({
  significantHeight: number('Height', 'm', 0, 100, { slider: [0.02, 16, 'log'] }),
  peakPeriod: number('Period', 's', 0.1, 100, { slider: [1, 20, 'log'] }),
  windSpeed: WIND,
  fetch: number('Fetch', 'm', 1, 1e8, { slider: [100, 1e6, 'log'] }),
  gamma: number('Peakedness', '', 1, 20, { default: 3.3, slider: [1, 7] }),
  direction: DIRECTION,
  spread: number('Spread', '°', 0, 180, { default: spread, slider: [0, 90] }),
});

/** Settles which way a system of waves is given. @param {any} sea @param {string} path */
function completeSystem(sea, path) {
  /** @type {(...names: string[]) => string[]} */
  const given = (...names) => names.filter((name) => name in sea);
  const [waves, wind] = [
    given('significantHeight', 'peakPeriod'),
    given('windSpeed', 'storm', 'fetch'),
  ];
  const clash = waves.length > 0 ? [waves[0], wind[0]] : given('windSpeed', 'storm');
  if (clash[1]) {
    const message = `${path} has ${clash.join(' and ')}. Give height and period, or windSpeed and fetch, or storm and fetch.`;
    throw new PlimsollError('invalid-value', message);
  }
  if (wind.length > 0) return { ...(!sea.storm && { windSpeed: 10 }), fetch: 100000, ...sea };
  // Either follows from the other, as in a young wind sea.
  const { peakPeriod, significantHeight = peakPeriod ? (peakPeriod * peakPeriod) / 20 : 1 } = sea;
  return {
    peakPeriod: Math.max(0.1, Math.sqrt(20 * significantHeight)),
    ...sea,
    significantHeight: Math.min(100, significantHeight),
  };
}

export const SWELL = object(system(10), { refine: completeSystem, clearable: true });

export const GROUP = object({
  enabled: ENABLED,
  wavelength: number('Wavelength', 'm', 0.01, 100000, { slider: [2, 400, 'log'] }),
  amplitude: number('Amplitude', 'm', 0, 1000, { slider: [0, 3] }),
  steepness: number('Steepness', '', 0, 5, { slider: [0, 1.5] }),
  direction: { ...DIRECTION, default: undefined },
  fan: number('Fan', '°', -720, 720, { slider: [-180, 180] }),
});

/** The swell, and then the four layers. At the default choppiness their orbits are circles. */
const GROUPS = [
  [1, 1, 0, 50],
  [0.55, 1 / 3, 20, -110],
  [0.3, 1 / 3, -25, 130],
  [0.14, 1 / 3, 40, -170],
  [0.06, 1 / 3, -45, 200],
].map(([amplitude, steepness, direction, fan], i) => ({
  enabled: true,
  wavelength: 160 / 2 ** i,
  amplitude,
  steepness,
  direction,
  fan,
}));

const MODEL = choice('Model', ['calm', 'gerstner', 'layered', 'spectrum', 'fft'], {
  default: 'calm',
});
const COMMON = { model: MODEL, bake: { ...BAKE, clearable: true } };
const SPECTRAL = object(
  {
    ...COMMON,
    ...system(30),
    choppiness: number('Choppiness', '', 0, 5, { default: 1, slider: [0, 2] }),
    seed: number('Seed', '', 0, 4294967295, { default: 1, whole: true, slider: [1, 100] }),
    swell: SWELL,
    storm: polyline(number('Time', 's', -1e10, 1e10), WIND),
  },
  { refine: completeSystem, atMostOne: ['storm', 'bake'] },
);
/** @type {(label: string, max: number) => Field} */
const factor = (label, max) => number(label, '', 0, 100, { default: 1, slider: [0, max] });

/** @type {Record<string, Field & { fields: Record<string, Field> }>} */
export const SEAS = {
  preset: object({ preset: choice('Preset', Object.keys(PRESETS)), bake: COMMON.bake }),
  calm: object(COMMON),
  gerstner: object({ ...COMMON, waves: { type: 'list', item: WAVE, max: MAX_WAVES, default: [] } }),
  layered: object({
    ...COMMON,
    enabled: ENABLED,
    size: number('Size', 'm', 0.01, 1000, { default: 8, slider: [1, 40, 'log'] }),
    lengthScale: { ...factor('Length', 3), min: 0.01, slider: [0.2, 3] },
    amplitudeScale: factor('Amplitude', 3),
    speedScale: factor('Speed', 3),
    choppiness: number('Choppiness', '', 0, 20, { default: 3, slider: [0, 8] }),
    direction: DIRECTION,
    foamBias: number('Foam bias', '', -1, 2, { default: 0.3, slider: [-1, 2] }),
    foamGain: number('Foam gain', '', 0, 5, { default: 1, slider: [0, 5] }),
    groups: {
      type: 'list',
      item: GROUP,
      max: GROUPS.length,
      default: [],
      refine(groups, path) {
        if (groups[0]?.enabled === false)
          throw invalid(`${path}[0].enabled`, 'true, since the swell is permanent', false);
        return GROUPS.map((group, i) => ({ ...group, ...groups[i] }));
      },
    },
    phases: { type: 'list', item: PHASE, max: 4 * GROUPS.length },
  }),
  spectrum: SPECTRAL,
  fft: SPECTRAL,
};

/** @type {Field} */
export const SEA = {
  type: 'any',
  label: 'Sea',
  default: { model: 'calm' },
  refine(sea, path) {
    if (!isObject(sea)) throw invalid(path, 'an object with a model or a preset', sea);
    const implied = sea.waves === undefined ? 'calm' : 'gerstner';
    if (sea.preset !== undefined) return check(SEAS.preset, sea, path);
    const model = check(MODEL, sea.model === undefined ? implied : sea.model, `${path}.model`);
    return check(SEAS[model], { ...sea, model }, path);
  },
};

/** The whole spec, with every default, that a checked sea stands for. @param {import('../api.js').SeaSpec} sea @returns {any} */
export function expand(sea) {
  if (!('preset' in sea)) return sea;
  const { preset, ...rest } = sea;
  return check(SEA, { ...PRESETS[preset], ...rest }, 'sea');
}

/** A Gerstner sea's waves. Other models have none. @param {import('../api.js').SeaSpec} sea @returns {import('../api.js').Wave[]} */
export const wavesOf = (sea) => expand(sea).waves ?? [];

/** @param {import('../api.js').Depth} depth */
export const deepest = (depth) =>
  Array.isArray(depth) ? Math.max(...depth.map((point) => point[1])) : (depth ?? Infinity);
