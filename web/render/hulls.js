// The overlays that show a body's physics hull and its patches, drawn through the water.
import { HULL_SHADERS } from './shaders.js';
import { wettedOf } from '../sim/drawing.js';
import { geometryOf } from '../sim/inspect.js';
import { createCache } from './cache.js';
import { bindAttribute, createBuffer, createProgram, rgbOf } from './gl.js';

/** By the number of wet corners. They also differ in lightness, for colour-blind readers. */
export const SUBMERSION_COLORS = ['#f7f2e4', '#ffc933', '#f0682c', '#2a6df0'];
const PATCH_COLOR = '#ff2fb3';

/**
 * Separate triangles, measured from the centroid.
 * @param {import('./gl.js').GL} gl
 * @param {import('../sim/api.js').Mesh['hull'] | undefined} surface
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

/** @param {import('./gl.js').GL} gl */
export function createHullPass(gl) {
  const program = createProgram(gl, HULL_SHADERS);
  const layout = gl.createVertexArray();
  const shades = gl.createBuffer();

  /** @type {(mesh: import('../sim/mesh.js').Mesh, part: 'hull' | 'patches') => ReturnType<typeof uploadSurface>} */
  const upload = (mesh, part) => uploadSurface(gl, geometryOf(mesh)[part], mesh.centroid);
  const cache = createCache(
    (mesh) => ({ hull: upload(mesh, 'hull'), patches: upload(mesh, 'patches') }),
    (parts) => Object.values(parts).forEach(({ buffer }) => gl.deleteBuffer(buffer)),
  );

  /** @param {import('./frame.js').Frame} frame @param {'hull' | 'patches'} part @param {boolean} byWetness */
  function drawPart({ bodies }, part, byWetness) {
    gl.clear(gl.DEPTH_BUFFER_BIT);
    for (const { body, matrix } of bodies) {
      const { buffer, count } = cache.get(body.mesh)[part];
      if (count === 0) continue;
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      bindAttribute(gl, 0, { size: 3 });
      const corners = new Uint8Array(count);
      const { inner } = geometryOf(body.mesh);
      if (byWetness)
        wettedOf(body).submersion.forEach((shade, t) =>
          corners.fill(inner?.[t] ? 0 : shade, 3 * t, 3 * t + 3),
        );
      gl.bindBuffer(gl.ARRAY_BUFFER, shades);
      gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STREAM_DRAW);
      bindAttribute(gl, 1, { size: 1, type: gl.UNSIGNED_BYTE, raw: true });
      program({ placement: matrix });
      gl.drawArrays(gl.TRIANGLES, 0, count);
    }
  }

  return {
    cache,
    /** @param {import('./frame.js').Frame} frame */
    draw(frame) {
      const { overlays, uniforms } = frame;
      const wet = overlays.has('submersion');
      gl.bindVertexArray(layout);
      gl.enable(gl.BLEND);
      gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
      if (wet || overlays.has('hull')) {
        program(uniforms, { palette: SUBMERSION_COLORS.flatMap(rgbOf), opacity: wet ? 1 : 0.3 });
        gl.enable(gl.CULL_FACE);
        drawPart(frame, 'hull', wet);
        gl.disable(gl.CULL_FACE);
      }
      if (overlays.has('patches')) {
        program(uniforms, { palette: rgbOf(PATCH_COLOR), opacity: 0.7 });
        drawPart(frame, 'patches', false);
      }
      gl.disable(gl.BLEND);
    },
  };
}
