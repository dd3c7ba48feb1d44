// The readers and decoders that only some files need. The script-tag bundles use
// web/entries/script-loader.js instead, and the package's worker uses worker-readers.js.

const READERS = {
  zip: () => import('../import/zip/index.js'),
  '3mf': () => import('../import/3mf/index.js'),
  gltf: () => import('../import/gltf/index.js'),
  draco: () => import('../import/gltf/draco.js'),
  meshopt: () => import('../import/gltf/meshopt.js'),
};

/**
 * @typedef {{
 *   zip: typeof import('../import/zip/index.js'),
 *   '3mf': typeof import('../import/3mf/index.js'),
 *   gltf: { readGltf(bytes: Uint8Array, setting: import('../import/gltf/index.js').Setting): Promise<import('../import/assemble.js').Reading> },
 *   draco: { startDecoder(): Promise<unknown> },
 *   meshopt: { startDecoder(): Promise<unknown> },
 * }} Readers
 */
/** @typedef {<Name extends keyof Readers>(name: Name) => Promise<Readers[Name]>} LoadReader */

/** @type {LoadReader} */
export const loadReader = (name) => /** @type {Promise<any>} */ (READERS[name]());
