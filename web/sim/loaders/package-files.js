// Plimsoll's own files, inside the npm package's chunks. Only the core is in the chunk that all load.
import { fromBase64 } from '../encoding.js';
import core from '../plimsoll.wasm';

export { sampleFile } from './package-samples.js';

export const coreWasm = async () => fromBase64(core, 'The core');

export const importWasm = async () =>
  fromBase64((await import('../plimsoll_import.wasm')).default, 'The importer');
