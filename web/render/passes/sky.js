import { createProgram } from '../gl/programs.js';
import { SKY_SHADERS } from '../gl/shaders.js';

/** @param {import('../gl/webgl.js').GL} gl */
export function createSkyPass(gl) {
  const program = createProgram(gl, SKY_SHADERS);
  /** @param {import('../frame.js').Frame} frame @param {import('../gl/webgl.js').Uniforms} textures */
  return (frame, textures) => {
    program(frame.uniforms, textures);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  };
}
