// What to tell people for each problem that an import can meet.
import { PlimsollError } from '../errors.js';

/** @typedef {{ value: number, text: string }} Details */

/** @param {number} count */
export const counted = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

const AGAIN = 'Export the mesh again.';
const FEWER = 'Export it with fewer triangles, or decimate it first.';

/** @type {Record<string, [import('../api.js').ErrorCode, (details: Details) => string]>} */
const PROBLEMS = {
  empty: [
    'nothing-to-float',
    () => 'The file is empty: it has no triangles. Export or download it again.',
  ],
  'no-geometry': [
    'unknown-format',
    () =>
      'The file has no vertices and no faces, so it is not a mesh. Choose an OBJ, STL or GLB file.',
  ],
  'no-faces': [
    'nothing-to-float',
    ({ value }) =>
      `The file has ${counted(value)} vertices but no faces, so it encloses nothing. Make a surface from the points and export that; or, if the file was cut short, get it again.`,
  ],
  nurbs: [
    'nothing-to-float',
    () => 'The file holds NURBS surfaces and no polygons. Export it as a polygon mesh.',
  ],
  flat: [
    'nothing-to-float',
    () =>
      'The mesh is a flat sheet with no thickness, so it has no volume to float. Give it some thickness (extrude or solidify it) and export it again.',
  ],
  remote: [
    'malformed-mesh',
    () =>
      'The mesh lies so far from the origin that its shape is lost to rounding. Move it to the origin and export it again.',
  ],
  'stl-count': [
    'malformed-mesh',
    ({ value }) =>
      `The file is truncated, or is not a mesh: as binary STL, its header counts ${counted(value)} triangles, which is more than it holds. Export or download it again.`,
  ],
  'stl-number': [
    'malformed-mesh',
    ({ value }) =>
      `Triangle ${counted(value)} has a coordinate that is not a finite number (NaN or infinity). ${AGAIN}`,
  ],
  'stl-facet': ['malformed-mesh', () => `A facet does not have 3 vertices. ${AGAIN}`],
  gltf: ['malformed-mesh', ({ text }) => `The glTF file cannot be read: ${text}. ${AGAIN}`],
  'gltf-buffer': [
    'malformed-mesh',
    ({ text }) =>
      `The glTF file keeps its geometry in ${text}, which did not come with it. Choose both files together, or export one GLB file.`,
  ],
  'gltf-packed': [
    'unknown-format',
    ({ text }) => `The glTF file is compressed with ${text}. Export it without compression.`,
  ],
  'cut-short': [
    'malformed-mesh',
    () => 'The file is truncated: it ends part way through. Export or download it again.',
  ],
  number: ['malformed-mesh', ({ text }) => `"${text}" is not a finite number. ${AGAIN}`],
  'short-vertex': [
    'malformed-mesh',
    ({ value }) => `A vertex has ${value} coordinates and needs 3. ${AGAIN}`,
  ],
  corner: ['malformed-mesh', ({ text }) => `"${text}" is not a vertex index. ${AGAIN}`],
  'index-zero': [
    'malformed-mesh',
    () => 'A face uses index 0, but OBJ counts vertices from 1. Add 1 to every index.',
  ],
  'index-range': [
    'malformed-mesh',
    ({ text, value }) =>
      `A face uses index ${text.split('/')[0]}, but there are ${counted(value)} vertices. ${AGAIN}`,
  ],
  size: [
    'invalid-value',
    ({ value }) =>
      `The mesh is ${value.toPrecision(3)} m across, and must be from 1e-6 to 1e7 m. Set its units or length.`,
  ],
  vertices: [
    'too-large',
    ({ value }) => `The file has more than the limit of ${counted(value)} vertices. ${FEWER}`,
  ],
  triangles: [
    'too-large',
    ({ value }) => `The file has more than the limit of ${counted(value)} triangles. ${FEWER}`,
  ],
  corners: [
    'too-large',
    ({ value }) =>
      `One polygon has more than the limit of ${counted(value)} corners. Export the mesh triangulated.`,
  ],
  memory: ['out-of-memory', () => `There is not enough memory to read this mesh. ${FEWER}`],
};

/** @param {string} kind @param {Partial<Details> & { line?: number }} [details] */
export function problem(kind, { line = 0, value = 0, text = '' } = {}) {
  const [code, describe] = PROBLEMS[kind];
  return new PlimsollError(code, (line ? `Line ${line}: ` : '') + describe({ value, text }), {
    line,
  });
}
