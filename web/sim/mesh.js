import { check, copy, invalid, isList } from './scene/check.js';
import { PRIVATE, hide } from './private-key.js';
import { PlimsollError } from './errors.js';
import { BUOYANCY } from './scene/schema.js';
import { transform } from './vectors.js';
import { vectorAt } from './wasm/instance.js';

/**
 * The user's own triangles, ready to draw, measured from the centroid.
 * @typedef {object} Skin
 * @property {Uint8Array} vertices The core's skin_vertex structs.
 * @property {Uint32Array} indices
 * @property {Run[]} runs In order. Triangles before the first have no material.
 */

/** @typedef {{ color?: number[], image?: Uint8Array }} Paint An sRGB colour, times an image file. */
/** @typedef {Paint & { first: number }} Run The paint from this triangle on. */

/**
 * A part of a hull that holds air.
 * @typedef {object} Hollow
 * @property {import('./api.js').Mesh['hull']} space The air's closed surface, wound outwards.
 * @property {import('./api.js').Mesh['hull']} lids The part of that which spans the openings.
 * @property {Float64Array[]} rims A loop of 24 to 64 points round each of the largest openings.
 */

/**
 * What an import or a shape yields. It is plain data, which a worker can post.
 * @typedef {object} Geometry
 * @property {import('./wasm/instance.js').Solid} solid
 * @property {number} triangles
 * @property {import('./api.js').Repair[]} repairs
 * @property {import('./api.js').Mesh['hull']} hull
 * @property {import('./api.js').Mesh['hull']} [patches] The caps that the repair added.
 * @property {Float64Array[]} [openings] The rims of the largest of those.
 * @property {Hollow[]} [hollows] The largest first.
 * @property {import('./api.js').Mesh['hull']} [envelope] The hull with lids in place of its hollows.
 *   Its points are all of the hull's, and then the lids' centres.
 * @property {Uint8Array} [inner] 1 for each triangle of the hull that is in a hollow.
 * @property {Skin} [skin] Absent where there is no page to draw on.
 */

/**
 * How a scene names a mesh. A file is kept as bytes, and written as base64 only when asked for.
 * @typedef {import('./api.js').MeshOptions & Record<string, any>} Recipe
 */

export class Mesh {
  #host;
  /** @type {Geometry & { recipe: Recipe }} */
  [PRIVATE];

  /** @param {import('./sim.js').Host} host @param {Geometry} geometry @param {Recipe} recipe */
  constructor(host, geometry, recipe) {
    this.#host = host;
    this[PRIVATE] = Object.assign(geometry, { recipe });
    hide(this);
    const { solid } = geometry;
    this.name = recipe.name ?? recipe.sample ?? '';
    this.volume = solid.volume;
    this.area = solid.area;
    this.triangles = geometry.triangles;
    this.repairs = geometry.repairs;
    this.hull = {
      positions: geometry.hull.positions.slice(),
      indices: geometry.hull.indices.slice(),
    };
    Object.freeze(this);
  }

  get centroid() {
    return copy(this[PRIVATE].solid.centroid);
  }

  get inertia() {
    return copy(this[PRIVATE].solid.inertia);
  }

  get bounds() {
    return copy(this[PRIVATE].solid.bounds);
  }

  /** @param {import('./api.js').BuoyancyQuery} query */
  buoyancy(query) {
    const { core, hulls, scene } = this.#host;
    const { hull, solid } = this[PRIVATE];
    const { matrix, heights, about, density, gravity } = check(BUOYANCY, query, 'buoyancy');
    const vertices = hull.positions.length / 3;
    if (!isList(heights) || heights.length !== vertices) {
      throw invalid(
        'buoyancy.heights',
        `a list of ${vertices} levels, one for each hull vertex`,
        heights,
      );
    }
    const address = hulls.keep(this);
    const triangles = hull.indices.length / 3;
    const values = [
      ...matrix,
      ...(about ?? transform(matrix, solid.centroid)),
      density ?? scene.water.density,
      gravity ?? scene.gravity,
    ];
    const start = core.pass(values, 10 + vertices + triangles / 8);
    const result = start + 8 * values.length;
    const levels = result + 80;
    const counts = levels + 8 * vertices;
    core.doubles(levels, vertices).set(heights);
    if (core.calls.hull_buoyancy(address, start, levels, result, counts)) {
      const at = core.doubles(levels, vertices).findIndex((level) => !Number.isFinite(level));
      if (at >= 0) throw invalid(`buoyancy.heights[${at}]`, 'a finite number', heights[at]);
      const message = 'buoyancy.matrix must be column-major, with 0, 0, 0, 1 as its last row.';
      throw new PlimsollError('invalid-value', message);
    }
    const out = core.doubles(result, 10);
    const submersion = new Uint8Array(core.buffer, counts, triangles).slice();
    return { force: vectorAt(out, 0), torque: vectorAt(out, 3), volume: out[6], submersion };
  }
}
