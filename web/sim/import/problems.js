// The problems that an import meets outside the core, which has its own messages.
import { PlimsollError } from '../errors.js';

/** @param {number} count */
export const counted = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** A name from a file, cut to a length that a message can hold. @param {unknown} name */
export const brief = (name) => String(name).slice(0, 120);

export const FORMATS = 'OBJ, STL, GLB, 3MF or PLY';
const FEWER = 'Export it with fewer triangles, or decimate it first.';

export const exhausted = () =>
  new PlimsollError('out-of-memory', `There is not enough memory to read this mesh. ${FEWER}`);

/** JavaScript's own arrays, and the memory of a library's wasm, run out in these ways. @param {any} error */
export const isExhaustion = (error) =>
  error?.code === 'out-of-memory' ||
  (/^(Range|Runtime)Error$/.test(error?.name) &&
    /alloc|memory(?! access)|array length/i.test(error.message));

/** @param {number} limit @param {string} things */
export const tooMany = (limit, things, remedy = FEWER) =>
  new PlimsollError(
    'too-large',
    `The file has more than the limit of ${counted(limit)} ${things}. ${remedy}`,
  );

/** @param {string} format */
const brokenAs =
  (format) =>
  /** @param {string} cause */
  (cause, remedy = 'Export the mesh again.') =>
    new PlimsollError('malformed-mesh', `The ${format} file cannot be read: ${cause}. ${remedy}`);

export const brokenGltf = brokenAs('glTF');
export const broken3mf = brokenAs('3MF');
export const brokenZip = brokenAs('ZIP');

/** @param {string} format @param {string[]} extensions */
export const unsupportedExtensions = (format, extensions) =>
  new PlimsollError(
    'unknown-format',
    `The ${format} file needs the extension ${brief(extensions.join(' and '))}, which may change its shape, and which Plimsoll cannot read. Export it without that.`,
  );

/** Each reader is a bundle with a copy of the class, so `instanceof` would miss its errors. @param {any} error */
export const isRefusal = (error) => error?.name === 'PlimsollError';
