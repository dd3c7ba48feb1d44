// Plimsoll's own files, each in a chunk of the npm package.
import { fromBase64 } from '../encoding.js';

export { coreWasm } from './package-core.js';
export { sampleFile } from './package-samples.js';

export const importWasm = async () =>
  fromBase64((await import('../plimsoll_import.wasm')).default, 'The importer');
