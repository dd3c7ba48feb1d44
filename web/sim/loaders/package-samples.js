// Each sample is a chunk. This is a file of its own so that the worker's bundle can leave them out.
import { encodeText } from '../encoding.js';

/** @param {string} name */
export const sampleFile = async (name) =>
  encodeText((await import(`../../../assets/samples/${name}.obj`)).default);
