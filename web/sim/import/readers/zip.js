// The ZIP reader, which loads on demand.
export { openArchive } from '../zip/archive.js';
export { chooseModel } from '../zip/choose.js';
