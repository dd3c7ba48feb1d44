// The overlays that show a body's physics hull and its patches, drawn through the water.
import { createCache } from '../gl/mesh-cache.js';
import { createProgram } from '../gl/programs.js';
import { HULL_SHADERS } from '../gl/shaders.js';
import { uploadSurface } from '../gl/surfaces.js';
import { bindAttribute, rgbOf } from '../gl/webgl.js';

/** By the number of wet corners. They also differ in lightness, for colour-blind readers. */
export const SUBMERSION_COLORS = ['#f7f2e4', '#ffc933', '#f0682c', '#2a6df0'];
const PATCH_COLOR = '#ff2fb3';

/** @param {import('../gl/webgl.js').GL} gl */
export function createHullPass(gl) {
  const program = createProgram(gl, HULL_SHADERS);
  const layout = gl.createVertexArray();
  const shades = gl.createBuffer();

  const cache = createCache(
    ({ hull, outer, patches, centroid }) => ({
      hull: uploadSurface(gl, hull, centroid),
      outer: uploadSurface(gl, outer, centroid),
      patches: uploadSurface(gl, patches, centroid),
    }),
    (parts) => Object.values(parts).forEach(({ buffer }) => gl.deleteBuffer(buffer)),
  );

  /** @param {import('../frame.js').Frame} frame @param {'hull' | 'outer' | 'patches'} part */
  function drawPart({ bodies }, part) {
    gl.clear(gl.DEPTH_BUFFER_BIT);
    for (const { model, matrix, submersion } of bodies) {
      const { buffer, count } = cache.get(model)[part];
      if (count === 0) continue;
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      bindAttribute(gl, 0, { size: 3 });
      const corners = new Uint8Array(count);
      if (part === 'outer')
        submersion?.forEach((shade, t) => corners.fill(shade, 3 * t, 3 * t + 3));
      gl.bindBuffer(gl.ARRAY_BUFFER, shades);
      gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STREAM_DRAW);
      bindAttribute(gl, 1, { size: 1, type: gl.UNSIGNED_BYTE, raw: true });
      program({ placement: matrix });
      gl.drawArrays(gl.TRIANGLES, 0, count);
    }
  }

  return {
    cache,
    /** @param {import('../frame.js').Frame} frame */
    draw(frame) {
      const { overlays, uniforms } = frame;
      const wet = overlays.has('submersion');
      gl.bindVertexArray(layout);
      gl.enable(gl.BLEND);
      gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
      if (wet || overlays.has('hull')) {
        program(uniforms, { palette: SUBMERSION_COLORS.flatMap(rgbOf), opacity: wet ? 1 : 0.3 });
        gl.enable(gl.CULL_FACE);
        drawPart(frame, wet ? 'outer' : 'hull');
        gl.disable(gl.CULL_FACE);
      }
      if (overlays.has('patches')) {
        program(uniforms, { palette: rgbOf(PATCH_COLOR), opacity: 0.7 });
        drawPart(frame, 'patches');
      }
      gl.disable(gl.BLEND);
    },
  };
}
