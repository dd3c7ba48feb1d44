// Each sample is a chunk.
import { encodeText } from '../encoding.js';

/** @param {string} name */
export const sampleFile = async (name) =>
  encodeText((await import(`../../../assets/samples/${name}.obj`)).default);
