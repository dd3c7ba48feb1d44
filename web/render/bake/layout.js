// How a baked sea's frames are laid out in its atlases, and how finely they sample its waves.
import { TICKS_PER_SECOND, expand, seaRows, seaSummary, settingsOf } from '../../sim/index.js';

/** @typedef {import('../../sim/index.js').Sim} Sim */

/** @typedef {NonNullable<ReturnType<typeof layoutOf>>} Layout */

/** As in shaders/bake/atlas.glsl. */
export const TEXELS = 256;
export const GRADIENT_RANGE = 4;

/** Nothing, unless the sea is baked. @param {Sim} sim */
export function layoutOf(sim) {
  /** @type {{ frames: number, loop: number, patch: number } | undefined} */
  const bake = expand(settingsOf(sim).sea).bake;
  if (!bake) return undefined;
  const columns = Math.ceil(Math.sqrt(bake.frames));
  const displacementRange = 2 * Math.max(1e-6, seaSummary(sim).reach);
  return { ...bake, columns, rows: Math.ceil(bake.frames / columns), displacementRange };
}

/** Its first texel. @param {Layout} layout @param {number} frame */
export const cornerOf = ({ columns }, frame) => [
  TEXELS * (frame % columns),
  TEXELS * Math.floor(frame / columns),
];

/** The least wavelength and period, from the core's table now and a tick ago. @param {Sim} sim */
function finestOf(sim) {
  const [now, before] = [0, 1].map((lag) => seaRows(sim, lag, [0, 0, 0]).waves);
  let [wavelength, period] = [Infinity, Infinity];
  for (let i = 0; i < now.length; i += 4) {
    if (now[i + 3] === 0) continue;
    const turns = now[i + 2] - before[i + 2];
    wavelength = Math.min(wavelength, 1 / Math.hypot(now[i], now[i + 1]));
    period = Math.min(period, 1 / (TICKS_PER_SECOND * Math.abs(turns - Math.round(turns))));
  }
  return { wavelength, period };
}

/**
 * The shortest wave and the quickest, with the texels and the frames that each gets. Nothing, unless
 * the sea is baked.
 * @param {Sim} sim
 */
export function samplingOf(sim) {
  const layout = layoutOf(sim);
  if (!layout) return undefined;
  const { wavelength, period } = finestOf(sim);
  const frames = (period * layout.frames) / layout.loop;
  return { wavelength, period, frames, texels: (wavelength * TEXELS) / layout.patch };
}
