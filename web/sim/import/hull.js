// The physics hull: the solid, simplified and then fitted back to the solid's displacement.
import { capacityOf, compact } from './hollows.js';
import { counted } from './problems.js';

/** @typedef {import('./module.js').Importer} Importer */
/** @typedef {import('../api.js').Mesh['hull']} Surface */

const DEFAULT_TRIANGLES = 1000;
/** The worst error in displacement at any draft that a default hull may have, as a share of the volume. */
const ACCURACY = 0.008;
/** Hollows are judged against a hull this fine, and may raise the budget to a third of it. */
const FINE_TRIANGLES = 9000;

/**
 * Simplification folds a thin part flat, which leaves its triangles back to back. They hold nothing.
 * @param {Uint32Array} indices
 */
function dropFolds(indices) {
  /** @type {Map<string, number[]>} */
  const open = new Map();
  /** @type {(a: number, b: number, c: number) => string} */
  const key = (a, b, c) =>
    a < b && a < c ? `${a},${b},${c}` : b < c ? `${b},${c},${a}` : `${c},${a},${b}`;
  const folded = new Uint8Array(indices.length / 3);
  for (let t = 0; t < folded.length; t++) {
    const [a, b, c] = indices.subarray(3 * t, 3 * t + 3);
    const twin = open.get(key(a, c, b))?.pop();
    if (twin === undefined) open.set(key(a, b, c), [...(open.get(key(a, b, c)) ?? []), t]);
    else folded[t] = folded[twin] = 1;
  }
  return indices.filter((_, i) => !folded[Math.floor(i / 3)]);
}

/** @param {import('../wasm/instance.js').Solid} solid @returns {Surface} */
function boundingBox({ bounds }) {
  const corners = Array.from(
    { length: 24 },
    (_, i) => bounds[(Math.floor(i / 3) >> (i % 3)) & 1][i % 3],
  );
  const faces = '023031457476015054267273046062137175';
  return { positions: Float64Array.from(corners), indices: Uint32Array.from(faces, Number) };
}

/** A copy. @param {Importer} importer @param {'solid' | 'hull'} name @returns {Surface} */
const surfaceIn = (importer, name) => ({
  positions: importer.array(`${name}Points`).slice(),
  indices: importer.array(`${name}Triangles`).slice(),
});

/** @param {Importer} importer @param {Surface} surface */
function fit(importer, { positions, indices }) {
  importer.write('hullPoints', positions);
  importer.write('hullTriangles', indices);
  const error = importer.call('fit_hull');
  return { hull: surfaceIn(importer, 'hull'), error };
}

/**
 * A function from a triangle count to a simplified surface.
 * @param {Importer} importer
 * @param {import('../wasm/instance.js').Solid} solid
 */
async function simplifierOf(importer, { centroid }) {
  const { MeshoptSimplifier } = await import('meshoptimizer/simplifier');
  await MeshoptSimplifier.ready;

  /** @type {(surface: Surface, triangles: number, prune?: boolean) => Surface} */
  function simplify({ positions, indices }, triangles, prune = false) {
    const floats = new Float32Array(positions.length);
    for (let i = 0; i < floats.length; i++) floats[i] = positions[i] - centroid[i % 3];
    const target = Math.min(3 * triangles, indices.length);
    const kept = dropFolds(
      MeshoptSimplifier.simplify(indices, floats, 3, target, 1, prune ? ['Prune'] : [])[0],
    );
    // Unused points are dropped, since the simplifier would take them for seams.
    return compact({ positions, indices: kept });
  }

  // The simplifier's time goes with its input, so it gets no more than this many times its output.
  const MARGIN = 32;
  /** @type {Surface | undefined} */
  let source;
  let serves = 0;
  return (/** @type {number} */ triangles, prune = false) => {
    if (!source || triangles > serves) {
      serves = 2 * Math.max(triangles, DEFAULT_TRIANGLES);
      importer.call('thin', MARGIN * serves);
      source = surfaceIn(importer, 'hull');
    }
    return simplify(source, triangles, prune);
  };
}

/**
 * @param {Importer} importer
 * @param {import('../wasm/instance.js').Solid} solid
 * @param {number} [limit]
 * @returns {Promise<{ hull: Surface, repairs: import('../api.js').Repair[] }>}
 */
export async function makeHull(importer, solid, limit) {
  const count = importer.array('solidTriangles').length / 3;
  if (count <= (limit ?? DEFAULT_TRIANGLES))
    return { hull: surfaceIn(importer, 'solid'), repairs: [] };
  const simplify = await simplifierOf(importer, solid);

  /** @type {number | undefined} */
  let capacity;
  /** Both sides of a thin wall can cut a corner with no change in its volume. @param {Surface} hull */
  function holdsItsAir(hull) {
    const own = capacityOf(importer, hull, solid);
    if (own === 0 && !capacity) return true;
    capacity ??= capacityOf(importer, simplify(FINE_TRIANGLES), solid);
    return Math.abs(own - capacity) <= ACCURACY * (capacity + solid.volume);
  }

  if (limit === undefined) {
    for (let budget = DEFAULT_TRIANGLES; budget < count; budget = Math.floor(budget * Math.SQRT2)) {
      const { hull, error } = fit(importer, simplify(budget));
      if (error <= ACCURACY && (budget * Math.SQRT2 > FINE_TRIANGLES / 3 || holdsItsAir(hull)))
        return { hull, repairs: [] };
    }
    return { hull: surfaceIn(importer, 'solid'), repairs: [] };
  }

  // Many parts or handles can stop the simplifier short. Then small parts go, and at last the shape.
  let best = fit(importer, boundingBox(solid));
  for (const prune of [false, true]) {
    const surface = simplify(limit, prune);
    if (surface.indices.length > 3 * limit) continue;
    const tried = fit(importer, surface);
    if (tried.error < best.error || tried.error <= ACCURACY) best = tried;
    if (best === tried) break;
  }
  const triangles = best.hull.indices.length / 3;
  const message =
    `Limited the hull to ${counted(triangles)} triangles. Its displacement is in error by up to ` +
    `${Number((100 * best.error).toPrecision(2))}% of the volume.`;
  return { hull: best.hull, repairs: [{ kind: 'simplified', count: triangles, message }] };
}
