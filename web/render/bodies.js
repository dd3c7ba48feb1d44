import bodyFragment from '../../shaders/body.frag';
import bodyVertex from '../../shaders/body.vert';
import { MATERIALS } from '../sim/catalog.js';
import { geometryOf, specOf } from '../sim/inside.js';
import { createCache } from './cache.js';
import { bindAttribute, createBuffer, createProgram, createTexture, rgbOf } from './gl.js';

/** @typedef {import('./gl.js').GL} GL */

/** For a body with no material and no colours of its own. */
const PLAIN = { color: '#ee8b4e', gloss: 0.5 };
const WHITE = [1, 1, 1];
/** The bytes in the core's skin_vertex. */
const STRIDE = 28;
/** Every WebGL2 device takes a texture of this size. */
const LARGEST_IMAGE = 2048;

/** @param {Uint8Array} bytes An image file. */
async function decode(bytes) {
  const image = await createImageBitmap(new Blob([bytes.slice()]), { premultiplyAlpha: 'none' });
  if (Math.max(image.width, image.height) <= LARGEST_IMAGE) return image;
  const [resizeWidth, resizeHeight] = [image.width, image.height].map((side) =>
    Math.min(side, LARGEST_IMAGE),
  );
  return createImageBitmap(image, { resizeWidth, resizeHeight });
}

/** @param {GL} gl @param {import('../sim/mesh.js').Skin} skin @param {() => void} redraw For when a texture is ready. */
function upload(gl, { vertices, indices, runs }, redraw) {
  const layout = gl.createVertexArray();
  gl.bindVertexArray(layout);
  const buffers = [
    createBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, indices),
    createBuffer(gl, gl.ARRAY_BUFFER, vertices),
  ];
  bindAttribute(gl, 0, { size: 3, stride: STRIDE });
  bindAttribute(gl, 1, { size: 3, type: gl.BYTE, stride: STRIDE, offset: 20 });
  bindAttribute(gl, 2, { size: 4, type: gl.UNSIGNED_BYTE, stride: STRIDE, offset: 24 });
  bindAttribute(gl, 3, { size: 2, stride: STRIDE, offset: 12 });

  /** @type {Map<Uint8Array | undefined, WebGLTexture>} */
  const textures = new Map();
  for (const bytes of new Set(runs.flatMap(({ image }) => (image ? [image] : [])))) {
    decode(bytes).then(
      (image) => {
        if (!gl.isVertexArray(layout)) return;
        const { width, height } = image;
        textures.set(
          bytes,
          createTexture(gl, { format: gl.RGBA8, width, height, filter: gl.LINEAR, tiled: true }),
        );
        gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
        gl.generateMipmap(gl.TEXTURE_2D);
        redraw();
      },
      // An image that the browser cannot read leaves the plain colour.
      () => {},
    );
  }
  /** @type {import('../sim/mesh.js').Run[]} */
  const all = [{ first: 0 }, ...runs];
  const spans = all.map((run, i) => ({
    ...run,
    count: (all[i + 1]?.first ?? indices.length / 3) - run.first,
  }));
  return { layout, buffers, textures, spans: spans.filter(({ count }) => count > 0) };
}

/** @param {GL} gl @param {() => void} redraw */
export function createBodyPass(gl, redraw) {
  const program = createProgram(gl, bodyVertex, bodyFragment);
  const blank = createTexture(gl, { format: gl.RGBA8, width: 1, height: 1, filter: gl.NEAREST });
  gl.texSubImage2D(
    gl.TEXTURE_2D,
    0,
    0,
    0,
    1,
    1,
    gl.RGBA,
    gl.UNSIGNED_BYTE,
    new Uint8Array(4).fill(255),
  );
  const cache = createCache(
    (mesh) =>
      upload(gl, /** @type {import('../sim/mesh.js').Skin} */ (geometryOf(mesh).skin), redraw),
    ({ layout, buffers, textures }) => {
      gl.deleteVertexArray(layout);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
      for (const texture of textures.values()) gl.deleteTexture(texture);
    },
  );

  return {
    cache,
    /** @param {import('./frame.js').Frame} frame @param {boolean} buffered */
    draw(frame, buffered) {
      program(frame.uniforms, { buffered });
      for (const { body, matrix } of frame.bodies) {
        // A named material covers the mesh's own colours.
        const named = MATERIALS[/** @type {keyof typeof MATERIALS} */ (specOf(body).material)];
        const { color, gloss } = named ?? PLAIN;
        const { layout, spans, textures } = cache.get(body.mesh);
        gl.bindVertexArray(layout);
        for (const span of spans) {
          const image = named ? undefined : textures.get(span.image);
          const own = named ? undefined : (span.color ?? (image && WHITE));
          program({
            placement: matrix,
            material: [...(own ?? rgbOf(color)), gloss],
            tint: own ?? WHITE,
            painted: named ? 0 : 1,
            image: image ?? blank,
          });
          gl.drawElements(gl.TRIANGLES, 3 * span.count, gl.UNSIGNED_INT, 12 * span.first);
        }
      }
    },
  };
}
