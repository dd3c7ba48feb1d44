// From a file's bytes to a solid, a hull and a skin.
import { UNITS } from '../units.js';
import { MASS_DOUBLES, readSolid } from '../wasm/instance.js';
import { isGltf, otherFormat } from './formats.js';
import { readGltf } from './gltf.js';
import { findHollows } from './hollows.js';
import { makeHull } from './hull.js';
import { companionIn, objRuns } from './materials.js';
import { startImporter } from './module.js';
import { problem } from './problems.js';
import { REPAIR_DOUBLES, describeRepairs } from './repairs.js';
import { loopsOf, rimsOf } from './rims.js';

/**
 * @typedef {object} Request
 * @property {Uint8Array | import('../api.js').Mesh['hull']} data
 * @property {import('./materials.js').Files} files
 * @property {Pick<import('../api.js').MeshOptions, 'units' | 'up' | 'length' | 'triangles'>} options
 * @property {boolean} drawn
 */

const FORMAT_OBJ = 0;

/** Fills the importer's model. @param {import('./module.js').Importer} importer @param {Request} request */
function read(importer, { data, files, drawn }) {
  if ('positions' in data) {
    if (data.indices.length === 0)
      throw problem(data.positions.length ? 'no-faces' : 'empty', {
        value: data.positions.length / 3,
      });
    const limit = importer.call('triangle_limit');
    if (data.indices.length > 3 * limit) throw problem('triangles', { value: limit });
    importer.write('modelPoints', data.positions);
    importer.write('modelTriangles', data.indices);
    return { runs: [], sharesVertices: true };
  }
  if (isGltf(data)) {
    return {
      runs: readGltf(importer, data, { companion: companionIn(files), drawn }),
      sharesVertices: false,
    };
  }
  try {
    const isObj = importer.read(data) === FORMAT_OBJ;
    return { runs: drawn ? objRuns(importer, files) : [], sharesVertices: isObj };
  } catch (error) {
    throw otherFormat(data) ?? error;
  }
}

/** @param {Request} request @param {(fraction: number) => void} report @returns {Promise<import('../mesh.js').Geometry>} */
async function run(request, report) {
  const { drawn, options } = request;
  /** The part of the whole that the present stage spans. */
  let [from, to] = [0, 0.25];
  /** @param {number} end */
  function stage(end) {
    [from, to] = [to, end];
    report(from);
  }
  const importer = await startImporter((fraction) => report(from + fraction * (to - from)));
  const { runs, sharesVertices } = read(importer, request);
  const triangles = importer.array('modelTriangles').length / 3;
  importer.call(
    'place',
    UNITS[options.units ?? 'm'],
    Number(options.up === 'z'),
    options.length ?? 0,
  );

  stage(0.6);
  const findings = importer
    .doubles(importer.call('repair', Number(drawn)), MASS_DOUBLES + REPAIR_DOUBLES)
    .slice();
  const solid = readSolid(findings);

  stage(0.9);
  const { hull, repairs } = await makeHull(importer, solid, options.triangles);
  repairs.unshift(...describeRepairs(findings.subarray(MASS_DOUBLES), sharesVertices));
  const patches = {
    positions: importer.array('patchPoints').slice(),
    indices: importer.array('patchTriangles').slice(),
  };
  const openings = rimsOf(loopsOf(patches.positions, patches.indices));
  const hollows = findHollows(importer, hull, solid);
  const geometry = { solid, triangles, hull, repairs, patches, openings, ...hollows };
  if (!drawn) return geometry;

  stage(1);
  importer.call('make_skin');
  const skin = {
    vertices: importer.array('skinVertices').slice(),
    indices: importer.array('skinTriangles').slice(),
    runs,
  };
  return { ...geometry, skin };
}

/** @type {typeof run} */
export const importMesh = (request, report) =>
  run(request, report).catch((error) => {
    // JavaScript's own arrays and the simplifier's memory run out in these ways.
    const exhausted = error?.name === 'RangeError' || error?.name === 'RuntimeError';
    throw exhausted && /alloc|memory|length/i.test(error.message) ? problem('memory') : error;
  });
