// Knowing a file by its first bytes.
import { decodeText } from '../encoding.js';
import { PlimsollError } from '../errors.js';
import { FORMATS } from './problems.js';

const EXPORT = `Export it as ${FORMATS}.`;
const MODEL = `Choose a 3D model in ${FORMATS} format.`;
const CONVERT = `Convert it to ${FORMATS}.`;

/** @param {string} kind */
const archive = (kind) =>
  `${kind} archive, and only ZIP can be opened here. Unpack it, and choose the model inside.`;

/** Things that people drop in place of a mesh that we read. @type {[RegExp, string][]} */
const OTHERS = [
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|.{4}ftyp(avif|hei|mif))/s,
    `an image, not a mesh. ${MODEL}`,
  ],
  [/^\s*(<\?xml[^>]*>\s*)?<svg/i, `an SVG image, not a mesh. ${MODEL}`],
  [/^\s*<\?xml[^]*<(COLLADA|amf|X3D)/i, `a COLLADA, AMF or X3D model. ${EXPORT}`],
  [
    /^\s*<(!doctype|!--|html|head|body|meta|script|\?xml)/i,
    'a saved web page (HTML), not a mesh. On that page, use its Download or Raw button.',
  ],
  [
    /^version https:\/\/git-lfs/,
    'a Git LFS pointer, not the mesh itself. Fetch it with "git lfs pull".',
  ],
  [/^%PDF-/, `a PDF document, not a mesh. ${MODEL}`],
  [/^[^ -~]\x8b/, archive('a gzip')],
  [/^\xfd7zXZ/, archive('an xz')],
  [/^BZh[1-9]/, archive('a bzip2')],
  [/^7z\xbc\xaf/, archive('a 7-Zip')],
  [/^Rar!/, archive('a RAR')],
  [/^.{257}ustar/s, archive('a tar')],
  [
    /^\(\xb5\/\xfd/,
    `a Zstandard archive, or a compressed Blender project. Unpack it, or export it as ${FORMATS}.`,
  ],
  [/^(Kaydara FBX|; FBX)/, `an FBX model. ${EXPORT}`],
  [/^BLENDER/, `a Blender project. ${EXPORT}`],
  [/^(PXR-USDC|#usda )/, `a USD model. ${EXPORT}`],
  [/^#(VRML|X3D) /, `a VRML or X3D model. ${EXPORT}`],
  [/^MM.{4}[^ -~]\0\n\0\0\0/s, `a 3DS model. ${EXPORT}`],
  [/^.{0,8}SketchUp Model/s, `a SketchUp model. ${EXPORT}`],
  [/^(AC10\d\d|\s*(999\s.*\s+)?0\s+SECTION)/, `a DWG or DXF drawing. ${EXPORT}`],
  [/^DRACO/, `a bare Draco mesh. Draco is read only inside glTF. ${EXPORT}`],
  [/^(#[^\n]*\n|\s)*(ST)?C?N?4?n?OFF[\s\d]/, `an OFF model. ${CONVERT}`],
  [/^\$(MeshFormat|NOD)/, `a Gmsh mesh. ${EXPORT}`],
  [/^# vtk DataFile/, `a VTK mesh. ${EXPORT}`],
  // A 2 and a flag for symmetry, and then numbered nodes. Or, for Nemoh's mesher, two counts and then nodes.
  [
    /^\s*2[ \t]+[01][ \t]*\r?\n\s*1([ \t]+[-+.\dEeDd]+){3}\s|^\s*\d+[ \t]*\r?\n\s*\d+[ \t]*\r?\n([ \t]*[-+.\dEe]+\s){3}/,
    `a Nemoh panel mesh. ${CONVERT}`,
  ],
  // A title, then a length and gravity, two flags for symmetry, and a count of panels.
  [
    /^.*\r?\n\s*[.\dEe+-]+[ \t,]+[.\d][.\dEe+-]*\b.*\r?\n\s*-?[01][ \t,]+-?[01]\b.*\r?\n\s*\d+/,
    `a WAMIT GDF panel mesh. ${CONVERT}`,
  ],
  [
    /^(GCDE|; ?(generated (by|with)|FLAVOR:|HEADER_BLOCK_START))/i,
    `G-code for a printer, not a mesh. Choose the model that was sliced.`,
  ],
  [
    /^(ISO-10303|3D Geometry File Format|.{72}S[ 0]{6}1\s)/,
    `a CAD model of NURBS surfaces, with no polygons. ${EXPORT}`,
  ],
  [
    /^(#[^\n]*\n|\s)*newmtl /,
    'an MTL file, which holds only colours. Choose it together with its OBJ file.',
  ],
];

/** The start of a file, a character for each byte. @param {Uint8Array} bytes */
const startOf = (bytes) => String.fromCharCode(...bytes.subarray(0, 1024));
/** The same, as text. @param {Uint8Array} bytes */
const textOf = (bytes) => decodeText(bytes.subarray(0, 1024));

/** @param {Uint8Array} bytes */
export const isZip = (bytes) =>
  ['PK\x03\x04', 'PK\x05\x06', 'PK\x07\b'].includes(startOf(bytes).slice(0, 4));

/** @param {import('./companions.js').Entry[]} entries Of a ZIP file. */
export const is3mf = (entries) =>
  [/\.model$/i, /^(_rels\/\.rels|3D\/3dmodel\.model)$/i].every((name) =>
    entries.some(({ path }) => name.test(path)),
  );

/** @param {Uint8Array} bytes */
export const isGltf = (bytes) =>
  /^(glTF[^ -~]|\s*\{\s*"[^\0]*$)/.test(textOf(bytes.subarray(0, 512)));

/**
 * An error that says what the file is, if it is something well known. A binary STL file may begin
 * with anything, so this is asked only once reading has failed.
 * @param {Uint8Array} bytes
 */
export function otherFormat(bytes) {
  const starts = [startOf(bytes), textOf(bytes)];
  const match = OTHERS.find(([pattern]) => starts.some((start) => pattern.test(start)));
  return match && new PlimsollError('unknown-format', `The file is ${match[1]}`);
}
