// The colours of the sun and the sky, in linear light, for shaders/light.glsl.
import { RADIANS, add, clamp, scaled, subtract } from '../sim/index.js';
import { overcastOf } from '../water/index.js';

export const DEFAULT_SUN = { azimuth: -71, elevation: 32 };

/** Each is by day, at dawn and under cloud. The first is the sky's light, and the rest its colours. */
const PALETTE = [
  [
    [0.36, 0.48, 0.66],
    [0.25, 0.26, 0.38],
    [0.27, 0.33, 0.37],
  ],
  [
    [0.04, 0.2, 0.62],
    [0.025, 0.07, 0.22],
    [0.08, 0.1, 0.13],
  ],
  [
    [0.14, 0.45, 0.95],
    [0.2, 0.27, 0.5],
    [0.14, 0.17, 0.21],
  ],
  [
    [0.6, 0.8, 1.02],
    [0.55, 0.42, 0.52],
    [0.3, 0.34, 0.38],
  ],
  [
    [0.78, 0.9, 1.02],
    [1.7, 0.66, 0.24],
    [0.42, 0.44, 0.45],
  ],
];
/** The share of each colour that one atmosphere takes from a beam. */
const EXTINCTION = [0.02, 0.085, 0.2];

/** @param {import('../sim/index.js').View['sun']} chosen @param {{ wind: number, height: number }} sea */
export function daylight(chosen, sea) {
  const { azimuth, elevation } = { ...DEFAULT_SUN, ...chosen };
  const [up, across] = [Math.sin(elevation * RADIANS), Math.cos(elevation * RADIANS)];
  const overcast = overcastOf(sea);
  const low = clamp(1 - elevation / 24, 0, 1) ** 1.5;
  /** @type {(a: number[], b: number[], share: number) => number[]} */
  const mix = (a, b, share) => add(a, subtract(b, a), share);
  const [SKYLIGHT, ...colors] = PALETTE.map(([day, dawn, grey]) =>
    mix(mix(day, dawn, low), scaled(grey, 1 - 0.4 * low), overcast),
  );
  return {
    sun: [across * Math.cos(azimuth * RADIANS), up, across * Math.sin(azimuth * RADIANS)],
    SUNLIGHT: EXTINCTION.map((share) => (1.45 - 1.3 * overcast) * Math.exp(-share / (up + 0.07))),
    SKYLIGHT,
    skyColors: colors.flat(),
    overcast,
  };
}
