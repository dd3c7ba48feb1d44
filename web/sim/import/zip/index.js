// The ZIP reader, which loads on demand.
export { openArchive } from './archive.js';
export { chooseModel } from './choose.js';
