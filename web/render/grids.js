// Uploads the grids of an `fft` sea for shaders/cascades.glsl.
import { GRID_SIDE, MAX_CASCADES, seaGrids } from '../sim/drawing.js';
import { createTexture } from './gl.js';

/** @param {import('./gl.js').GL} gl */
export function createGridFeed(gl) {
  /** @type {WebGLTexture | undefined} */
  let grids;
  /** Gives the uniforms, or nothing in a sea with no grids. @param {import('./frame.js').Frame} frame */
  return ({ sim, time, lens }) => {
    const found = seaGrids(sim, time, lens.origin);
    if (!found) return;
    const { texels, ...uniforms } = found;
    const [width, rows] = [GRID_SIDE, GRID_SIDE * found.cascadeCount];
    const height = GRID_SIDE * MAX_CASCADES;
    grids ??= createTexture(gl, { format: gl.RGBA32F, width, height, filter: gl.NEAREST });
    gl.bindTexture(gl.TEXTURE_2D, grids);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA, gl.FLOAT, texels);
    return { ...uniforms, grids };
  };
}
