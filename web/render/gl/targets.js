// The buffers that a picture of one size is drawn into.
import { createFramebuffer, createTexture } from './webgl.js';

/** @param {import('./webgl.js').GL} gl @param {number} width @param {number} height */
function createLayer(gl, width, height) {
  const color = createTexture(gl, { format: gl.RGBA8, width, height, filter: gl.LINEAR });
  const depth = createTexture(gl, {
    format: gl.DEPTH_COMPONENT24,
    width,
    height,
    filter: gl.NEAREST,
  });
  return { color, depth, framebuffer: createFramebuffer(gl, color, depth), width, height };
}

/** @param {import('./webgl.js').GL} gl @param {number} width @param {number} height */
export function createTargets(gl, width, height) {
  const bodies = createLayer(gl, width, height);
  const mirror = createLayer(gl, Math.ceil(width / 2), Math.ceil(height / 2));
  const underlay = bodies.framebuffer;
  /** @type {WebGLFramebuffer | null} */
  let smooth = null;
  /** @type {WebGLRenderbuffer[]} */
  const stores = [];

  /** @param {WebGLFramebuffer | null} from @param {WebGLFramebuffer | null} to */
  function blit(from, to) {
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  return {
    /** The bodies alone, for the water to look through. */
    underlay,
    /** And upside down, for it to reflect. */
    mirror,
    textures: {
      bodyColor: bodies.color,
      bodyDepth: bodies.depth,
      mirrorColor: mirror.color,
      mirrorDepth: mirror.depth,
    },
    /** A multisampled framebuffer. */
    smooth() {
      if (smooth) return smooth;
      gl.bindFramebuffer(gl.FRAMEBUFFER, (smooth = gl.createFramebuffer()));
      for (const [format, place] of [
        [gl.RGBA8, gl.COLOR_ATTACHMENT0],
        [gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT],
      ]) {
        const store = gl.createRenderbuffer();
        stores.push(store);
        gl.bindRenderbuffer(gl.RENDERBUFFER, store);
        gl.renderbufferStorageMultisample(gl.RENDERBUFFER, 4, format, width, height);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, place, gl.RENDERBUFFER, store);
      }
      return smooth;
    },
    /** Copies that to the canvas, by way of the underlay, since samples resolve only to their own format. */
    resolve() {
      blit(smooth, underlay);
      blit(underlay, null);
    },
    free() {
      for (const framebuffer of [underlay, mirror.framebuffer, smooth])
        gl.deleteFramebuffer(framebuffer);
      for (const texture of Object.values(this.textures)) gl.deleteTexture(texture);
      for (const store of stores) gl.deleteRenderbuffer(store);
    },
  };
}
