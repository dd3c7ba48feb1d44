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

/** Whether there is a page to draw on. Without one, no skin is made. */
export const isDrawn = () => typeof document === 'object';
