// From a file's bytes to a solid, a hull and a skin.
import { UNITS } from '../schema.js';
import { MASS_DOUBLES, readSolid } from '../wasm.js';
import { makeHull } from './hull.js';
import { startImporter } from './module.js';
import { problem } from './problems.js';

/**
 * @typedef {import('../api.js').MeshOptions & {
 *   data: Uint8Array | import('../api.js').Mesh['hull'],
 *   drawn: boolean,
 * }} Request
 */

/**
 * @param {Request} request
 * @param {Pick<import('../api.js').LoadOptions, 'onProgress' | 'signal'>} watcher
 * @returns {Promise<import('../mesh.js').Geometry>}
 */
export async function importMesh(
  { data, units = 'm', up, length = 0, triangles, drawn },
  { onProgress },
) {
  const importer = await startImporter(() => {});
  if ('positions' in data) {
    importer.write('modelPoints', data.positions);
    importer.write('modelTriangles', data.indices);
  } else if (data.length > 0) {
    importer.read('read_obj', data);
  }
  const count = importer.array('modelTriangles').length / 3;
  if (count === 0) throw problem('empty');
  importer.call('transform', UNITS[units], Number(up === 'z'), length);
  const solid = readSolid(importer.doubles(importer.call('repair'), MASS_DOUBLES));
  const geometry = { solid, triangles: count, ...(await makeHull(importer, solid, triangles)) };
  onProgress?.(1);
  if (!drawn) return geometry;
  importer.call('make_skin');
  const skin = {
    vertices: importer.array('skinVertices').slice(),
    indices: importer.array('skinTriangles').slice(),
  };
  return { ...geometry, skin };
}
