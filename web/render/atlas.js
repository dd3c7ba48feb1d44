// The two flipbook atlases of a baked sea. A frame is baked when it is first needed.
import { BAKE_SHADERS } from './bake-shaders.js';
import { seaRows, seaSummary } from '../sim/drawing.js';
import { settingsOf } from '../sim/inspect.js';
import { expand } from '../sim/scene/seas.js';
import { TICKS_PER_SECOND } from '../sim/units.js';
import { createFramebuffer, createProgram, createTexture } from './gl.js';

/** @typedef {import('./gl.js').GL} GL */
/** @typedef {import('../sim/sim.js').Sim} Sim */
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

/**
 * Textures that one pass draws together. Ten bits a channel need no extension, as floats would.
 * @param {GL} gl @param {number} count @param {{ width: number, height: number, tiled?: boolean }} size
 */
export function createSheets(gl, count, size) {
  const textures = Array.from({ length: count }, () =>
    createTexture(gl, { format: gl.RGB10_A2, filter: gl.LINEAR, ...size }),
  );
  const framebuffer = createFramebuffer(gl, textures[0]);
  const places = textures.map((texture, i) => {
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + i, gl.TEXTURE_2D, texture, 0);
    return gl.COLOR_ATTACHMENT0 + i;
  });
  gl.drawBuffers(places);
  return {
    textures,
    /** Runs the program in use over one square, and leaves the framebuffer bound. */
    draw(corner = [0, 0]) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.viewport(corner[0], corner[1], TEXELS, TEXELS);
      gl.bindVertexArray(null);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    },
    free() {
      gl.deleteFramebuffer(framebuffer);
      for (const texture of textures) gl.deleteTexture(texture);
    },
  };
}

/**
 * Readies shaders that use surface.glsl for a sea at any time and origin.
 * @param {GL} gl @param {import('./shaders.js').Shaders} shaders
 */
export function createSurfaceProgram(gl, shaders) {
  const program = createProgram(gl, shaders);
  /** @param {Sim} sim @param {number} time @param {number[]} origin @param {import('./gl.js').Uniforms} more */
  return (sim, time, origin, more) =>
    program(seaRows(sim, (sim.time - time) * TICKS_PER_SECOND, origin), more);
}

/** @param {GL} gl */
export function createOven(gl) {
  const program = createSurfaceProgram(gl, BAKE_SHADERS);
  /** @param {Sim} sim @param {Layout} layout */
  return (sim, layout) => {
    const { frames, loop, patch, columns, rows, displacementRange } = layout;
    const { textures, draw, free } = createSheets(gl, 2, {
      width: TEXELS * columns,
      height: TEXELS * rows,
    });
    const done = new Set();
    return {
      textures,
      free,
      /** Bakes a frame if need be, and returns its corner. @param {number} count Any whole number. */
      frame(count) {
        const frame = count - frames * Math.floor(count / frames);
        const corner = cornerOf(layout, frame);
        if (!done.has(frame)) {
          program(sim, (frame * loop) / frames, [0, 0, 0], { patchSize: patch, displacementRange });
          draw(corner);
          done.add(frame);
        }
        return corner;
      },
    };
  };
}
