// Keeps textures filled with the core's tables that are too large for uniforms: an `fft` sea's grids,
// a beach's waves, the wakes and the whitecaps.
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
} from '../sim/index.js';

/**
 * @typedef {object} Moment
 * @property {import('../sim/index.js').Sim} sim
 * @property {number} time
 * @property {{ origin: number[], target: number[] }} lens Where the GPU's floats are measured from, and where the viewer looks.
 * @property {number[]} afloat That origin, in the water that the current carries.
 */

/**
 * @typedef {object} TableShape
 * @property {'RGBA32F' | 'R32F' | 'RGBA16F' | 'RGBA8'} format 32-bit floats are not filtered. Bytes repeat, and have mipmaps.
 * @property {number} width
 * @property {number} height
 * @property {number} [layers] One with layers repeats.
 */

/**
 * A renderer's way to make a texture. `write` fills whole rows from the first, with floats or else bytes.
 * @template Texture
 * @typedef {(shape: TableShape) => { texture: Texture, write(texels: Float32Array | Uint8Array, layer?: number): void }} TableMaker
 */

/** @typedef {{ middle: number[], cell: number, reach: number, bend: number }} Patch A wake's place and size. */

/** A function that says whether a table differs from the one that it was last asked about. */
function watchRevisions() {
  /** @type {{ sim?: WeakRef<object>, revision?: number }} */
  let held = {};
  return (/** @type {object} */ sim, /** @type {number} */ revision) => {
    if (held.sim?.deref() === sim && held.revision === revision) return false;
    held = { sim: new WeakRef(sim), revision };
    return true;
  };
}

/** For shaders/cascades.glsl. @template Texture @param {TableMaker<Texture>} create */
function gridFeed(create) {
  /** @type {ReturnType<typeof create> | undefined} */
  let table;
  return (/** @type {Moment} */ { sim, time, lens }) => {
    const found = seaGrids(sim, time, lens.origin);
    if (!found) return undefined;
    const { texels, ...uniforms } = found;
    table ??= create({ format: 'RGBA32F', width: GRID_SIDE, height: GRID_SIDE * MAX_CASCADES });
    table.write(texels);
    return { ...uniforms, grids: table.texture };
  };
}

/** For shaders/surface.glsl. @template Texture @param {TableMaker<Texture>} create */
function beachFeed(create) {
  /** @type {ReturnType<typeof create> | undefined} */
  let table;
  const isNew = watchRevisions();
  return (/** @type {Moment} */ { sim, lens }) => {
    const found = beachOf(sim);
    if (!found) return undefined;
    const { start, step, revision, floats } = found;
    table ??= create({ format: 'RGBA32F', width: BEACH_NODES, height: 1 + MAX_ROWS });
    if (isNew(sim, revision)) table.write(floats);
    return { beach: table.texture, beachAxis: [(lens.origin[0] - start) / step, 1 / step] };
  };
}

/** For shaders/wakes.glsl. @template Texture @param {TableMaker<Texture>} create */
function wakeFeed(create) {
  const size = { width: SHEET_SIDE, height: SHEET_SIDE, layers: MAX_WAKES };
  // Half floats can be filtered with no extension, and the heights are too fine for them.
  const [ofHeights, ofShades] = [
    create({ format: 'R32F', ...size }),
    create({ format: 'RGBA16F', ...size }),
  ];
  return (/** @type {Moment} */ { sim, time, lens }) => {
    /** @type {Patch[]} */
    const patches = [];
    const wakes = [];
    for (const { origin, middle, cell, reach, bend, heights, shades } of drawnWakes(sim, time)) {
      ofHeights.write(heights, patches.length);
      ofShades.write(shades, patches.length);
      patches.push({ middle: [middle[0], 0, middle[1]], cell, reach, bend });
      wakes.push(middle[0] - lens.origin[0], middle[1] - lens.origin[2]);
      wakes.push(...middle.map((along, i) => (along - origin[i]) / cell));
    }
    const uniforms = {
      wakeHeights: ofHeights.texture,
      wakeShades: ofShades.texture,
      wakes,
      wakeCells: patches.map(({ cell }) => cell),
      wakeCount: patches.length,
    };
    return { patches, uniforms };
  };
}

/** For shaders/foam.glsl. @template Texture @param {TableMaker<Texture>} create */
function whitecapFeed(create) {
  const table = create({ format: 'RGBA8', width: FOAM_SIDE, height: FOAM_SIDE });
  const isNew = watchRevisions();
  return (/** @type {Moment} */ { sim, time, lens, afloat }) => {
    const found = whitecapsOf(sim, time, lens.target);
    if (!found) return undefined;
    const { cell, between, revision, texels, crests, seeds } = found;
    if (isNew(sim, revision)) table.write(texels);
    const corner = [afloat[0], afloat[2]].map((along) => ((along / cell + 0.5) / FOAM_SIDE) % 1);
    return {
      uniforms: {
        whitecaps: table.texture,
        capsPlace: [...corner, 1 / (cell * FOAM_SIDE), between],
      },
      breaking: { cell, crests: crests.slice(), seeds: seeds.slice() },
    };
  };
}

/** A function that brings the textures up to a moment. @template Texture @param {TableMaker<Texture>} create */
export function createFeeds(create) {
  const [whitecapsAt, wakesAt] = [whitecapFeed(create), wakeFeed(create)];
  const [beachAt, gridsAt] = [beachFeed(create), gridFeed(create)];
  return (/** @type {Moment} */ moment) => {
    // The whitecaps look ahead in the sea's grids, so they come before those are read.
    const whitecaps = whitecapsAt(moment);
    const [wakes, beach, grids] = [wakesAt(moment), beachAt(moment), gridsAt(moment)];
    return {
      uniforms: { ...wakes.uniforms, ...whitecaps?.uniforms, ...beach, ...grids },
      /** Which macros the shaders are to be given. */
      flags: { BEACH: Boolean(beach), WHITECAPS: Boolean(whitecaps), CASCADES: Boolean(grids) },
      wakes: wakes.patches,
      /** The crests that are breaking. */
      breaking: whitecaps?.breaking,
    };
  };
}
