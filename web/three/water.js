// The sim's water, as a three.js mesh.
import { Mesh, PerspectiveCamera, Vector3, Vector4 } from 'three';
import {
  QUALITIES,
  TICKS_PER_SECOND,
  carriedBy,
  check,
  invalid,
  isSim,
  lagOf,
  norm,
  posesOf,
  radiusOf,
  refusal,
  seaRows,
  seaSummary,
  settingsOf,
  subtract,
  weatherOf,
} from '../sim/index.js';
import {
  CELLS,
  DETAIL_TILE,
  RIPPLE_TILE,
  chooseTiles,
  createFeeds,
  overcastOf,
  readTables,
  ripplesOf,
} from '../water/index.js';
import { createGrid } from './grid.js';
import { createLids } from './lids.js';
import { createMaterial } from './material.js';
import { WATER_OPTIONS } from './options.js';
import { distanceToSea } from './raycast.js';
import { sightOf } from './sight.js';
import { createTable, createTile } from './textures.js';

/** The grid is laid out for a picture at least this high, in pixels. */
const LEAST_ROWS = [360, 720, 1080];
/** The scene's own objects have 0. */
const [LID_ORDER, WATER_ORDER] = [1, 2];

/** The least and greatest x and z of the water. @param {import('../sim/index.js').Sim} sim */
function wallsOf(sim) {
  const { length = 1e18, width = 1e18 } = settingsOf(sim).water.tank ?? {};
  return [-length / 2, -width / 2, length / 2, width / 2];
}

/** @param {unknown} given @param {import('./api.js').WaterOptions} [options] @returns {import('./api.js').Water} */
export function createWater(given, options = {}) {
  if (!isSim(given)) throw invalid('sim', 'sim', given);
  const sim = given;
  const { smooth, quality: named, ...look } = check(WATER_OPTIONS, options, 'options');
  const quality = QUALITIES.indexOf(named);
  const [grid, lids] = [createGrid(), createLids(LID_ORDER)];
  const { material, set, define } = createMaterial({ ...look, quality });
  const [detail, ripples] = [createTile(DETAIL_TILE), createTile(RIPPLE_TILE)];
  /** @type {{ dispose(): void }[]} */
  const owned = [grid.geometry, material, lids, detail, ripples];
  const feed = createFeeds((shape) => {
    const table = createTable(shape);
    owned.push(table.texture);
    return table;
  });
  set({ cells: CELLS, detail: detail.texture, ripples: ripples.texture });
  const mesh = new Mesh(grid.geometry, material).add(lids.group);
  let [rows, reach] = [0, 0];
  /** @type {import('../water/index.js').Tables | undefined} */
  let tables;

  /** @param {import('three').Camera} camera */
  function update(camera) {
    if (!camera?.isCamera) throw invalid('camera', 'three-camera', camera);
    const lag = smooth ? lagOf(sim) : 0;
    const [time, sea] = [sim.time - lag / TICKS_PER_SECOND, seaSummary(sim)];
    const { level } = sim.sea;
    const lens = sightOf(camera, { rows: Math.max(rows, LEAST_ROWS[quality]), level, quality });
    const { origin, eye, pixelAt } = lens;
    const moment = { sim, time, lens, afloat: subtract(origin, carriedBy(sim, time)) };
    tables = readTables(moment, tables);
    const [{ uniforms, flags }, { wakes }] = [feed(tables), tables];
    define(flags);
    set({
      ...uniforms,
      ...seaRows(sim, lag, origin),
      ...ripplesOf({ ...moment, sea, weather: weatherOf(sim) }),
      overcast: overcastOf(sea),
      walls: wallsOf(sim).map((along, i) => along - origin[i % 2 ? 2 : 0]),
    });
    const bodies = posesOf(sim, lag).map((pose) => {
      const radius = radiusOf(pose.body);
      return { ...pose, radius, pixels: radius / pixelAt(norm(subtract(pose.position, eye))) };
    });
    grid.lay(chooseTiles({ ...lens, sim, sea, bodies }, wakes));
    lids.place(bodies, origin);
    mesh.position.fromArray(origin);
    mesh.updateMatrix();
    reach = wakes.reduce((sum, wake) => sum + wake.reach, sea.reach + 0.01);
  }

  // Until the first update there is water round the origin.
  update(new PerspectiveCamera(170).translateY(50).rotateX(-Math.PI / 2));
  return Object.assign(mesh, {
    name: 'Plimsoll water',
    frustumCulled: false,
    receiveShadow: true,
    renderOrder: WATER_ORDER,
    update,

    /** @param {import('three').WebGLRenderer} renderer @param {import('three').Scene} scene */
    onBeforeRender(renderer, { background }) {
      if (!('isWebGLRenderer' in renderer)) throw refusal('three-renderer');
      for (const tile of [detail, ripples]) tile.prepare(renderer);
      set({ backdrop: background && 'isColor' in background ? [...background, 1] : [0, 0, 0, 0] });
      rows = renderer.getViewport(new Vector4()).height;
    },

    /** @param {import('three').Raycaster} raycaster @param {import('three').Intersection[]} hits */
    raycast(raycaster, hits) {
      const distance = distanceToSea(raycaster, sim.sea, reach);
      if (distance === undefined) return;
      const point = raycaster.ray.at(distance, new Vector3());
      const [, , x, z] = wallsOf(sim);
      if (Math.abs(point.x) > x || Math.abs(point.z) > z) return;
      const normal = new Vector3(...sim.sea.sample(point.x, point.z).normal);
      hits.push({ distance, point, normal, object: mesh });
    },

    dispose() {
      mesh.removeFromParent();
      for (const each of owned) each.dispose();
    },
  });
}
