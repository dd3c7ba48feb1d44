// The readers and decoders that only some files need. Each file in import/readers is one. The script-tag
// bundles use web/entries/script-loader.js instead, and the package's worker what scripts/bundle.js writes.

/**
 * @typedef {{
 *   zip: typeof import('../import/readers/zip.js'),
 *   '3mf': typeof import('../import/readers/3mf.js'),
 *   gltf: { readGltf(bytes: Uint8Array, setting: import('../import/gltf/index.js').Setting): Promise<import('../import/assemble.js').Reading> },
 *   draco: { startDecoder(): Promise<unknown> },
 *   meshopt: { startDecoder(): Promise<unknown> },
 * }} Readers
 */
/** @typedef {<Name extends keyof Readers>(name: Name) => Promise<Readers[Name]>} LoadReader */

/** @type {LoadReader} */
export const loadReader = (name) => import(`../import/readers/${name}.js`);
