// The water: its surface, a beach's land, and its volume as seen from inside or through a tank's wall.
import { SURFACE, TILE_FLOATS, createFeeds, tileMesh } from '../../water/index.js';
import { createProgram } from '../gl/programs.js';
import { volumeShaders, waterShaders } from '../gl/shaders.js';
import { createTable } from '../gl/tables.js';
import { bindAttribute, createBuffer } from '../gl/webgl.js';
import { opticsOf } from './water-optics.js';
import { loadBaker } from '#render/on-demand';

/** @typedef {import('../gl/webgl.js').GL} GL */
/** @typedef {import('../frame.js').Frame} Frame */

/** @param {GL} gl */
function createGrid(gl) {
  const { cells, indices } = tileMesh();
  const layout = gl.createVertexArray();
  gl.bindVertexArray(layout);
  createBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, indices);
  createBuffer(gl, gl.ARRAY_BUFFER, cells);
  bindAttribute(gl, 0, { size: 2 });
  const instances = createBuffer(gl, gl.ARRAY_BUFFER);
  bindAttribute(gl, 1, { size: 3, stride: 4 * TILE_FLOATS, divisor: 1 });
  bindAttribute(gl, 2, { size: 4, stride: 4 * TILE_FLOATS, offset: 12, divisor: 1 });

  return {
    /** Binds the frame's tiles, and returns how many there are. @param {Float32Array} tiles */
    bind(tiles) {
      gl.bindVertexArray(layout);
      gl.bindBuffer(gl.ARRAY_BUFFER, instances);
      gl.bufferData(gl.ARRAY_BUFFER, tiles, gl.STREAM_DRAW);
      return tiles.length / TILE_FLOATS;
    },
    /** @param {number} tiles */
    draw: (tiles) =>
      gl.drawElementsInstanced(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0, tiles),
  };
}

/** Until the baker has loaded, or if it cannot, the same waves are summed. @param {GL} gl @param {() => void} redraw */
function createLazyBaker(gl, redraw) {
  /** @type {ReturnType<typeof import('../bake/baker.js').createBaker> | undefined} */
  let baker;
  /** @type {Promise<unknown> | undefined} */
  let loading;
  return (/** @type {Frame} */ frame) => {
    if (frame.bake)
      loading ??= loadBaker()
        .then(({ createBaker }) => {
          baker = createBaker(gl);
          redraw();
        })
        .catch(console.warn);
    return baker?.(frame);
  };
}

/** @param {GL} gl @param {() => void} redraw */
export function createWaterPass(gl, redraw) {
  /** @type {Record<string, import('../gl/programs.js').Program>} */
  const programs = {};
  const grid = createGrid(gl);
  const feed = createFeeds((shape) => createTable(gl, shape));
  const bakedIn = createLazyBaker(gl, redraw);
  /** @param {Frame} frame @param {import('../gl/webgl.js').Uniforms} textures */
  return (frame, textures) => {
    const baked = bakedIn(frame);
    const fed = feed(frame.water.tables);
    const optics = opticsOf(frame);
    /** @type {(shadersFor: typeof waterShaders, kind: string) => void} */
    function use(shadersFor, kind) {
      const flags = Object.entries({
        BED: optics.bed,
        ...fed.flags,
        BAKED: baked,
        TANK: frame.tank,
      });
      const names = [
        `QUALITY ${frame.quality}`,
        kind,
        ...flags.flatMap(([name, on]) => (on ? [name] : [])),
      ];
      const variant = names.join();
      programs[variant] ??= createProgram(gl, shadersFor(baked?.surface ?? SURFACE), names);
      programs[variant](frame.uniforms, optics, textures, fed.uniforms, baked?.uniforms ?? {});
    }
    function drawVolume() {
      use(volumeShaders, 'VOLUME');
      gl.disable(gl.DEPTH_TEST);
      gl.bindVertexArray(null);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      gl.enable(gl.DEPTH_TEST);
    }

    if (frame.tank || frame.diving) gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    if (frame.diving) drawVolume();
    const tiles = grid.bind(frame.water.tiles);
    for (const kind of fed.flags.BEACH && !frame.diving ? ['SEA', 'LAND'] : ['SEA']) {
      use(waterShaders, kind);
      grid.draw(tiles);
    }
    if (frame.tank) drawVolume();
    gl.disable(gl.BLEND);
  };
}
