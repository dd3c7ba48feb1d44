// A glTF 2.0 container and its accessors. Nothing outside the file is ever fetched.
import { decodeText, fromBase64 } from '../encoding.js';
import { PlimsollError } from '../errors.js';
import { brokenGltf as broken } from './problems.js';

/** By component type: the DataView method, the bytes, and the value that stands for 1. @type {Record<number, [string, number, number]>} */
const COMPONENTS = {
  5120: ['getInt8', 1, 127],
  5121: ['getUint8', 1, 255],
  5122: ['getInt16', 2, 32767],
  5123: ['getUint16', 2, 65535],
  5125: ['getUint32', 4, 1],
  5126: ['getFloat32', 4, 1],
};
/** @type {Record<string, number>} */
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };

const cutShort = () => broken('it is truncated', 'Export or download it again.');
/** @param {unknown} value @returns {value is number} */
export const isCount = (value) => Number.isSafeInteger(value) && /** @type {number} */ (value) >= 0;
/** @param {Uint8Array} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** The JSON and binary chunks. @param {Uint8Array} bytes @returns {Uint8Array[]} */
function chunksOf(bytes) {
  if (bytes[0] !== 'g'.charCodeAt(0)) return [bytes];
  const view = viewOf(bytes);
  if (bytes.length < 20 || view.getUint32(8, true) > bytes.length) throw cutShort();
  if (view.getUint32(4, true) !== 2) throw broken('it is not glTF version 2');
  const chunks = [];
  for (let at = 12; at + 8 <= view.getUint32(8, true) && chunks.length < 2;) {
    const end = at + 8 + view.getUint32(at, true);
    if (end > bytes.length) throw cutShort();
    chunks.push(bytes.subarray(at + 8, end));
    at = end;
  }
  return chunks;
}

/** @param {Uint8Array} bytes @param {(name: string) => Uint8Array | undefined} companion */
export function openGltf(bytes, companion) {
  const [text, binary] = chunksOf(bytes);
  /** @type {any} */
  let json;
  try {
    json = JSON.parse(decodeText(text).replace(/\0+$/, ''));
  } catch {
    throw broken('its JSON is damaged or truncated');
  }
  if (!json?.asset) {
    const message =
      'The file has no vertices and no faces, so it is not a mesh. Choose an OBJ, STL or GLB file.';
    throw new PlimsollError('unknown-format', message);
  }
  const packed = json.extensionsRequired?.find((/** @type {string} */ name) =>
    /compression/.test(name),
  );
  if (packed) {
    const message = `The glTF file is compressed with ${String(packed).slice(0, 60)}. Export it without compression.`;
    throw new PlimsollError('unknown-format', message);
  }

  /** @param {string} list @param {unknown} index */
  function item(list, index) {
    const found = isCount(index) && json[list]?.[index];
    if (!found) throw broken(`it refers to ${list}[${Number(index)}], which is not there`);
    return found;
  }

  /** @type {Map<string, Uint8Array | undefined>} */
  const decoded = new Map();
  /** @param {string} uri */
  function resource(uri) {
    if (!decoded.has(uri)) {
      decoded.set(
        uri,
        uri.startsWith('data:')
          ? fromBase64(uri.slice(uri.indexOf(',') + 1), 'A glTF buffer')
          : companion(uri.replaceAll('%20', ' ')),
      );
    }
    return decoded.get(uri);
  }

  /** @param {number} index */
  function bufferView(index) {
    const { buffer, byteOffset = 0, byteLength } = item('bufferViews', index);
    const { uri } = item('buffers', buffer);
    const whole = uri === undefined ? binary : resource(uri);
    if (!whole) {
      const name = String(uri ?? 'its binary chunk').slice(0, 100);
      throw broken(
        `it keeps its geometry in ${name}, which did not come with it`,
        'Choose both files together, or export one GLB file.',
      );
    }
    if (!isCount(byteOffset) || !isCount(byteLength) || byteOffset + byteLength > whole.length) {
      throw broken('a buffer view runs past the end of its data');
    }
    return whole.subarray(byteOffset, byteOffset + byteLength);
  }

  /**
   * Checks that the data is there, and returns a reader for it.
   * @param {any} layout @param {number} count @param {number} width
   * @returns {(element: number, component: number) => number}
   */
  function reader({ bufferView: index, byteOffset = 0, componentType, normalized }, count, width) {
    if (index === undefined) return () => 0;
    const [method, size, one] = COMPONENTS[componentType];
    const view = /** @type {any} */ (viewOf(bufferView(index)));
    const stride = item('bufferViews', index).byteStride || size * width;
    if (
      ![byteOffset, stride, count].every(isCount) ||
      byteOffset + stride * (count - 1) + size * width > view.byteLength
    ) {
      throw broken(
        `an accessor claims a count of ${Number(count)}, which is more than its data holds`,
      );
    }
    const get = view[method].bind(view);
    const unit = normalized ? one : 1;
    return (element, component) =>
      get(byteOffset + stride * element + size * component, true) / unit;
  }

  return {
    json,
    item,
    /** @param {number} index @returns {{ count: number, get(element: number, component: number): number }} */
    accessor(index) {
      const layout = item('accessors', index);
      const { count, sparse } = layout;
      const width = WIDTHS[layout.type];
      const dense = reader(layout, count, width);
      if (!sparse) return { count, get: dense };
      if (!(sparse.count <= Math.min(count, bytes.length)))
        throw broken('a sparse accessor is longer than its data');
      const where = reader(sparse.indices, sparse.count, 1);
      const values = reader({ ...layout, byteOffset: 0, ...sparse.values }, sparse.count, width);
      const places = new Map(Array.from({ length: sparse.count }, (_, i) => [where(i, 0), i]));
      return {
        count,
        get: (e, c) => (places.has(e) ? values(places.get(e) ?? 0, c) : dense(e, c)),
      };
    },
    /** An image's bytes, unless it is in a file that did not come along. @param {number | undefined} index */
    image(index) {
      const image = json.images?.[index ?? -1];
      return image?.uri ? resource(image.uri) : image && bufferView(image.bufferView);
    },
  };
}
