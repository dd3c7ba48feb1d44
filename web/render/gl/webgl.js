// Small helpers over WebGL2.

/** @typedef {WebGL2RenderingContext} GL */
/** @typedef {Record<string, number | boolean | ArrayLike<number> | WebGLTexture>} Uniforms */
/** @typedef {(...sets: Uniforms[]) => void} Program Uses the program, with these uniforms. */

const HEADER = ['#version 300 es', 'precision highp float;', 'precision highp int;'];

/** @param {GL} gl @param {number} type @param {import('./shaders.js').Source} source */
function compile(gl, type, source) {
  const shader = /** @type {WebGLShader} */ (gl.createShader(type));
  gl.shaderSource(shader, [HEADER, source].flat(Infinity).join('\n'));
  gl.compileShader(shader);
  return shader;
}

/** @type {(gl: GL, type: number) => boolean} */
const isSampler = (gl, type) => type === gl.SAMPLER_2D || type === gl.SAMPLER_2D_SHADOW;

/**
 * @param {GL} gl @param {WebGLProgram} program @param {WebGLActiveInfo} info @param {number} unit
 * @returns {(value: any) => void}
 */
function setterOf(gl, program, { name, type }, unit) {
  const at = gl.getUniformLocation(program, name);
  if (isSampler(gl, type)) {
    return (texture) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.uniform1i(at, unit);
    };
  }
  /** @type {Record<number, (value: any) => void>} */
  const setters = {
    [gl.FLOAT]: (value) => gl.uniform1f(at, value),
    [gl.FLOAT_VEC2]: (value) => gl.uniform2fv(at, value),
    [gl.FLOAT_VEC3]: (value) => gl.uniform3fv(at, value),
    [gl.FLOAT_VEC4]: (value) => value.length && gl.uniform4fv(at, value),
    [gl.FLOAT_MAT3]: (value) => gl.uniformMatrix3fv(at, false, value),
    [gl.FLOAT_MAT4]: (value) => gl.uniformMatrix4fv(at, false, value),
  };
  return setters[type] ?? ((value) => gl.uniform1i(at, value));
}

/**
 * @param {GL} gl @param {import('./shaders.js').Shaders} sources
 * @param {string[]} [macros] Defined in both shaders, such as "TANK" or "QUALITY 2".
 * @returns {Program}
 */
export function createProgram(gl, { vertex, fragment }, macros = []) {
  const defines = macros.map((macro) => `#define ${macro}`);
  const program = gl.createProgram();
  const shaders = [
    compile(gl, gl.VERTEX_SHADER, [defines, vertex]),
    compile(gl, gl.FRAGMENT_SHADER, [defines, fragment]),
  ];
  for (const shader of shaders) gl.attachShader(program, shader);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    const logs = [
      gl.getProgramInfoLog(program),
      ...shaders.map((shader) => gl.getShaderInfoLog(shader)),
    ];
    throw new Error(`A shader did not compile: ${logs.join('\n')}`);
  }
  const setters = new Map();
  for (let i = 0, unit = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
    const info = gl.getActiveUniform(program, i);
    if (!info) break;
    setters.set(info.name.replace('[0]', ''), setterOf(gl, program, info, unit));
    if (isSampler(gl, info.type)) unit++;
  }
  return (...sets) => {
    gl.useProgram(program);
    for (const set of sets) for (const name in set) setters.get(name)?.(set[name]);
  };
}

/** Leaves the new buffer bound. @param {GL} gl @param {number} target @param {ArrayBufferView} [data] */
export function createBuffer(gl, target, data) {
  const buffer = gl.createBuffer();
  gl.bindBuffer(target, buffer);
  if (data) gl.bufferData(target, data, gl.STATIC_DRAW);
  return buffer;
}

/**
 * Reads an attribute from the bound buffer. Bytes are scaled to fractions unless `raw`.
 * @param {GL} gl
 * @param {number} location
 * @param {{ size: number, type?: number, stride?: number, offset?: number, divisor?: number, raw?: boolean }} layout
 */
export function bindAttribute(
  gl,
  location,
  { size, type = gl.FLOAT, stride = 0, offset = 0, divisor = 0, raw },
) {
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, size, type, type !== gl.FLOAT && !raw, stride, offset);
  gl.vertexAttribDivisor(location, divisor);
}

/**
 * Leaves the new texture bound.
 * @param {GL} gl
 * @param {{ format: number, width: number, height: number, filter: number, tiled?: boolean }} options
 *   A tiled texture repeats, and has room for mipmaps.
 */
export function createTexture(gl, { format, width, height, filter, tiled = false }) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  const levels = tiled ? 1 + Math.floor(Math.log2(Math.max(width, height))) : 1;
  gl.texStorage2D(gl.TEXTURE_2D, levels, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, tiled ? gl.LINEAR_MIPMAP_LINEAR : filter);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
    gl.texParameteri(gl.TEXTURE_2D, axis, tiled ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  }
  return texture;
}

/** Leaves the new framebuffer bound. @param {GL} gl @param {WebGLTexture} color @param {WebGLTexture} [depth] */
export function createFramebuffer(gl, color, depth) {
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, color, 0);
  if (depth) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, depth, 0);
  return framebuffer;
}

/** @param {string} hex As in CSS. */
export const rgbOf = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
