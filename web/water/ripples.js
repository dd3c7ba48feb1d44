// The short waves beyond the sea's own, for shaders/ripples.glsl and foam.glsl.
import { clamp, settingsOf } from '../sim/index.js';

/** In metres. Each band's tile is 16 of its middle wavelengths. */
const WAVELENGTHS = Array.from({ length: 7 }, (_, i) => 6.5 / 2.6 ** i);
/** A band's slope where the spectrum is saturated: the root of Phillips's 0.004, times ln 2.6. */
const SATURATED = 0.062;
/** The wind, in m/s, that brings them to two thirds of that. */
const STIFF_BREEZE = 7;
/** Surface tension over density, in m³/s². */
const TENSION = 7.3e-5;
/** The pattern turns in steps, since turning it smoothly with a slider would swing it all round. */
const HEADING_STEP = Math.PI / 12;

/**
 * @typedef {object} Conditions
 * @property {ReturnType<typeof import('../sim/index.js').seaSummary>} sea
 * @property {ReturnType<typeof import('../sim/index.js').weatherOf>} weather
 */

/** @param {import('./tables.js').Moment & Conditions} moment */
export function ripplesOf({ sim, sea, weather, afloat: [x, , z], time }) {
  const { gravity, water } = settingsOf(sim);
  const heading = HEADING_STEP * Math.round(weather.direction / HEADING_STEP);
  const wind = [Math.cos(heading), Math.sin(heading)];
  const blown = [wind[0] * x + wind[1] * z, wind[0] * z - wind[1] * x];
  // Waves that are given one by one have no wind, so the steeper they are, the more is supposed.
  const roughness = water.tank
    ? 0.005
    : 1 - 0.98 * Math.exp(-(weather.wind / STIFF_BREEZE || 1.6 * sea.steepness));
  // A light wind raises none of the longer bands.
  const longest = Math.min(weather.shortest, 0.5 + 8 * roughness);
  const slopes = WAVELENGTHS.map(
    (wavelength) =>
      SATURATED * roughness * Math.sqrt(clamp(0.6 + Math.log(longest / wavelength), 0, 1)),
  );
  const first = Math.max(0, slopes.findIndex(Boolean));
  return {
    sea: [sea.height, 0.6 * roughness, sea.foamStart, sea.foamFull],
    tail: [first, 1 / (16 * WAVELENGTHS[first]), Math.hypot(...slopes) ** 2],
    wind,
    blownOrigin: blown.map((along) => along % 1024),
    bands: WAVELENGTHS.flatMap((wavelength, i) => {
      const k = (2 * Math.PI) / wavelength;
      const omega = Math.sqrt(gravity * k + TENSION * k ** 3);
      // The pattern drifts at the speed of groups, and crests run through it at their own.
      const group = (gravity + 3 * TENSION * k * k) / (2 * omega);
      const phase = (omega - k * group) * time;
      const tiles = [blown[0] - group * time, blown[1]].map(
        (along) => (along / (16 * wavelength)) % 1,
      );
      return [...tiles, slopes[i] * Math.cos(phase), slopes[i] * Math.sin(phase)];
    }),
  };
}
