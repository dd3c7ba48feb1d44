// A wall, and a tank's table. The vertex shader makes their boxes.
import { createProgram } from '../gl/programs.js';
import { SLAB_SHADERS } from '../gl/shaders.js';

/** @param {import('../gl/webgl.js').GL} gl */
export function createSlabPass(gl) {
  const program = createProgram(gl, SLAB_SHADERS, ['SMALL', 'QUALITY 2']);
  return (/** @type {import('../frame.js').Frame} */ frame, /** @type {boolean} */ mirrored) => {
    for (const slab of frame.slabs) {
      // What is under water has no reflection.
      if (mirrored && Object(slab.high)[1] < 0) continue;
      gl.bindVertexArray(null);
      program(frame.uniforms, slab, { mirrored, horizon: frame.tank ? 1e18 : frame.lens.horizon });
      gl.drawArrays(gl.TRIANGLES, 0, 36);
    }
  };
}
