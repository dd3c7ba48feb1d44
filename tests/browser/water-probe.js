// Runs in the page before Plimsoll does. It listens in on the water's real draw call, and repeats
// that call to read back what the GPU made of it.
export function installWaterProbe() {
  const GL = WebGL2RenderingContext.prototype;
  const { shaderSource, linkProgram, drawElementsInstanced } = GL;
  const isWater = (source) => source.includes('in vec3 tile;');

  GL.shaderSource = function (shader, source) {
    // Only the geometry is under test, and shading the water in software is most of a frame's cost.
    if (source.includes('uniform sampler2D whitecaps;'))
      source = '#version 300 es\nout lowp vec4 c; void main() { c = vec4(1); }';
    shaderSource.call(this, shader, window.tamper ? source.replace(...window.tamper) : source);
  };
  GL.linkProgram = function (program) {
    const vertex = this.getAttachedShaders(program).find((shader) =>
      isWater(this.getShaderSource(shader)),
    );
    if (vertex) this.transformFeedbackVaryings(program, ['position'], this.INTERLEAVED_ATTRIBS);
    linkProgram.call(this, program);
  };

  function vertices(gl, tiles) {
    const count =
      (gl.getUniform(
        gl.getParameter(gl.CURRENT_PROGRAM),
        gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), 'cells'),
      ) +
        1) **
      2;
    const out = new Float32Array(3 * count * tiles);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, out.byteLength, gl.STREAM_READ);
    gl.enable(gl.RASTERIZER_DISCARD);
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArraysInstanced(gl.POINTS, 0, count, tiles);
    gl.endTransformFeedback();
    gl.disable(gl.RASTERIZER_DISCARD);
    gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, out);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
    return out;
  }

  /** Each pixel's interpolated position, with the same vertex shader, uniforms and tiles. */
  function pixels(gl, args) {
    const water = gl.getParameter(gl.CURRENT_PROGRAM);
    const program = gl.createProgram();
    const fragment = gl.createShader(gl.FRAGMENT_SHADER);
    gl.shaderSource(
      fragment,
      '#version 300 es\nprecision highp float; in vec3 position; out vec4 c; void main() { c = vec4(position, 1); }',
    );
    gl.compileShader(fragment);
    gl.attachShader(program, fragment);
    gl.attachShader(
      program,
      gl.getAttachedShaders(water).find((shader) => isWater(gl.getShaderSource(shader))),
    );
    gl.linkProgram(program);
    gl.useProgram(program);
    const setters = {
      [gl.FLOAT]: '1f',
      [gl.FLOAT_VEC2]: '2fv',
      [gl.FLOAT_VEC3]: '3fv',
      [gl.FLOAT_VEC4]: '4fv',
    };
    for (let n = 0; n < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); n++) {
      const { name, size, type } = gl.getActiveUniform(program, n);
      for (let i = 0; i < size; i++) {
        const [from, to] = [water, program].map((owner) =>
          gl.getUniformLocation(owner, name.replace('[0]', `[${i}]`)),
        );
        if (!from) continue;
        if (type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(to, false, gl.getUniform(water, from));
        else gl[`uniform${setters[type] ?? '1i'}`](to, gl.getUniform(water, from));
      }
    }

    const [, , width, height] = gl.getParameter(gl.VIEWPORT);
    const target = gl.getParameter(gl.FRAMEBUFFER_BINDING);
    gl.getExtension('EXT_color_buffer_float');
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    for (const [format, place] of [
      [gl.RGBA32F, gl.COLOR_ATTACHMENT0],
      [gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT],
    ]) {
      const store = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, store);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, place, gl.RENDERBUFFER, store);
    }
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    drawElementsInstanced.apply(gl, args);
    const out = new Float32Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, out);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.useProgram(water);
    return out;
  }

  /** The worst error, and the count, of the points that `wanted` takes. */
  function compare(values, stride, origin, wanted) {
    const points = [];
    for (let i = 0; i < values.length; i += stride) {
      const point = [values[i] + origin[0], values[i + 1], values[i + 2] + origin[1]];
      if ((stride === 3 || values[i + 3] === 1) && wanted(point)) points.push(point);
    }
    const heights = window.figure.sim.sea.heights(
      Float64Array.from(points.flatMap(([x, , z]) => [x, z])),
    );
    return {
      count: points.length,
      error: points.reduce((most, [, y], i) => Math.max(most, Math.abs(y - heights[i])), 0),
    };
  }

  /** The share of the picture's height, from the bottom, in which the water leaves no pixel bare. */
  function covered(gl, drawn) {
    const [, , width, height] = gl.getParameter(gl.VIEWPORT);
    let filled = 0;
    while (drawn[4 * filled + 3] === 1) filled++;
    return Math.floor(filled / width) / height;
  }

  /** Measures the next frame of a paused figure whose camera has a target and a distance. */
  window.probeWater = () =>
    new Promise((resolve) => {
      GL.drawElementsInstanced = function (...args) {
        drawElementsInstanced.apply(this, args);
        if (!this.getUniformLocation(this.getParameter(this.CURRENT_PROGRAM), 'cells')) return;
        GL.drawElementsInstanced = drawElementsInstanced;
        const { sim, view } = window.figure;
        const grain = 2 ** Math.ceil(Math.log2(view.camera.distance));
        const origin = [0, 2].map((axis) => Math.round(view.camera.target[axis] / grain) * grain);
        const within =
          (reach, [x, , z]) =>
          (point) =>
            Math.hypot(point[0] - x, point[2] - z) < reach;
        window.drawing = true;
        const drawn = pixels(this, args);
        resolve({
          baked: !!this.getUniformLocation(
            this.getParameter(this.CURRENT_PROGRAM),
            'displacementNow',
          ),
          covered: covered(this, drawn),
          height: sim.sea.significantHeight,
          vertices: compare(vertices(this, args[4]), 3, origin, within(2000, view.camera.target)),
          bodies: sim.bodies.map((body) =>
            compare(
              drawn,
              4,
              origin,
              within(1.5 * body.scale * Math.hypot(...body.mesh.bounds[1]), body.position),
            ),
          ),
        });
        window.drawing = false;
      };
      window.figure.view = {};
    });
}
