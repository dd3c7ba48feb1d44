// Knowing a file by its first bytes.
import { PlimsollError } from '../errors.js';

const EXPORT = 'Export it as OBJ, STL or GLB.';
const MODEL = 'Choose a 3D model in OBJ, STL or GLB format.';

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
  [/^PK[^]*(3D\/|3dmodel)/, `a 3MF model. ${EXPORT}`],
  [
    /^(PK[^ -~]{2}|[^ -~]\x8b|7z\xbc\xaf|Rar!)/s,
    'a compressed archive. Unpack it, and choose the OBJ, STL or GLB file inside.',
  ],
  [/^(Kaydara FBX|; FBX)/, `an FBX model. ${EXPORT}`],
  [/^BLENDER/, `a Blender project. ${EXPORT}`],
  [/^ply\r?\n/, `a PLY model. ${EXPORT}`],
  [
    /^(ISO-10303|3D Geometry File Format)/,
    `a CAD model of NURBS surfaces, with no polygons. ${EXPORT}`,
  ],
  [
    /^(#[^\n]*\n|\s)*newmtl /,
    'an MTL file, which holds only colours. Choose it together with its OBJ file.',
  ],
];

/** The start of a file, a character for each byte, less any UTF-8 byte order mark. @param {Uint8Array} bytes */
const startOf = (bytes) =>
  String.fromCharCode(...bytes.subarray(0, 512)).replace(/^\xef\xbb\xbf/, '');

/** @param {Uint8Array} bytes */
export const isGltf = (bytes) => /^(glTF[^ -~]|\s*\{\s*"[^\0]*$)/.test(startOf(bytes));

/**
 * An error that says what the file is, if it is something well known. A binary STL file may begin
 * with anything, so this is asked only once reading has failed.
 * @param {Uint8Array} bytes
 */
export function otherFormat(bytes) {
  const start = startOf(bytes);
  const match = OTHERS.find(([pattern]) => pattern.test(start));
  return match && new PlimsollError('unknown-format', `The file is ${match[1]}`);
}
