// The textbook formulas that the lessons print beside the simulation's numbers.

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
