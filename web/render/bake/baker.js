// Draws a baked sea from its atlases. It loads on demand.
import { isBlending, seaSummary, settingsOf } from '../../sim/index.js';
import { TEXELS, layoutOf } from './layout.js';
import { createOven, createSheets, createSurfaceProgram } from './oven.js';
import { createProgram } from '../gl/programs.js';
import { BAKED_SURFACE, FLIP_SHADERS, MISFIT_SHADERS } from './shaders.js';

/** @typedef {import('../../sim/index.js').Sim} Sim */
/** @typedef {import('./layout.js').Layout} Layout */
/** @typedef {ReturnType<ReturnType<typeof createOven>>} Atlases */

/** As a share of the significant height. The water's grid may add 0.9%. */
const MOST_MISFIT = 0.011;

/** @param {import('../gl/webgl.js').GL} gl */
export function createBaker(gl) {
  const oven = createOven(gl);
  const flip = createProgram(gl, FLIP_SHADERS, [], true);
  const misfit = createSurfaceProgram(gl, MISFIT_SHADERS);
  /** @type {ReturnType<typeof createSheets> | undefined} */
  let now;
  /** `atlases` is missing where they would be too coarse. @type {WeakMap<Sim, { key: string, atlases?: Atlases }>} */
  const kept = new WeakMap();

  /**
   * Draws the patch at a time, and returns the uniforms of shaders/bake/baked.glsl.
   * @param {Sim} sim @param {Layout} layout @param {Atlases} atlases @param {number} time @param {number[]} origin
   */
  function show(sim, { frames, loop, patch, displacementRange }, atlases, time, origin) {
    const at = (time * frames) / loop;
    const back = Math.round((seaSummary(sim).period * frames) / (7 * loop));
    const corners = [-1, 0, 1, 2, -back, 1 - back].flatMap((i) =>
      atlases.frame(Math.floor(at) + i),
    );
    now ??= createSheets(gl, 3, { width: TEXELS, height: TEXELS, tiled: true });
    const [displacements, gradients] = atlases.textures;
    flip({ displacements, gradients, corners, between: at - Math.floor(at) });
    now.draw();
    const [displacementNow, gradientNow, extrasNow] = now.textures;
    for (const texture of [gradientNow, extrasNow]) {
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.generateMipmap(gl.TEXTURE_2D);
    }
    const place = [(origin[0] / patch) % 1, (origin[2] / patch) % 1, 1 / patch];
    return { displacementNow, gradientNow, extrasNow, displacementRange, place };
  }

  /**
   * Compares the atlases with the surface function, between frames and texels, a loop and a patch away.
   * @param {Sim} sim @param {Layout} layout @param {Atlases} atlases
   */
  function fits(sim, layout, atlases) {
    const { frames, loop, patch } = layout;
    const time = loop + ((Math.floor((sim.time * frames) / loop) + 0.5) * loop) / frames;
    const origin = [patch, 0, patch];
    const uniforms = show(sim, layout, atlases, time, origin);
    const sheet = createSheets(gl, 1, { width: TEXELS, height: TEXELS });
    const unit = 2 * MOST_MISFIT * Math.max(1e-3, seaSummary(sim).height);
    misfit(sim, time, origin, { ...uniforms, unit });
    sheet.draw();
    const bytes = new Uint8Array(4 * TEXELS ** 2);
    gl.readPixels(0, 0, TEXELS, TEXELS, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    sheet.free();
    return bytes.every((byte, i) => i % 4 > 0 || byte < 128);
  }

  /** Gives nothing where the waves are to be summed as usual. @param {import('../frame.js').Frame} frame */
  return ({ sim, time, afloat, width, height }) => {
    const layout = isBlending(sim) ? undefined : layoutOf(sim);
    const { sea, water, gravity } = settingsOf(sim);
    const key = layout ? JSON.stringify([sea, water.depth, gravity]) : '';
    let entry = kept.get(sim);
    if (entry?.key !== key) {
      entry?.atlases?.free();
      kept.delete(sim);
      entry = undefined;
    }
    if (!layout) return undefined;
    const target = gl.getParameter(gl.FRAMEBUFFER_BINDING);
    if (!entry) {
      kept.set(sim, (entry = { key }));
      if (TEXELS * layout.columns > gl.getParameter(gl.MAX_TEXTURE_SIZE)) return undefined;
      const atlases = oven(sim, layout);
      if (fits(sim, layout, atlases)) entry.atlases = atlases;
      else atlases.free();
    }
    const uniforms = entry.atlases && show(sim, layout, entry.atlases, time, afloat);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.viewport(0, 0, width, height);
    return uniforms && { uniforms, surface: BAKED_SURFACE };
  };
}
