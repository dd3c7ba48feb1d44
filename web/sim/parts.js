// The parts that load on demand. The script-tag bundle has its own way to do this: web/element/parts.js.
export { sampleFile } from './files.js';

export const loadImporter = () => import('./import/index.js');
