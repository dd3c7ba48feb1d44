// Runs in the page. A frame is timed until a pixel can be read back, when the GPU has drawn it.
import { createOcean } from './three-water.js';

const GL = WebGL2RenderingContext.prototype;
const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
const nextFrame = () => new Promise(requestAnimationFrame);

/** A function that waits for a context, whatever it is drawing into. */
function waiterFor(gl) {
  const [framebuffer, store] = [gl.createFramebuffer(), gl.createRenderbuffer()];
  gl.bindRenderbuffer(gl.RENDERBUFFER, store);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, 1, 1);
  return () => {
    const before = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.framebufferRenderbuffer(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, store);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, before);
  };
}

/** Hands each draw call to `around`, until the function returned is called. */
function interceptDraws(around) {
  const originals = Object.fromEntries(DRAWS.map((name) => [name, GL[name]]));
  for (const name of DRAWS) {
    GL[name] = function (...args) {
      around(this, () => originals[name].apply(this, args));
    };
  }
  return () => Object.assign(GL, originals);
}

/** Steps a paused figure and times the frame that follows. */
async function timeFrame(figure, wait) {
  let start;
  // This runs before the figure's own callback, which the step asks for.
  requestAnimationFrame(() => {
    wait();
    start = performance.now();
  });
  let draws = 0;
  const before = performance.now();
  figure.sim.step();
  const step = performance.now() - before;
  const restore = interceptDraws((_, draw) => (start && draws++, draw()));
  await nextFrame();
  wait();
  const time = step + performance.now() - start;
  restore();
  if (draws === 0) throw new Error('Nothing was drawn in the frame that was timed.');
  return time;
}

let ocean;

/**
 * Milliseconds in each round: of the figure's frame, of each of its passes, and of three.js's frame
 * at the same size. `shaders` maps a pass's name to its fragment shader's file.
 */
window.timeFrames = async ({ scene, shaders, rounds }) => {
  const figure = document.querySelector('plimsoll-sea');
  let gl;
  let restore = interceptDraws((context, draw) => ((gl = context), draw()));
  await Object.assign(figure, { scene }).ready;
  restore();
  for (let i = 0; i < 3; i++) await nextFrame();
  const wait = waiterFor(gl);
  const { width, height } = figure.shadowRoot.querySelector('canvas');
  ocean ??= createOcean(width, height);
  const waitForOcean = waiterFor(ocean.gl);

  const names = new Map();
  function passName() {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    if (!names.has(program)) {
      const sources = gl.getAttachedShaders(program).map((shader) => gl.getShaderSource(shader));
      const pass = Object.keys(shaders).find((name) =>
        sources.some((source) => source.endsWith(shaders[name])),
      );
      names.set(program, pass ?? 'other');
    }
    return names.get(program);
  }

  const results = [];
  for (let round = -2; round < rounds; round++) {
    const ours = await timeFrame(figure, wait);
    const start = performance.now();
    ocean.draw();
    waitForOcean();
    const theirs = performance.now() - start;
    // Waiting after each call slows the frame, so the passes are timed in one of their own.
    const passes = {};
    restore = interceptDraws((_, draw) => {
      const name = passName();
      wait();
      const from = performance.now();
      draw();
      wait();
      passes[name] = (passes[name] ?? 0) + performance.now() - from;
    });
    await timeFrame(figure, wait);
    restore();
    if (round >= 0) results.push({ ours, theirs, passes });
  }
  return { width, height, results };
};
