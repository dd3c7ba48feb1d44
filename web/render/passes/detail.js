// The tiling texture that ripples, foam and clouds are made from.
import { DETAIL_SHADERS } from '../gl/shaders.js';
import { createFramebuffer, createProgram, createTexture } from '../gl/webgl.js';

const DETAIL_SIZE = 512;

/** Draws shaders/passes/detail.frag, and returns a function that readies its texture for a frame. @param {import('../gl/webgl.js').GL} gl */
export function createDetail(gl) {
  const size = { width: DETAIL_SIZE, height: DETAIL_SIZE };
  const texture = createTexture(gl, { format: gl.RGBA8, ...size, filter: gl.LINEAR, tiled: true });
  const framebuffer = createFramebuffer(gl, texture);
  gl.viewport(0, 0, DETAIL_SIZE, DETAIL_SIZE);
  createProgram(gl, DETAIL_SHADERS)();
  gl.bindVertexArray(null);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.deleteFramebuffer(framebuffer);
  gl.generateMipmap(gl.TEXTURE_2D);
  const sharper = gl.getExtension('EXT_texture_filter_anisotropic');
  return (/** @type {number} */ quality) => {
    gl.bindTexture(gl.TEXTURE_2D, texture);
    if (sharper)
      gl.texParameterf(gl.TEXTURE_2D, sharper.TEXTURE_MAX_ANISOTROPY_EXT, quality === 0 ? 1 : 8);
    return texture;
  };
}
