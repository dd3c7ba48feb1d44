// The textbook formulas that the lessons print beside the simulation's numbers.
import { AIR_PRESSURE } from '../../../sim/index.js';

/** Densities in kg/m³, and gravity in m/s². */
export const [WATER, SEAWATER, GRAVITY] = [1000, 1025, 9.81];

/** @param {number} k */
export const waveSpeed = (k, depth = Infinity) => Math.sqrt((GRAVITY / k) * Math.tanh(k * depth));

/** In deep water. @param {number} period */
export const wavenumber = (period) => ((2 * Math.PI) / period) ** 2 / GRAVITY;

/** How many times higher a wave is at a depth than in deep water, where its wavenumber is `deep`. @param {number} deep @param {number} depth */
export function shoaling(deep, depth) {
  let k = deep;
  for (let i = 0; i < 40; i++) k = (k + deep / Math.tanh(k * depth)) / 2;
  const groupSpeed = (waveSpeed(k, depth) * (1 + (2 * k * depth) / Math.sinh(2 * k * depth))) / 2;
  return Math.sqrt(waveSpeed(deep) / 2 / groupSpeed);
}

/** JONSWAP's peak period, up to that of a fully grown sea. @param {number} wind @param {number} fetch */
export const peakPeriod = (wind, fetch) =>
  (wind / (3.5 * GRAVITY)) * Math.min(22000, (GRAVITY * fetch) / wind ** 2) ** 0.33;

/** Of an upright cylinder that carries half a ball of water. @param {number} radius @param {number} draft */
export const sparPeriod = (radius, draft) =>
  2 * Math.PI * Math.sqrt((draft + (2 * radius) / 3) / GRAVITY);

/** With no damping. @param {number} radius @param {number} draft @param {number} period */
export function sparResponse(radius, draft, period) {
  const k = wavenumber(period);
  const push = Math.exp(-k * draft) * (1 - (2 * k * radius) / 3);
  return Math.abs(push / (1 - (sparPeriod(radius, draft) / period) ** 2));
}

/**
 * The height of a Gerstner wave at x, after some steps of inversion.
 * @param {{ k: number, amplitude: number }} wave @param {{ method: string, steps: number }} inversion
 * @returns {(x: number, phase: number) => number}
 */
export const invertedHeight =
  ({ k, amplitude }, { method, steps }) =>
  (x, phase) => {
    let p = x;
    for (let i = 0; i < steps; i++) {
      const stretch = method === 'newton' ? 1 - k * amplitude * Math.sin(k * p + phase) : 1;
      p -= (p + amplitude * Math.cos(k * p + phase) - x) / stretch;
      p = Math.min(x + amplitude, Math.max(x - amplitude, p));
    }
    return amplitude * Math.sin(k * p + phase);
  };

/** The share of its air that a bell keeps. @param {number} height Inside it. @param {number} depth Of its rim. */
export function airLeft(height, depth, squeeze = 0) {
  // With the water inside at depth - height (1 - s), Boyle's law is a quadratic in the share s.
  const [a, b] = [
    WATER * GRAVITY * height,
    AIR_PRESSURE + squeeze + WATER * GRAVITY * (depth - height),
  ];
  return Math.min(1, (Math.sqrt(b * b + 4 * a * AIR_PRESSURE) - b) / (2 * a));
}

/** The loss of GM to a free surface. @param {number} length @param {number} width @param {number} displaced */
export const freeSurface = (length, width, displaced) => (length * width ** 3) / (12 * displaced);

/** @param {number} radius @param {number} excess The ball's density less the liquid's. @param {number} viscosity */
export const stokesSpeed = (radius, excess, viscosity) =>
  (2 * excess * GRAVITY * radius ** 2) / (9 * viscosity);

/** The wetted length at which a flat plate carries a weight (Savitsky, 1964). @param {number} weight @param {number} speed @param {number} beam @param {number} trim In degrees. */
export function planingLength(weight, speed, beam, trim) {
  const lift = (/** @type {number} */ n) =>
    (SEAWATER / 2) *
    (speed * beam) ** 2 *
    trim ** 1.1 *
    (0.012 * Math.sqrt(n) + (0.0055 * GRAVITY * beam * n ** 2.5) / speed ** 2);
  let [low, high] = [0, 10];
  for (let i = 0; i < 30; i++) {
    if (lift((low + high) / 2) < weight) low = (low + high) / 2;
    else high = (low + high) / 2;
  }
  return beam * low;
}

/** In radians, of a ball's rope. @param {number} radius @param {number} density @param {number} current */
export const lean = (radius, density, current) =>
  Math.atan(
    (0.47 * (SEAWATER / 2) * current ** 2) / ((4 / 3) * radius * (SEAWATER - density) * GRAVITY),
  );

/** The most that a round body can take from waves by heaving. @param {number} amplitude @param {number} period */
export const powerLimit = (amplitude, period) =>
  (SEAWATER * GRAVITY ** 3 * amplitude ** 2 * period ** 3) / (32 * Math.PI ** 3);

/** The natural period of a half-sunk ball, and its wave damping there (from Hulme, 1982). @param {number} radius */
export const heavingBall = (radius) => ({
  period: 6.15 * Math.sqrt(radius / GRAVITY),
  damping: 1640 * radius ** 2.5,
});
