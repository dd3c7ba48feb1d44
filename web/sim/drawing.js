// The tables, grids and poses that a renderer needs: plimsoll_draw.h, for JavaScript.
import { FLOOD_DOUBLES, handleOf, readBody } from './body.js';
import { geometryOf, specOf } from './inspect.js';
import { PRIVATE } from './private-key.js';
import { MAX_WAVES } from './scene/schema.js';
import { TICKS_PER_SECOND } from './units.js';
import { vectorAt } from './wasm/instance.js';

/** @typedef {import('./sim.js').Sim} Sim */
/** @typedef {import('./body.js').Body} Body */

/** During a blend the old waves stay beside the new. */
export const MAX_ROWS = 2 * MAX_WAVES;

/**
 * How many ticks behind the sim to draw, so that motion is smooth at any frame rate.
 * @param {Sim} sim
 */
export const lagOf = (sim) => Math.min(1, 1 - sim[PRIVATE].remainder);

/** @param {Sim} sim */
export function seaSummary(sim) {
  const { core } = sim[PRIVATE];
  const [height, reach, steepness, foamStart, foamFull, depth, period, wind] = core.read(
    8,
    'sea_summary',
    core.sea,
  );
  return { height, reach, steepness, foamStart, foamFull, depth, period, wind };
}

/** How far a grid of this cell size can stray from the surface. @param {Sim} sim @param {number} cell */
export function gridError(sim, cell) {
  const { core } = sim[PRIVATE];
  return core.calls.sea_grid_error(core.sea, cell);
}

/**
 * The core's wave table for shaders/surface.glsl, with its phases at `origin`.
 * @param {Sim} sim @param {number} lag @param {ArrayLike<number>} origin
 */
export function seaRows(sim, lag, origin) {
  const { core } = sim[PRIVATE];
  const address = core.scratch(3 * MAX_ROWS);
  const time = sim.time - lag / TICKS_PER_SECOND;
  const count = core.calls.sea_rows(core.sea, time, origin[0], origin[2], address);
  const rows = new Float32Array(core.buffer, address, 6 * count);
  const sways = new Float32Array(4 * Math.ceil(count / 4));
  const waves = new Float32Array(4 * count);
  const carriers = [];
  for (let i = 0; i < count; i++) {
    const row = rows.subarray(6 * i);
    waves.set(row.subarray(0, 4), 4 * i);
    sways[i] = row[4];
    if (row[5] && carriers.length < 32) carriers.push(...vectorAt(row, 0), row[5]);
  }
  return { waves, sways, waveCount: count, carriers, carrierCount: carriers.length / 4 };
}

export const BEACH_NODES = 512;

/** The core's table of shoaling waves. `floats` lasts until the next call into it. @param {Sim} sim @param {number} waveCount */
export function beachOf(sim, waveCount) {
  const { core } = sim[PRIVATE];
  const address = core.calls.sea_beach(core.sea);
  if (!address) return undefined;
  const [start, step, revision] = core.doubles(address, 3);
  const [rows] = new Uint32Array(core.buffer, address + 24, 1);
  return {
    start,
    step,
    revision,
    floats: new Float32Array(core.buffer, rows, 4 * BEACH_NODES * (1 + waveCount)),
  };
}

export const GRID_SIDE = 64;
export const MAX_CASCADES = 12;

/**
 * The core's grids for shaders/cascades.glsl, if it has any. They last until the next call into it.
 * @param {Sim} sim @param {number} time @param {ArrayLike<number>} origin
 */
export function seaGrids(sim, time, origin) {
  const { core } = sim[PRIVATE];
  const address = core.scratch(1);
  const cascadeCount = core.calls.sea_grids(core.sea, time, origin[0], origin[2], address);
  if (cascadeCount === 0) return undefined;
  const floats = new Float32Array(core.buffer, new Uint32Array(core.buffer, address, 1)[0]);
  const first = 4 * MAX_CASCADES;
  const texels = floats.subarray(first, first + 4 * GRID_SIDE ** 2 * cascadeCount);
  return { cascadeCount, cascades: floats.subarray(0, 4 * cascadeCount), texels };
}

/** The doubles in the core's `pose`. */
const POSE_DOUBLES = 13;

/**
 * Every body as it was `lag` ticks ago, from 0 to 1, in one call to the core. `tier` counts from 0
 * for 'full' to 2 for 'anchored'.
 * @param {Sim} sim @param {number} lag
 */
export function posesOf(sim, lag) {
  const { core } = sim[PRIVATE];
  const { bodies } = sim;
  const address = core.scratch(POSE_DOUBLES * bodies.length);
  const values = core.doubles(address, POSE_DOUBLES * bodies.length);
  bodies.forEach((body, i) => (values[POSE_DOUBLES * i] = body[PRIVATE].id));
  core.calls.world_poses(core.world, lag, address, bodies.length);
  return bodies.map((body, i) => {
    const at = POSE_DOUBLES * i;
    return {
      body,
      position: vectorAt(values, at + 1),
      rotation: [values[at + 4], values[at + 5], values[at + 6], values[at + 7]],
      velocity: vectorAt(values, at + 8),
      tier: values[at + 11],
      flooded: values[at + 12] > 0,
    };
  });
}

/** @typedef {ReturnType<typeof posesOf>[number]} Pose */

/**
 * The cut that the physics last made.
 * @param {Body} body
 * @returns {{ submersion: Uint8Array, waterline: import('./api.js').Vector[] }} The waterline is
 *   pairs of points, from the centre of mass in world axes.
 */
export function wettedOf(body) {
  const { core, handle } = handleOf(body);
  const triangles = geometryOf(body.mesh).hull.indices.length / 3;
  const address = core.scratch(1 + triangles / 8);
  const count = core.calls.body_wetted(...handle, address + 8, address);
  const points = new Float32Array(
    core.buffer,
    new Uint32Array(core.buffer, address, 1)[0],
    8 * count,
  );
  return {
    submersion: new Uint8Array(core.buffer, address + 8, triangles).slice(),
    waterline: Array.from({ length: count }, (_, i) => vectorAt(points, 8 * i)),
  };
}

/**
 * The water in each hollow. Its level is from the centre of mass.
 * @param {Body} body
 * @param {boolean} [flooded] False where it is known to hold none, which saves asking the core.
 */
export function floodsOf(body, flooded = true) {
  const { hollows = [], openings = [], patches } = geometryOf(body.mesh);
  const lids = hollows.map((hollow) => hollow.lids);
  if (patches && openings.length > 0 && specOf(body).open) lids.push(patches);
  const values = flooded && readBody(body, FLOOD_DOUBLES, 'body_floods');
  return lids.map((surface, i) => {
    const [volume, capacity, level] = values ? vectorAt(values, 1 + 3 * i) : [0, Infinity, 0];
    return { lids: surface, volume, capacity, level };
  });
}
