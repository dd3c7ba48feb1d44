// Uploads the core's tables that are too large for uniforms: an `fft` sea's grids, and a beach's waves.
import {
  BEACH_NODES,
  GRID_SIDE,
  MAX_CASCADES,
  MAX_ROWS,
  beachOf,
  seaGrids,
} from '../../sim/index.js';
import { createTexture } from '../gl/webgl.js';

/** @typedef {import('../gl/webgl.js').GL} GL */
/** @typedef {import('../frame.js').Frame} Frame */

/** For shaders/cascades.glsl. @param {GL} gl */
export function createGridFeed(gl) {
  /** @type {WebGLTexture | undefined} */
  let grids;
  /** Gives the uniforms, or nothing in a sea with no grids. @param {Frame} frame */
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

/** A function that gives a frame's uniforms for its beach, if it has one. @param {GL} gl */
export function createBeachFeed(gl) {
  /** @type {WebGLTexture | undefined} */
  let texture;
  /** @type {{ sim?: WeakRef<object>, revision?: number }} */
  let held = {};
  return (/** @type {Frame} */ { sim, lens, uniforms }) => {
    const table = beachOf(sim);
    if (!table) return undefined;
    const { start, step, revision, floats } = table;
    texture ??= createTexture(gl, {
      format: gl.RGBA32F,
      width: BEACH_NODES,
      height: 1 + MAX_ROWS,
      filter: gl.NEAREST,
    });
    if (held.sim?.deref() !== sim || held.revision !== revision) {
      held = { sim: new WeakRef(sim), revision };
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        0,
        BEACH_NODES,
        1 + uniforms.waveCount,
        gl.RGBA,
        gl.FLOAT,
        floats,
      );
    }
    return { beach: texture, beachAxis: [(lens.origin[0] - start) / step, 1 / step] };
  };
}
