// Uploads the core's tables that are too large for uniforms: an `fft` sea's grids, a beach's waves,
// the wakes and the whitecaps.
import {
  BEACH_NODES,
  FOAM_SIDE,
  GRID_SIDE,
  MAX_CASCADES,
  MAX_ROWS,
  MAX_WAKES,
  SHEET_SIDE,
  beachOf,
  drawnWakes,
  seaGrids,
  whitecapsOf,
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

/** @typedef {{ middle: number[], cell: number, reach: number, bend: number }} Patch */

/** For shaders/wakes.glsl. @param {GL} gl */
export function createWakeFeed(gl) {
  const size = { width: SHEET_SIDE, height: SHEET_SIDE, layers: MAX_WAKES };
  // Half floats can be filtered with no extension, and the heights are too fine for them.
  const wakeHeights = createTexture(gl, { format: gl.R32F, ...size, filter: gl.NEAREST });
  const wakeShades = createTexture(gl, { format: gl.RGBA16F, ...size, filter: gl.LINEAR });
  /** @type {(texture: WebGLTexture, layer: number, format: number, floats: Float32Array) => void} */
  function upload(texture, layer, format, floats) {
    const target = gl.TEXTURE_2D_ARRAY;
    gl.bindTexture(target, texture);
    gl.texSubImage3D(target, 0, 0, 0, layer, SHEET_SIDE, SHEET_SIDE, 1, format, gl.FLOAT, floats);
  }
  return (/** @type {Frame} */ { sim, time, lens }) => {
    /** @type {Patch[]} */
    const patches = [];
    const wakes = [];
    for (const { origin, middle, cell, reach, bend, heights, shades } of drawnWakes(sim, time)) {
      upload(wakeHeights, patches.length, gl.RED, heights);
      upload(wakeShades, patches.length, gl.RGBA, shades);
      patches.push({ middle: [middle[0], 0, middle[1]], cell, reach, bend });
      wakes.push(middle[0] - lens.origin[0], middle[1] - lens.origin[2]);
      wakes.push(...middle.map((along, i) => (along - origin[i]) / cell));
    }
    const wakeCells = patches.map(({ cell }) => cell);
    return {
      patches,
      uniforms: { wakeHeights, wakeShades, wakes, wakeCells, wakeCount: patches.length },
    };
  };
}

/** For shaders/foam.glsl. It also gives the crests that are breaking. @param {GL} gl */
export function createWhitecapFeed(gl) {
  const size = { width: FOAM_SIDE, height: FOAM_SIDE };
  const whitecaps = createTexture(gl, {
    format: gl.RGBA8,
    ...size,
    filter: gl.LINEAR,
    tiled: true,
  });
  /** @type {{ sim?: WeakRef<object>, revision?: number }} */
  let held = {};
  return (/** @type {Frame} */ { sim, time, lens, afloat }) => {
    const found = whitecapsOf(sim, time, lens.target);
    if (!found) return undefined;
    const { cell, between, revision, texels, crests, seeds } = found;
    if (held.sim?.deref() !== sim || held.revision !== revision) {
      held = { sim: new WeakRef(sim), revision };
      gl.bindTexture(gl.TEXTURE_2D, whitecaps);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        0,
        FOAM_SIDE,
        FOAM_SIDE,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        texels,
      );
      gl.generateMipmap(gl.TEXTURE_2D);
    }
    const corner = [afloat[0], afloat[2]].map((along) => ((along / cell + 0.5) / FOAM_SIDE) % 1);
    return {
      uniforms: { whitecaps, capsPlace: [...corner, 1 / (cell * FOAM_SIDE), between] },
      breaking: { cell, crests: crests.slice(), seeds: seeds.slice() },
    };
  };
}
