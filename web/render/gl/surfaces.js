// Bare triangles on the GPU: a hull, a repair's patches or a lid.
import { createBuffer } from './webgl.js';

/**
 * Separate triangles, measured from the centroid.
 * @param {import('./webgl.js').GL} gl
 * @param {import('../../sim/index.js').Triangles | undefined} surface
 * @param {number[]} centroid
 */
export function uploadSurface(gl, surface, centroid) {
  const { positions = [], indices = [] } = surface ?? {};
  const points = Float32Array.from(
    { length: 3 * indices.length },
    (_, i) => positions[3 * indices[Math.floor(i / 3)] + (i % 3)] - centroid[i % 3],
  );
  return { buffer: createBuffer(gl, gl.ARRAY_BUFFER, points), count: indices.length };
}
