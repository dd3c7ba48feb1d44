// The tables, grids and poses that a renderer needs: plimsoll_draw.h, for JavaScript.
import { geometryOf, specOf } from './inspect.js';
import { isBlending } from './time/blends.js';
import { PRIVATE } from './private-key.js';
import { summaryOf, surfaceHeightIn } from './sea.js';
import { handleOf } from './wasm/body-handle.js';
import { U32, U8 } from './wasm/codec.js';
import { succeed } from './wasm/heap.js';
import { spanOf } from './wasm/skin.js';
import {
  BEACH_TABLE,
  CURRENT,
  FLOOD,
  GRIDS,
  MAX_ROWS,
  MAX_WAKES,
  POSE,
  TICKS_PER_SECOND,
  WAKE,
  WATERLINE,
  WAVE_ROW,
  WEATHER,
  WHITECAPS,
} from './wasm/structs.js';

export { SKIN_LAYOUT } from './wasm/skin.js';
export {
  BEACH_NODES,
  FOAM_SIDE,
  GRID_SIDE,
  MAX_CASCADES,
  MAX_LAYERS,
  MAX_ROWS,
  MAX_WAKES,
  SHEET_SIDE,
} from './wasm/structs.js';

/** @typedef {import('./sim.js').Sim} Sim */
/** @typedef {import('./body.js').Body} Body */

/** The most waves of a swell that shaders/surface.glsl lets others ride. */
const MAX_CARRIERS = 8;

/** @param {import('./sim.js').Host} host */
const lagIn = ({ remainder }) => Math.min(1, 1 - remainder);

/**
 * How many ticks behind the sim to draw, so that motion is smooth at any frame rate.
 * @param {Sim} sim
 */
export const lagOf = (sim) => lagIn(sim[PRIVATE]);

/** The longest side of all that is drawn of a mesh, sheets included. @param {import('./mesh.js').Mesh} mesh */
export function drawnSizeOf(mesh) {
  const { skin } = geometryOf(mesh);
  return skin && spanOf(skin);
}

/** @param {Sim} sim */
export const seaSummary = (sim) => summaryOf(sim[PRIVATE].core);

/** The height to tell a reader: the surface's, or in a blend that of its end, which holds still. @param {Sim} sim */
export function statedHeightOf(sim) {
  const height = isBlending(sim) ? seaSummary(sim).goal : surfaceHeightIn(sim[PRIVATE].core);
  return Number(height.toPrecision(6));
}

/** How far the current has carried the waves by a time. @param {Sim} sim @param {number} time */
export function carriedBy(sim, time) {
  const { calls, heap, sea } = sim[PRIVATE].core;
  const { shift, velocity } = heap.ask(CURRENT, (result) =>
    calls.plimsoll_sea_current(result, sea),
  );
  return [shift[0] + time * velocity[0], 0, shift[1] + time * velocity[1]];
}

/** How far a grid of this cell size can stray from the surface. @param {Sim} sim @param {number} cell */
export function gridError(sim, cell) {
  const { calls, sea } = sim[PRIVATE].core;
  return calls.plimsoll_draw_grid_error(sea, cell);
}

/**
 * The core's wave table for shaders/surface.glsl, with its phases at `origin`.
 * @param {Sim} sim @param {number} lag @param {ArrayLike<number>} origin
 */
export function seaRows(sim, lag, origin) {
  const { calls, heap, sea } = sim[PRIVATE].core;
  const { wall } = sim[PRIVATE].scene.water;
  const time = sim.time - lag / TICKS_PER_SECOND;
  const rows = heap.scope(() => {
    const room = heap.room(WAVE_ROW, MAX_ROWS);
    return heap.borrowAll(
      WAVE_ROW,
      room,
      calls.plimsoll_draw_waves(sea, time, origin[0], origin[2], room),
    );
  });
  // The shader takes the sways four to a vector.
  const sways = new Float32Array(4 * Math.ceil(rows.length / 4));
  sways.set(rows.map(({ sway }) => sway));
  const carriers = rows.filter(({ lever }) => lever).slice(0, MAX_CARRIERS);
  return {
    waves: Float32Array.from(
      rows.flatMap(({ kx, kz, phase, amplitude }) => [kx, kz, phase, amplitude]),
    ),
    sways,
    waveCount: rows.length,
    carriers: carriers.flatMap(({ kx, kz, phase, lever }) => [kx, kz, phase, lever]),
    carrierCount: carriers.length,
    wall: wall === undefined ? [0, 0] : [wall - origin[0], 1],
  };
}

/** The core's table of shoaling waves, if it has one. `floats` lasts until the next call into it. @param {Sim} sim */
export function beachOf(sim) {
  const { calls, heap, sea } = sim[PRIVATE].core;
  return heap.scope(() => {
    const table = heap.room(BEACH_TABLE);
    return calls.plimsoll_draw_beach(sea, table) ? heap.borrow(BEACH_TABLE, table) : undefined;
  });
}

/**
 * The core's grids for shaders/cascades.glsl, if it has any. They last until the next call into it.
 * @param {Sim} sim @param {number} time @param {ArrayLike<number>} origin
 */
export function seaGrids(sim, time, origin) {
  const { calls, heap, sea } = sim[PRIVATE].core;
  return heap.scope(() => {
    const room = heap.room(GRIDS);
    if (!calls.plimsoll_draw_grids(sea, time, origin[0], origin[2], room)) return undefined;
    const { cascades, texels } = heap.borrow(GRIDS, room);
    return { cascades, texels, cascadeCount: cascades.length / 4 };
  });
}

/** @param {Sim} sim */
export function weatherOf(sim) {
  const { calls, heap, sea } = sim[PRIVATE].core;
  return heap.ask(WEATHER, (result) => calls.plimsoll_draw_weather(result, sea));
}

/**
 * Where crests have lately broken round a point, if any do. It lasts until the next call into the core.
 * @param {Sim} sim @param {number} time @param {ArrayLike<number>} middle
 */
export function whitecapsOf(sim, time, middle) {
  const { calls, heap, sea } = sim[PRIVATE].core;
  return heap.scope(() => {
    const room = heap.room(WHITECAPS);
    const found = calls.plimsoll_draw_whitecaps(sea, time, middle[0], middle[2], room);
    return found ? heap.borrow(WHITECAPS, room) : undefined;
  });
}

/**
 * The wakes that are not flat, for shaders/wakes.glsl. The texels of each last until the next.
 * @param {Sim} sim @param {number} time
 */
export function* drawnWakes(sim, time) {
  const { calls, heap, sea } = sim[PRIVATE].core;
  for (let i = 0; i < MAX_WAKES; i++) {
    const wake = heap.scope(() => {
      const room = heap.room(WAKE);
      return calls.plimsoll_draw_wake(sea, i, time, room) && heap.borrow(WAKE, room);
    });
    if (wake) yield wake;
  }
}

/** The sea's height without the wakes. @param {Sim} sim @param {number} x @param {number} z */
export function bareHeight(sim, x, z, time = sim.time) {
  const { calls, sea } = sim[PRIVATE].core;
  return calls.plimsoll_draw_bare_height(sea, time, x, z);
}

/** @typedef {import('./wasm/types.js').Pose & { body: Body }} Pose */

/**
 * Bodies as they were `lag` ticks ago, from 0 to 1, in one call to the core.
 * @param {import('./sim.js').Host} host @param {Body[]} bodies @param {number} lag
 * @returns {Pose[]}
 */
function readPoses({ core: { calls, heap, world } }, bodies, lag) {
  const poses = heap.scope(() => {
    const ids = heap.putAll(
      U32,
      bodies.map((body) => body[PRIVATE].id),
    );
    const room = heap.room(POSE, bodies.length);
    succeed(calls.plimsoll_draw_poses(world, lag, ids, bodies.length, room));
    return heap.borrowAll(POSE, room, bodies.length);
  });
  return poses.map(({ position, rotation, velocity, tier, flooded }, i) => ({
    body: bodies[i],
    position,
    rotation,
    velocity,
    tier,
    flooded,
  }));
}

/** Of every body. @param {Sim} sim @param {number} lag */
export const posesOf = (sim, lag) => readPoses(sim[PRIVATE], sim.bodies, lag);

/** At its sim's `lagOf`. @param {Body} body */
export function drawnPoseOf(body) {
  // This refuses a body that has been removed.
  handleOf(body);
  const { host } = body[PRIVATE];
  return readPoses(host, [body], lagIn(host))[0];
}

/** The surface that the sea meets. @param {import('./mesh.js').Mesh} mesh */
export function outerOf(mesh) {
  const { hull, envelope } = geometryOf(mesh);
  return envelope.indices.length > 0 ? envelope : hull;
}

/**
 * The cut that the physics last made, of the surface that the sea meets.
 * @param {Body} body
 * @returns {{ submersion: Uint8Array, waterline: import('./api.js').Vector[] }} The waterline is
 *   pairs of points, from the centre of mass in world axes.
 */
export function wettedOf(body) {
  const { calls, heap, world, id } = handleOf(body);
  const triangles = outerOf(body.mesh).indices.length / 3;
  return heap.scope(() => {
    const counts = heap.room(U8, triangles);
    const { points } = heap.ask(WATERLINE, (result) =>
      calls.plimsoll_draw_wetted(world, id, result, counts),
    );
    return {
      submersion: heap.bytes(counts, triangles),
      waterline: points.map(({ position }) => position),
    };
  });
}

/**
 * The water in each hollow. Its level is from the centre of mass.
 * @param {Body} body
 * @param {boolean} [flooded] False where it is known to hold none, which saves asking the core.
 */
export function floodsOf(body, flooded = true) {
  const { hollows, openings, patches } = geometryOf(body.mesh);
  const surfaces = hollows.map((hollow) => hollow.lids);
  if (patches && openings.length > 0 && specOf(body).open) surfaces.push(patches);
  return surfaces.map((lids, i) => {
    if (!flooded) return { lids, volume: 0, capacity: Infinity, level: 0 };
    const { calls, heap, world, id } = handleOf(body);
    return {
      lids,
      ...heap.ask(FLOOD, (result) => calls.plimsoll_draw_flood(world, id, i, result)),
    };
  });
}
