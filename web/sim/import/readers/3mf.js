// The 3MF reader, which loads on demand.
export { read3mf } from '../3mf/index.js';
