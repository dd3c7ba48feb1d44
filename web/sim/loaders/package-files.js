// Plimsoll's own files, each in a chunk of the npm package. Each is named in a file of its own, so
// that a bundle in one piece, such as the worker's, can leave out the rest.
export { coreWasm } from './package-core.js';
export { dracoWasm } from './package-draco.js';
export { importWasm } from './package-importer.js';
export { sampleFile } from './package-samples.js';
