// The spray of a body that falls in. Each drop's place is a function of simulated time.
import { subtract } from '../../sim/index.js';
import { SPLASH_SHADERS } from '../gl/shaders.js';
import { createProgram } from '../gl/webgl.js';
import { splashesOf } from './splash-detection.js';

const DROPS = 2400;

/** @param {import('../gl/webgl.js').GL} gl */
export function createSplashPass(gl) {
  /** @type {import('../gl/webgl.js').Program | undefined} */
  let program;
  return (/** @type {import('../frame.js').Frame} */ frame) => {
    const { lens, time, height, uniforms } = frame;
    const splashes = splashesOf(frame);
    if (splashes.length === 0) return;
    program ??= createProgram(gl, SPLASH_SHADERS);
    program(uniforms, { focal: height / (2 * lens.tall) });
    gl.bindVertexArray(null);
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    for (const { start, life, speed, position, axes } of splashes) {
      const flight = [(time - start) / life, speed * life, start % 1];
      program({ source: subtract(position, lens.origin), axes, flight });
      gl.drawArrays(gl.POINTS, 0, frame.quality === 0 ? DROPS / 2 : DROPS);
    }
    gl.depthMask(true);
    gl.disable(gl.BLEND);
  };
}
