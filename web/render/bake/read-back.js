// A baked sea's atlases, read back from the GPU.
import { refusal } from '../../sim/index.js';
import { celOf } from '../reading/bake.js';
import { TEXELS } from './layout.js';
import { createOven } from './oven.js';

/** @typedef {import('../../sim/index.js').Sim} Sim */
/** @typedef {import('./layout.js').Layout} Layout */

/** Both atlases as 16-bit RGB. It has a context of its own, which it then gives up. @param {Sim} sim @param {Layout} layout */
export function readAtlases(sim, layout) {
  const [width, height] = [TEXELS * layout.columns, TEXELS * layout.rows];
  const gl = document.createElement('canvas').getContext('webgl2');
  const failure = () => refusal('large-atlases', { width, height });
  if (!gl) throw failure();
  try {
    const atlases = createOven(gl)(layout);
    for (let frame = 0; frame < layout.frames; frame++) atlases.frame(celOf(sim, layout, frame));
    const texels = new Uint32Array(width * height);
    const images = atlases.textures.map((_, i) => {
      gl.readBuffer(gl.COLOR_ATTACHMENT0 + i);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_INT_2_10_10_10_REV, texels);
      const rgb = new Uint16Array(3 * texels.length);
      for (let at = 0; at < rgb.length; at++) {
        const value = (texels[(at / 3) | 0] >> (10 * (at % 3))) & 1023;
        rgb[at] = (value << 6) | (value >> 4);
      }
      return rgb;
    });
    if (gl.getError()) throw failure();
    return images;
  } finally {
    gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}
