import bodyFragment from '../../shaders/body.frag';
import bodyVertex from '../../shaders/body.vert';
import { MATERIALS } from '../sim/catalog.js';
import { geometryOf, specOf } from '../sim/inside.js';
import { createCache } from './cache.js';
import { bindAttribute, createBuffer, createProgram, rgbOf } from './gl.js';

/** For a body with no material and no colours of its own. */
const PLAIN = { color: '#ee8b4e', gloss: 0.5 };
/** The bytes in the core's skin_vertex. */
const STRIDE = 28;

/** @param {import('./gl.js').GL} gl */
export function createBodyPass(gl) {
  const program = createProgram(gl, bodyVertex, bodyFragment);
  const cache = createCache(
    (mesh) => {
      const { vertices, indices } = /** @type {import('../sim/mesh.js').Skin} */ (
        geometryOf(mesh).skin
      );
      const layout = gl.createVertexArray();
      gl.bindVertexArray(layout);
      const buffers = [
        createBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, indices),
        createBuffer(gl, gl.ARRAY_BUFFER, vertices),
      ];
      bindAttribute(gl, 0, { size: 3, stride: STRIDE });
      bindAttribute(gl, 1, { size: 3, type: gl.BYTE, stride: STRIDE, offset: 20 });
      bindAttribute(gl, 2, { size: 4, type: gl.UNSIGNED_BYTE, stride: STRIDE, offset: 24 });
      return { layout, buffers, count: indices.length };
    },
    ({ layout, buffers }) => {
      gl.deleteVertexArray(layout);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
    },
  );

  return {
    cache,
    /** @param {import('./frame.js').Frame} frame @param {boolean} buffered */
    draw(frame, buffered) {
      program(frame.uniforms, { buffered });
      for (const { body, matrix } of frame.bodies) {
        const named = MATERIALS[/** @type {keyof typeof MATERIALS} */ (specOf(body).material)];
        const { color, gloss } = named ?? PLAIN;
        const { layout, count } = cache.get(body.mesh);
        program({ placement: matrix, material: [...rgbOf(color), gloss], painted: named ? 0 : 1 });
        gl.bindVertexArray(layout);
        gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, 0);
      }
    },
  };
}
