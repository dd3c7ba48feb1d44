import { SURFACE, volumeShaders, waterShaders } from './shaders.js';
import { BEACH_NODES, MAX_ROWS, beachOf } from '../sim/drawing.js';
import { settingsOf } from '../sim/inspect.js';
import { subtract } from '../sim/vectors.js';
import { boundingSphere } from './frame.js';
import { bindAttribute, createBuffer, createProgram, createTexture } from './gl.js';
import { createGridFeed } from './grids.js';
import { loadBaker } from '#render/on-demand';
import { CELLS, TILE_FLOATS, chooseTiles } from './tiles.js';

/** @typedef {import('./gl.js').GL} GL */
/** @typedef {import('./frame.js').Frame} Frame */

/** The size in metres of each use of the detail texture, and its drift in m/s. */
const LAYERS = [
  [37, 0.75, 0.2],
  [9.7, 0.42, -0.16],
  [2.9, 0.17, 0.12],
  [620.8, 0, 0],
];
/** Ripples keep one heading, since turning them with a slider would swing the whole texture round. */
const WIND = [0.866, 0.5];

/** @param {GL} gl */
function createGrid(gl) {
  const side = CELLS + 1;
  const cells = Float32Array.from({ length: 2 * side * side }, (_, i) =>
    i % 2 ? Math.floor((i >> 1) / side) : (i >> 1) % side,
  );
  const indices = Uint16Array.from({ length: 6 * CELLS * CELLS }, (_, i) => {
    const cell = Math.floor(i / 6);
    return cell + Math.floor(cell / CELLS) + [0, side, 1, 1, side, side + 1][i % 6];
  });
  const layout = gl.createVertexArray();
  gl.bindVertexArray(layout);
  createBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, indices);
  createBuffer(gl, gl.ARRAY_BUFFER, cells);
  bindAttribute(gl, 0, { size: 2 });
  const instances = createBuffer(gl, gl.ARRAY_BUFFER);
  bindAttribute(gl, 1, { size: 3, stride: 4 * TILE_FLOATS, divisor: 1 });
  bindAttribute(gl, 2, { size: 4, stride: 4 * TILE_FLOATS, offset: 12, divisor: 1 });

  return {
    /** Binds the frame's tiles, and returns how many there are. @param {Frame} frame */
    bind(frame) {
      const tiles = chooseTiles(frame);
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

/** @param {Frame} frame */
function opticsOf({ lens, sea, everyBody: bodies, opacity, time, tank, diving, height }) {
  const around = boundingSphere(bodies);
  const bodySize = bodies.reduce(
    (most, { radius }) => Math.max(most, radius),
    bodies.length > 0 ? 0 : lens.distance / 5,
  );
  // Shallow water is clear enough to show its bed, however small the bodies are.
  const sight = Math.max(
    tank ? 1.5 * bodySize : bodySize,
    2 * sea.depth * Math.exp(-sea.depth / 10) || 0,
  );
  const [x, , z] = lens.origin;
  const blown = [WIND[0] * x + WIND[1] * z, WIND[0] * z - WIND[1] * x];
  return {
    cells: CELLS,
    horizon: lens.horizon,
    bodies:
      bodies.length > 0
        ? [...subtract(around.position, lens.origin), around.radius]
        : [0, 0, 0, -1],
    bodySize,
    bed: sea.depth < Infinity ? sea.depth : 0,
    // Opacity is judged against the bodies, so that it means the same for a toy and a ship.
    clarity: (0.7 * sight * (1.0001 - opacity)) / (opacity + 0.01),
    murk: ((tank ? 1.1 : 1.5) * lens.distance * (1.2 - opacity)) / (opacity + 0.3),
    diving,
    reach: diving > 1 ? 0 : sea.reach + 1e-9,
    pixelSize: (2 * lens.tall) / height,
    sea: [
      sea.height,
      0.012 + 0.62 * (1 - Math.exp(-2.5 * sea.steepness)),
      sea.foamStart,
      sea.foamFull,
    ],
    wind: WIND,
    layers: LAYERS.flatMap(([size, ...drift]) => [
      ...drift.map((speed, i) => ((blown[i] - speed * time) / size) % 1),
      1 / size,
    ]),
  };
}

/** A function that gives a frame's uniforms for its beach, if it has one. @param {GL} gl */
function createBeach(gl) {
  /** @type {WebGLTexture | undefined} */
  let texture;
  /** @type {{ sim?: WeakRef<object>, revision?: number }} */
  let held = {};
  return (/** @type {Frame} */ { sim, lens, uniforms }) => {
    const table = beachOf(sim, uniforms.waveCount);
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

/** Until the baker has loaded, or if it cannot, the same waves are summed. @param {GL} gl @param {() => void} redraw */
function createLazyBaker(gl, redraw) {
  /** @type {ReturnType<typeof import('./bake-part.js').createBaker> | undefined} */
  let baker;
  /** @type {Promise<unknown> | undefined} */
  let loading;
  return (/** @type {Frame} */ frame) => {
    if (settingsOf(frame.sim).sea.bake)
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
  /** @type {Record<string, import('./gl.js').Program>} */
  const programs = {};
  const grid = createGrid(gl);
  const beachIn = createBeach(gl);
  const cascadesIn = createGridFeed(gl);
  const bakedIn = createLazyBaker(gl, redraw);
  /** @param {Frame} frame @param {import('./gl.js').Uniforms} textures */
  return (frame, textures) => {
    const baked = bakedIn(frame);
    const beach = beachIn(frame);
    const cascades = cascadesIn(frame);
    const optics = opticsOf(frame);
    /** @type {(shadersFor: typeof waterShaders, kind: string) => void} */
    function use(shadersFor, kind) {
      const flags = Object.entries({
        BEACH: beach,
        CASCADES: cascades,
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
      programs[variant](
        frame.uniforms,
        optics,
        textures,
        beach ?? {},
        cascades ?? baked?.uniforms ?? {},
      );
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
    const tiles = grid.bind(frame);
    for (const kind of beach && !frame.diving ? ['SEA', 'LAND'] : ['SEA']) {
      use(waterShaders, kind);
      grid.draw(tiles);
    }
    if (frame.tank) drawVolume();
    gl.disable(gl.BLEND);
  };
}
