// The JSON and the binary chunk of a glTF file. glTF Transform would split them too, but it needs a
// TextDecoder, which jsdom lacks, and refuses the unaligned chunks that some exporters write.
import { decodeText } from '../../encoding.js';
import { PlimsollError } from '../../errors.js';
import { FORMATS, brokenGltf as broken } from '../problems.js';

const cutShort = () => broken('it is truncated', 'Export or download it again.');

/** @param {Uint8Array} bytes @returns {Uint8Array[]} */
function chunksOf(bytes) {
  if (bytes[0] !== 'g'.charCodeAt(0)) return [bytes];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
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

/** @param {unknown} value @returns {value is number} */
export const isCount = (value) => Number.isSafeInteger(value) && /** @type {number} */ (value) >= 0;

/** @typedef {ReturnType<typeof openContainer>} Container */

/** @param {Uint8Array} bytes */
export function openContainer(bytes) {
  const [text, binary] = chunksOf(bytes);
  /** @type {any} */
  let json;
  try {
    json = JSON.parse(decodeText(text).replace(/(?<!\0)\0+$/, ''));
  } catch {
    throw broken('its JSON is damaged or truncated');
  }
  if (!json?.asset) {
    const message = `The file is JSON, but not glTF, so it is not a mesh. Choose an ${FORMATS} file.`;
    throw new PlimsollError('unknown-format', message);
  }
  if (json.meshes && !Array.isArray(json.meshes)) throw broken('it is not glTF version 2');
  return {
    json,
    binary: /** @type {Uint8Array | undefined} */ (binary),
    /** @param {string} list @param {unknown} index */
    item(list, index) {
      const found = isCount(index) && json[list]?.[index];
      if (!found) throw broken(`it refers to ${list}[${Number(index)}], which is not there`);
      return found;
    },
  };
}
