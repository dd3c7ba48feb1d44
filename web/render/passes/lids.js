// Keeps the sea out of open boats, and draws the water that they have taken in.
import { createCache } from '../gl/mesh-cache.js';
import { createProgram } from '../gl/programs.js';
import { LID_SHADERS } from '../gl/shaders.js';
import { uploadSurface } from '../gl/surfaces.js';
import { bindAttribute } from '../gl/webgl.js';

/** @param {import('../gl/webgl.js').GL} gl */
export function createLidPass(gl) {
  /** @type {import('../gl/programs.js').Program | undefined} */
  let program;
  const layout = gl.createVertexArray();
  const cache = createCache(
    () => /** @type {Map<object, ReturnType<typeof uploadSurface>>} */ (new Map()),
    (parts) => parts.forEach(({ buffer }) => gl.deleteBuffer(buffer)),
  );

  return {
    cache,
    /** @param {import('../frame.js').Frame} frame @param {import('../gl/webgl.js').Uniforms} underlay */
    draw({ bodies, lens, uniforms }, underlay) {
      gl.bindVertexArray(layout);
      gl.enable(gl.CULL_FACE);
      gl.enable(gl.BLEND);
      gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
      for (const { model, matrix, position, radius, lids: all } of bodies) {
        for (const { lids, level = -4 * radius } of all) {
          const parts = cache.get(model);
          const part = parts.get(lids) ?? uploadSurface(gl, lids, model.centroid);
          parts.set(lids, part);
          gl.bindBuffer(gl.ARRAY_BUFFER, part.buffer);
          bindAttribute(gl, 0, { size: 3 });
          program ??= createProgram(gl, LID_SHADERS);
          program(uniforms, underlay, {
            placement: matrix,
            radius,
            level: position[1] + level - lens.origin[1],
          });
          gl.drawArrays(gl.TRIANGLES, 0, part.count);
        }
      }
      gl.disable(gl.BLEND);
      gl.disable(gl.CULL_FACE);
    },
  };
}
