// Passes a checked sea to the core, as the doubles of its sea_spec.
import { PlimsollError, outOfMemory } from '../errors.js';
import { MAX_POINTS, MAX_WAVES, deepest, expand, steepnessOf } from '../scene/seas.js';

const MODELS = ['gerstner', 'layered', 'spectrum', 'fft'];

/** @type {(values: number[], length: number) => number[]} */
const padded = (values, length) => Array.from({ length }, (_, i) => values[i] ?? 0);
/** @type {(from: any, names: string) => number[]} */
const pick = (from, names) => names.split(' ').map((name) => from?.[name] ?? 0);
/** @param {number[][]} points */
const polyline = (points = []) => [points.length, ...padded(points.flat(), 2 * MAX_POINTS)];
const SYSTEM = 'significantHeight peakPeriod windSpeed fetch gamma direction spread';

/**
 * @param {import('./core.js').Core} core
 * @param {{ sea: import('../api.js').SeaSpec, gravity: number, depth: import('../api.js').Depth }} setting
 * @param {number} blend
 * @returns {import('../api.js').SeaSpec} The sea, with any phases that the blend rewrote.
 */
export function setSea(core, { sea, gravity, depth }, blend) {
  const full = expand(sea);
  const beach = Array.isArray(depth) ? depth : undefined;
  if (beach && full.bake) {
    const message =
      'A baked sea repeats, so it cannot be on a beach. Leave out sea.bake, or give water.depth a number.';
    throw new PlimsollError('invalid-value', message);
  }
  /** @type {import('../api.js').Wave[]} */
  const waves =
    full.waves ??
    Array.from({ length: full.groups ? 20 : 0 }, (_, i) => ({
      phase: full.phases?.[i] ?? (i * i * 47) % 360,
    }));
  const rows = waves.flatMap((w) => [w.wavelength, steepnessOf(w), w.direction ?? 0, w.phase ?? 0]);
  const groups = (full.groups ?? []).flatMap((/** @type {any} */ group) =>
    pick(
      full.enabled && group.enabled ? group : { ...group, amplitude: 0 },
      'wavelength amplitude steepness direction fan',
    ),
  );
  const head = [
    Math.max(0, MODELS.indexOf(full.model)),
    gravity,
    deepest(depth),
    ...pick(full.bake, 'loop patch'),
    ...pick(
      full,
      'choppiness seed size lengthScale amplitudeScale speedScale direction foamBias foamGain',
    ),
    ...pick(full, SYSTEM),
    ...pick(full.swell, SYSTEM),
    ...padded(groups, 25),
    ...polyline(full.storm),
    ...polyline(beach),
    waves.length,
  ];
  const address = core.pass([...head, ...padded(rows, 4 * MAX_WAVES)]);
  if (core.calls.sea_set(core.world, address, blend)) throw outOfMemory();
  const written = core.doubles(address + 8 * head.length, rows.length);
  const phases = waves.map((_, i) => written[4 * i + 3]);
  if (phases.every((phase, i) => phase === waves[i].phase)) return sea;
  return full.groups
    ? { ...full, phases }
    : { ...full, waves: waves.map((wave, i) => ({ ...wave, phase: phases[i] })) };
}
