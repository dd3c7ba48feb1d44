// Software takes a second to compile a page's shaders and a quarter of one for each frame. So a page
// draws only what its test looks at.

/**
 * Runs in a page. Each draw call is made with nothing to draw, so WebGL still checks it.
 * @param {'never' | 'when asked'} draws With `when asked`, `window.drawFrame()` draws one real frame.
 */
export function skipDrawing(draws = 'never') {
  const GL = WebGL2RenderingContext.prototype;
  const used = new WeakSet();
  /** A texture that is made once is made by its program's first call. */
  function isFirst(gl) {
    const program = gl.getParameter(gl.CURRENT_PROGRAM);
    return !used.has(program) && used.add(program);
  }
  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = GL[name];
    GL[name] = function (...args) {
      const real =
        window.drawing || (draws === 'when asked' && name === 'drawArrays' && isFirst(this));
      draw.apply(this, real ? args : args.with(-1, 0));
    };
  }

  window.drawFrame = () =>
    new Promise((resolve) => {
      if (draws === 'never') throw new Error('This page never draws, so it has no picture.');
      const pen = window.figure.shadowRoot.querySelector('canvas').getContext('2d');
      pen.drawImage = (...args) => {
        delete pen.drawImage;
        pen.drawImage(...args);
        window.drawing = false;
        resolve();
      };
      window.drawing = true;
      window.figure.view = {};
    });
}
