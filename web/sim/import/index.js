// From a file's bytes to a solid, a hull and a skin.
import { isGltf, otherFormat } from './formats.js';
import { readGltf } from './gltf.js';
import { startImporter } from './importer.js';
import { companionIn, objRuns } from './materials.js';
import { exhausted } from './problems.js';
import { describeLimit, describeRepairs } from './repairs.js';

/**
 * @typedef {object} Request
 * @property {Uint8Array | import('../api.js').Mesh['hull']} data
 * @property {import('./materials.js').Files} files
 * @property {Pick<import('../api.js').MeshOptions, 'units' | 'up' | 'length' | 'triangles'>} options
 * @property {boolean} drawn
 */

/**
 * Gives the importer its triangles.
 * @param {import('./importer.js').Importer} importer @param {Request} request
 * @returns {import('../mesh.js').Run[] | undefined} The materials of a glTF file.
 */
function read(importer, { data, files, drawn }) {
  if ('positions' in data) return void importer.take({ surface: data });
  if (isGltf(data)) {
    const { model, runs } = readGltf(data, { companion: companionIn(files), drawn });
    importer.take(model);
    return runs;
  }
  try {
    return void importer.read(data);
  } catch (error) {
    throw otherFormat(data) ?? error;
  }
}

/** @param {Request} request @param {(fraction: number) => void} progress @returns {Promise<import('../mesh.js').Geometry>} */
async function run(request, progress) {
  /** The part of the whole that the present stage spans. */
  let [from, to] = [0, 0.25];
  /** @param {number} end */
  function stage(end) {
    [from, to] = [to, end];
    progress(from);
  }
  const importer = await startImporter(request, (fraction) =>
    progress(from + fraction * (to - from)),
  );
  const gltfRuns = read(importer, request);

  stage(0.6);
  const report = importer.repair();

  stage(0.9);
  const { hull, report: whole } = await importer.makeHull(report);
  const repairs = describeRepairs(whole.repairs, !gltfRuns && report.format !== 'stl');
  const { surface, ...def } = hull;
  if (report.needsSimplifying && request.options.triangles)
    repairs.push(describeLimit(surface.indices.length / 3, whole.hullError));

  stage(1);
  const drawing = importer.draw((named) => gltfRuns ?? objRuns(named, request.files));
  return { ...def, ...drawing, hull: surface, triangles: report.triangles, repairs };
}

/** @type {typeof run} */
export const importMesh = (request, progress) =>
  run(request, progress).catch((error) => {
    // JavaScript's own arrays and the simplifier's memory run out in these ways.
    const refused = error?.name === 'RangeError' || error?.name === 'RuntimeError';
    const full =
      error?.code === 'out-of-memory' || (refused && /alloc|memory|length/i.test(error.message));
    throw full ? exhausted() : error;
  });
