// The problems that an import meets outside the core, which has its own messages.
import { PlimsollError } from '../errors.js';

/** @param {number} count */
export const counted = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

const FEWER = 'Export it with fewer triangles, or decimate it first.';

export const exhausted = () =>
  new PlimsollError('out-of-memory', `There is not enough memory to read this mesh. ${FEWER}`);

/** @param {number} limit @param {string} things */
export const tooMany = (limit, things) =>
  new PlimsollError(
    'too-large',
    `The file has more than the limit of ${counted(limit)} ${things}. ${FEWER}`,
  );

/** @param {string} cause @param {string} [remedy] */
export const brokenGltf = (cause, remedy = 'Export the mesh again.') =>
  new PlimsollError('malformed-mesh', `The glTF file cannot be read: ${cause}. ${remedy}`);
