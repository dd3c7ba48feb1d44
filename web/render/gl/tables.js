// Textures that hold the core's tables.
import { createTexture } from './webgl.js';

/** @param {import('./webgl.js').GL} gl @param {import('../../water/index.js').TableShape} shape */
export function createTable(gl, { format, width, height, layers }) {
  const tiled = format === 'RGBA8';
  const filter = format.endsWith('32F') ? gl.NEAREST : gl.LINEAR;
  const texture = createTexture(gl, { format: gl[format], width, height, layers, filter, tiled });
  const target = layers ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
  const [layout, channels] = format === 'R32F' ? [gl.RED, 1] : [gl.RGBA, 4];
  const type = tiled ? gl.UNSIGNED_BYTE : gl.FLOAT;
  return {
    texture,
    /** @param {Float32Array | Uint8Array} texels */
    write(texels, layer = 0) {
      const rows = texels.length / (channels * width);
      gl.bindTexture(target, texture);
      if (layers) gl.texSubImage3D(target, 0, 0, 0, layer, width, rows, 1, layout, type, texels);
      else gl.texSubImage2D(target, 0, 0, 0, width, rows, layout, type, texels);
      if (tiled) gl.generateMipmap(target);
    },
  };
}
