// A baked sea's atlases as files for a game engine, and what is wrong with its settings.
import { figure as rounded, saveFile } from '../element/dom.js';
import { BAKE_PANEL } from '../element/text.js';
import { GRADIENT_RANGE, TEXELS, createOven, layoutOf } from '../render/atlas.js';
import { encodeText } from '../sim/encoding.js';
import { PlimsollError } from '../sim/errors.js';
import { seaRows } from '../sim/drawing.js';
import { isBlending, settingsOf } from '../sim/inspect.js';
import { TICKS_PER_SECOND } from '../sim/units.js';
import { png, zip } from './archive.js';

/** @typedef {import('../sim/sim.js').Sim} Sim */
/** @typedef {import('../render/atlas.js').Layout} Layout */

/** With fewer samples to a wave, a cubic through them misses by more than a tenth of its amplitude. */
const LEAST_SAMPLES = 4;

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

/** Sentences, if the frames or the texels are too few for the shortest wave. @param {Sim} sim */
export function bakeWarnings(sim) {
  const layout = layoutOf(sim);
  if (!layout) return [];
  const { wavelength, period } = finestOf(sim);
  const frames = (period * layout.frames) / layout.loop;
  const texels = (wavelength * TEXELS) / layout.patch;
  const warnings = [];
  // Snapped waves often have exactly the least.
  if (frames + 1e-3 < LEAST_SAMPLES)
    warnings.push(BAKE_PANEL.fewFrames(rounded(period, 2), rounded(frames, 2), LEAST_SAMPLES));
  if (texels + 1e-3 < LEAST_SAMPLES)
    warnings.push(BAKE_PANEL.fewTexels(rounded(wavelength, 2), rounded(texels, 2), LEAST_SAMPLES));
  return warnings;
}

/** Both atlases as 16-bit RGB. It has a context of its own, which it then gives up. @param {Sim} sim @param {Layout} layout */
function bakeAll(sim, layout) {
  const [width, height] = [TEXELS * layout.columns, TEXELS * layout.rows];
  const gl = document.createElement('canvas').getContext('webgl2');
  const failure = BAKE_PANEL.tooLarge(width, height);
  if (!gl) throw new PlimsollError('unsupported', failure);
  try {
    const atlases = createOven(gl)(sim, layout);
    for (let frame = 0; frame < layout.frames; frame++) atlases.frame(frame);
    const texels = new Uint32Array(width * height);
    const images = atlases.textures.map((_, i) => {
      gl.readBuffer(gl.COLOR_ATTACHMENT0 + i);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_INT_2_10_10_10_REV, texels);
      const rgb = new Uint16Array(3 * texels.length);
      for (let at = 0; at < rgb.length; at++) {
        const value = (texels[(at / 3) | 0] >> (10 * (at % 3))) & 1023;
        rgb[at] = (value << 6) | (value >> 4);
      }
      return rgb;
    });
    if (gl.getError()) throw new PlimsollError('unsupported', failure);
    return images;
  } finally {
    gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}

/** @param {Sim} sim @param {Layout} layout */
function describe(sim, { frames, loop, patch, columns, rows, displacementRange }) {
  /** @type {(file: string, channels: string[], range: number, middle: number[]) => object} */
  const atlas = (file, channels, range, middle) => ({
    file,
    channels,
    scale: middle.map(() => range),
    offset: middle.map((value) => value - range / 2),
  });
  return {
    format: 'plimsoll-atlases',
    version: 1,
    frames,
    columns,
    rows,
    texels: TEXELS,
    loop,
    patch,
    displacement: atlas('displacement.png', ['x', 'y', 'z'], displacementRange, [0, 0, 0]),
    gradient: atlas('gradient.png', ['dy/dx', 'dy/dz', 'jacobian'], GRADIENT_RANGE, [0, 0, 1]),
    notes: [
      'Metres and seconds, with y up. The images are linear data: turn off sRGB and compression.',
      'A value is offset + scale * sample, with the sample from 0 to 1.',
      'Frame n is at time n * loop / frames. Frames run from the top left, along each row.',
      'Texel (i, j) from the top left of a frame rests at x = (i + 0.5) * patch / texels, and z likewise by j. Each frame tiles.',
    ],
    sea: settingsOf(sim).sea,
  };
}

/** Saves a zip file of two PNGs and their JSON. @param {{ sim?: Sim | null }} figure */
export async function downloadAtlases({ sim }) {
  const layout = sim && layoutOf(sim);
  if (!layout) throw new PlimsollError('invalid-value', BAKE_PANEL.notBaked);
  if (isBlending(sim)) throw new PlimsollError('invalid-value', BAKE_PANEL.changing);
  const json = encodeText(`${JSON.stringify(describe(sim, layout), null, 2)}\n`);
  const [displacement, gradient] = await Promise.all(
    bakeAll(sim, layout).map((rgb) => png(TEXELS * layout.columns, rgb)),
  );
  const files = {
    'atlases.json': json,
    'displacement.png': displacement,
    'gradient.png': gradient,
  };
  saveFile('sea-atlases.zip', zip(files), 'application/zip');
}
