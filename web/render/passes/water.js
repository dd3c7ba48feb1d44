// The water: its surface, a beach's land, and its volume as seen from inside or through a tank's wall.
import { SURFACE, TILE_FLOATS, createFeeds, tileMesh } from '../../water/index.js';
import { createProgram } from '../gl/programs.js';
import { WATER_SHADERS } from '../gl/shaders.js';
import { createTable } from '../gl/tables.js';
import { bindAttribute, createBuffer } from '../gl/webgl.js';
import { createSkyPass } from './sky.js';
import { MAP_SHARES, slopeMapOf } from './slope-map.js';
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

/** The macros that each program depends on. No other makes a variant of it. */
const MACROS = {
  slopes: ['BEACH', 'CASCADES', 'BAKED'],
  seen: ['BEACH', 'CASCADES', 'BAKED', 'TANK'],
  water: ['QUALITY', 'BED', 'BEACH', 'FINE_CASCADES', 'WHITECAPS', 'TANK', 'DIVING'],
  volume: ['QUALITY', 'BEACH', 'CASCADES', 'BAKED', 'TANK', 'LAYERS'],
  compose: ['SMOOTH'],
};

/** @param {GL} gl @param {() => void} redraw */
export function createWaterPass(gl, redraw) {
  /** @type {Record<string, import('../gl/programs.js').Program>} */
  const programs = {};
  const grid = createGrid(gl);
  const feed = createFeeds((shape) => createTable(gl, shape));
  const bakedIn = createLazyBaker(gl, redraw);
  const drawSky = createSkyPass(gl);

  function fill() {
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /**
   * @param {Frame} frame @param {import('../gl/webgl.js').Uniforms} textures
   * @param {ReturnType<typeof import('../gl/targets.js').createTargets>} targets
   * @param {{ bind(): void }} picture It has the bodies already, and is left bound.
   */
  return (frame, textures, targets, picture) => {
    const { quality, tank, diving } = frame;
    const [baked, fed] = [bakedIn(frame), feed(frame.water.tables)];
    const [map, { held, ...place }] = [targets.slopeMap(MAP_SHARES[quality]), slopeMapOf(frame)];
    const uniforms = {
      ...frame.uniforms,
      ...opticsOf(frame),
      ...textures,
      ...fed.uniforms,
      ...baked?.uniforms,
      ...place,
      slopes: map.colors[0],
      slopeExtras: map.colors[1],
    };
    /** @type {Record<string, unknown>} */
    const flags = {
      ...fed.flags,
      BED: uniforms.bed,
      BAKED: baked,
      TANK: tank,
      LAYERS: frame.uniforms.fluids.length > 4,
      DIVING: diving,
      SMOOTH: quality,
      FINE_CASCADES: quality && fed.flags.CASCADES,
    };
    /** It is false while the program is linking. @param {keyof typeof MACROS} name @param {import('../gl/webgl.js').Uniforms} [own] */
    function use(name, own = {}) {
      const macros = MACROS[name].flatMap((macro) =>
        macro === 'QUALITY' ? `QUALITY ${quality}` : flags[macro] ? macro : [],
      );
      const program = (programs[[name, macros].join()] ??= createProgram(
        gl,
        WATER_SHADERS[name](baked?.surface ?? SURFACE),
        macros,
      ));
      return program({ ...uniforms, ...own });
    }
    function drawVolume() {
      use('volume');
      gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      gl.disable(gl.DEPTH_TEST);
      fill();
      gl.enable(gl.DEPTH_TEST);
    }

    map.bind();
    if (use('slopes', { cascadeCount: held })) fill();

    targets.seen.bind();
    gl.clearBufferuiv(gl.COLOR, 0, [0, 0, 0, 0]);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    const tiles = grid.bind(frame.water.tiles);
    if (use('seen', { land: false })) grid.draw(tiles);
    const land = { land: true, waveCount: 0, cascadeCount: 0, wakeCount: 0 };
    if (fed.flags.BEACH && !diving && use('seen', land)) grid.draw(tiles);

    targets.scenery.bind();
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.depthMask(false);
    gl.depthFunc(gl.GREATER);
    use('water', { cascadesDone: held });
    fill();
    gl.depthFunc(gl.LEQUAL);
    gl.depthMask(true);
    // The water that an eye is in has to cover the sky.
    if (!diving && !tank) drawSky(frame, textures);
    picture.bind();
    if (diving > 0 && diving <= 1) drawSky(frame, textures);

    gl.enable(gl.BLEND);
    if (diving) drawVolume();
    use('compose');
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    fill();
    if (tank) drawVolume();
    gl.disable(gl.BLEND);
  };
}
