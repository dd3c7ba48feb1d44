// The tiling textures that ripples, foam, sand and clouds are made from. Neither is filtered
// anisotropically, which hangs Mesa's software renderer.
import { createProgram } from '../gl/programs.js';
import { DETAIL_SHADERS, RIPPLE_SHADERS } from '../gl/shaders.js';
import { createFramebuffer, createTexture } from '../gl/webgl.js';

/** @typedef {import('../gl/webgl.js').GL} GL */

/** @param {GL} gl @param {import('../gl/shaders.js').Shaders} shaders @param {number} side */
function createTile(gl, shaders, side) {
  const size = { width: side, height: side };
  const texture = createTexture(gl, { format: gl.RGBA8, ...size, filter: gl.LINEAR, tiled: true });
  const program = createProgram(gl, shaders);
  let drawn = false;
  return () => {
    if (drawn || !program()) return texture;
    const framebuffer = createFramebuffer(gl, texture);
    gl.viewport(0, 0, side, side);
    gl.bindVertexArray(null);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.deleteFramebuffer(framebuffer);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.generateMipmap(gl.TEXTURE_2D);
    drawn = true;
    return texture;
  };
}

/** A function that gives them. It may change the viewport and the framebuffer. @param {GL} gl */
export function createDetail(gl) {
  const [detail, ripples] = [
    createTile(gl, DETAIL_SHADERS, 512),
    createTile(gl, RIPPLE_SHADERS, 256),
  ];
  return () => ({ detail: detail(), ripples: ripples() });
}
