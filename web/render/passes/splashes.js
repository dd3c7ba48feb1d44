// The splash of a body that falls in, and the spray off bows and crests. Each drop's place is a function of simulated time.
import { subtract } from '../../sim/index.js';
import { createProgram } from '../gl/programs.js';
import { SPLASH_SHADERS, SPRAY_SHADERS } from '../gl/shaders.js';
import { bindAttribute, createBuffer } from '../gl/webgl.js';

/** In a splash, and from each source of spray. The lowest quality has half. */
const [DROPS, SPRAY_DROPS] = [2400, 96];
/** A source's `source`, `flight` and `turn` in shaders/passes/spray.vert. */
const SOURCE_FLOATS = 10;

/** @typedef {import('../frame.js').Frame} Frame */

/** @param {import('../gl/webgl.js').GL} gl */
export function createSplashPass(gl) {
  const [splash, spray] = [SPLASH_SHADERS, SPRAY_SHADERS].map((shaders) =>
    createProgram(gl, shaders),
  );
  const layout = gl.createVertexArray();
  gl.bindVertexArray(layout);
  const sources = createBuffer(gl, gl.ARRAY_BUFFER);
  [4, 4, 2].forEach((size, i) =>
    bindAttribute(gl, i, { size, stride: 4 * SOURCE_FLOATS, offset: 16 * i, divisor: 1 }),
  );
  return (/** @type {Frame} */ frame) => {
    const { lens, time, height, uniforms } = frame;
    const [focal, share] = [height / (2 * lens.tall), frame.quality === 0 ? 0.5 : 1];
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    gl.bindVertexArray(null);
    for (const { start, life, speed, position, axes } of frame.splashes) {
      const flight = [(time - start) / life, speed * life, start % 1];
      splash(uniforms, { focal, source: subtract(position, lens.origin), axes, flight });
      gl.drawArrays(gl.POINTS, 0, share * DROPS);
    }
    const floats = frame.spray;
    if (floats.length > 0) {
      spray(uniforms, { focal });
      gl.bindVertexArray(layout);
      gl.bindBuffer(gl.ARRAY_BUFFER, sources);
      gl.bufferData(gl.ARRAY_BUFFER, Float32Array.from(floats), gl.STREAM_DRAW);
      gl.drawArraysInstanced(gl.POINTS, 0, share * SPRAY_DROPS, floats.length / SOURCE_FLOATS);
    }
    gl.depthMask(true);
    gl.disable(gl.BLEND);
  };
}
