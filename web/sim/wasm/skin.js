// Skins, whose vertices stay as the core packed them, ready for a GPU.
import { SKIN_VERTEX } from './structs.js';

/** The bytes in a skin's vertex, and where each of its parts starts. */
export const SKIN_LAYOUT = {
  stride: SKIN_VERTEX.size,
  position: SKIN_VERTEX.offsetOf('position'),
  uv: SKIN_VERTEX.offsetOf('uv'),
  normal: SKIN_VERTEX.offsetOf('normal'),
  color: SKIN_VERTEX.offsetOf('color'),
};

/**
 * @param {import('./heap.js').Heap} heap @param {import('./types.js').Skin} skin
 * @param {import('../mesh.js').Run[]} runs
 * @returns {import('../mesh.js').Skin}
 */
export const copySkin = (heap, { vertices, vertexCount, indices }, runs) => ({
  vertices: heap.bytes(vertices, vertexCount * SKIN_VERTEX.size),
  indices,
  runs,
});

/** The longest side of its bounds. @param {import('../mesh.js').Skin} skin */
export function spanOf({ vertices: { buffer, byteOffset, byteLength } }) {
  const view = new DataView(buffer, byteOffset, byteLength);
  const sides = [0, 4, 8].map((axis) => {
    let [low, high] = [Infinity, -Infinity];
    for (let at = SKIN_LAYOUT.position + axis; at < byteLength; at += SKIN_LAYOUT.stride) {
      low = Math.min(low, view.getFloat32(at, true));
      high = Math.max(high, view.getFloat32(at, true));
    }
    return high - low;
  });
  return Math.max(...sides);
}

/** Whether there is a page to draw on. Without one, no skin is made. */
export const isDrawn = () => typeof document === 'object';
