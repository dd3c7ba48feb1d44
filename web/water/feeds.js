// Keeps a renderer's textures filled with the tables that tables.js reads.
import {
  BEACH_NODES,
  FOAM_SIDE,
  GRID_SIDE,
  MAX_CASCADES,
  MAX_ROWS,
  MAX_WAKES,
  SHEET_SIDE,
} from '../sim/index.js';

/** @typedef {import('./tables.js').Tables} Tables */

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

/**
 * A texture that is made when it is first needed, and written unless it holds that revision already.
 * @template Texture @param {TableMaker<Texture>} create @param {string} name Of its uniform. @param {TableShape} shape
 */
function tableFeed(create, name, shape) {
  /** @type {ReturnType<typeof create> | undefined} */
  let table;
  /** @type {{ source?: object, revision?: number }} */
  let held = {};
  /** @param {object} source @param {{ texels: Float32Array | Uint8Array, uniforms: object, revision?: number }} [found] */
  return (source, found) => {
    if (!found) return undefined;
    const { texels, uniforms, revision } = found;
    table ??= create(shape);
    if (revision === undefined || held.source !== source || held.revision !== revision)
      table.write(texels);
    held = { source, revision };
    return { ...uniforms, [name]: table.texture };
  };
}

/** @template Texture @param {TableMaker<Texture>} create */
function wakeFeed(create) {
  const size = { width: SHEET_SIDE, height: SHEET_SIDE, layers: MAX_WAKES };
  // Half floats can be filtered with no extension, and the heights are too fine for them.
  const [ofHeights, ofShades] = [
    create({ format: 'R32F', ...size }),
    create({ format: 'RGBA16F', ...size }),
  ];
  return (/** @type {Tables['wakes']} */ wakes) => {
    wakes.forEach(({ heights, shades }, layer) => {
      ofHeights.write(heights, layer);
      ofShades.write(shades, layer);
    });
    return {
      wakeHeights: ofHeights.texture,
      wakeShades: ofShades.texture,
      wakes: wakes.flatMap(({ place }) => place),
      wakeCells: wakes.map(({ cell }) => cell),
      wakeCount: wakes.length,
    };
  };
}

/** A function that brings the textures up to some tables. @template Texture @param {TableMaker<Texture>} create */
export function createFeeds(create) {
  const feedWakes = wakeFeed(create);
  const feedWhitecaps = tableFeed(create, 'whitecaps', {
    format: 'RGBA8',
    width: FOAM_SIDE,
    height: FOAM_SIDE,
  });
  const feedBeach = tableFeed(create, 'beach', {
    format: 'RGBA32F',
    width: BEACH_NODES,
    height: 1 + MAX_ROWS,
  });
  const feedGrids = tableFeed(create, 'grids', {
    format: 'RGBA32F',
    width: GRID_SIDE,
    height: GRID_SIDE * MAX_CASCADES,
  });
  return (/** @type {Tables} */ { source, wakes, whitecaps, beach, grids }) => ({
    uniforms: {
      ...feedWakes(wakes),
      ...feedWhitecaps(source, whitecaps),
      ...feedBeach(source, beach),
      ...feedGrids(source, grids),
    },
    /** Which macros the shaders are to be given. */
    flags: { BEACH: Boolean(beach), WHITECAPS: Boolean(whitecaps), CASCADES: Boolean(grids) },
  });
}
