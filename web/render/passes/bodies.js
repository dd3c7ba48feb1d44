// The bodies' own triangles, with their materials and textures.
import { MATERIALS } from '../../sim/index.js';
import { createCache } from '../gl/mesh-cache.js';
import { createProgram } from '../gl/programs.js';
import { BODY_SHADERS } from '../gl/shaders.js';
import { bindAttribute, createBuffer, createTexture, rgbOf } from '../gl/webgl.js';
import { createBladePass } from './blades.js';
import { INSTANCE_ROWS, batchesOf } from './body-batches.js';
import { uploadModel } from './body-models.js';
import { createShadowMap } from './shadow.js';
import { createSlabPass } from './slabs.js';
import { FINEST_STAND_IN } from './stand-ins.js';

/** @typedef {import('../gl/webgl.js').GL} GL */
/** @typedef {import('../gl/programs.js').Program} Program */

/** For a body with no material and no colours of its own: painted timber, whatever its density. */
const PLAIN = { color: '#ee7f38', gloss: 0.35 };
/** How much grain, mottling, inner glow, metal and paint a material shows. @type {Record<string, number[]>} */
const FINISHES = {
  '': [0.25, 0.05, 0, 0, 1],
  polystyrene: [0, 0.15],
  balsa: [0.3],
  cork: [0, 1],
  pine: [0.7],
  oak: [0.8, 0.15],
  ice: [0, 0.12, 1],
  brick: [0, 0.6],
  concrete: [0, 0.45],
  aluminium: [0, 0.04, 0, 1],
  steel: [0, 0.1, 0, 1],
  lead: [0, 0.25, 0, 0.6],
};
/** The roughness of a mesh's own colours, where its file gives none. */
const ENAMEL = 0.4;
const WHITE = [1, 1, 1];
/** They also differ in lightness, for colour-blind readers. @type {Record<string, string>} */
export const TIER_COLORS = { full: '#e8442e', pontoon: '#ffd23f', anchored: '#f4f6fa' };
/** @param {GL} gl @param {() => void} redraw */
export function createBodyPass(gl, redraw) {
  /** By their macros. @type {Record<string, Program>} */
  const programs = {};
  const blank = createTexture(gl, { format: gl.RGBA8, width: 1, height: 1, filter: gl.NEAREST });
  const cache = createCache(
    (model) => uploadModel(gl, model, redraw),
    (uploaded) => uploaded.free(),
  );

  const instances = createBuffer(gl, gl.ARRAY_BUFFER);
  const blades = createBladePass(gl);
  const drawSlabs = createSlabPass(gl);
  const castShadows = createShadowMap(gl);

  /**
   * @param {import('./body-batches.js').Batch[]} batches
   * @param {(variant: string) => Program} programFor
   * @param {boolean} [mirrored]
   * @param {object} [tank] Its walls cut bodies, and so show their insides.
   */
  function drawBatches(batches, programFor, mirrored, tank) {
    gl.cullFace(mirrored ? gl.FRONT : gl.BACK);
    for (const { model, material, covered, detail, tier, first, count } of batches) {
      const { twoSided, colored } = model.skin;
      gl[twoSided || tank ? 'disable' : 'enable'](gl.CULL_FACE);
      const { textures, corner, at } = cache.get(model);
      const painted = colored && !covered && !tier;
      const named = tier
        ? { color: TIER_COLORS[tier], gloss: 0.3 }
        : MATERIALS[/** @type {keyof typeof MATERIALS} */ (material)];
      const { color, gloss } = named ?? PLAIN;
      const [grain = 0, mottling = 0, glow = 0, metallic = 0, coat = 0] =
        (!tier && FINISHES[material]) || [];
      const usual = painted ? ENAMEL : 0.9 - 0.7 * gloss;
      const use = programFor(detail || mirrored ? 'SMALL' : painted ? 'OWN' : 'MADE');
      const { layout, spans } = at(detail);
      gl.bindVertexArray(layout);
      gl.bindBuffer(gl.ARRAY_BUFFER, instances);
      for (let row = 0; row < INSTANCE_ROWS; row++) {
        const offset = 16 * (INSTANCE_ROWS * first + row);
        bindAttribute(gl, 4 + row, { size: 4, stride: 16 * INSTANCE_ROWS, offset, divisor: 1 });
      }
      for (const span of spans) {
        /** @type {Partial<typeof span>} */
        const paint = painted ? span : {};
        const images = [paint.image, paint.metalImage, paint.normalImage].map((file) =>
          textures.get(file),
        );
        const [image = blank, metalImage = blank, normalImage = blank] = images;
        const own = paint.color ?? (images[0] && WHITE);
        const { metal = metallic, roughness = usual, normalScale = 1 } = paint;
        // Without its map, nothing says which parts are metal.
        const unmapped = paint.metalImage && !images[1];
        use({
          meshSize: model.size,
          corner,
          base: own ?? rgbOf(color),
          tint: own ?? WHITE,
          painted: painted ? 1 : 0,
          surface: [unmapped ? 0 : metal, roughness, normalScale, coat],
          finish: [grain, mottling, glow],
          present: images.map((texture) => (texture ? 1 : 0)),
          image,
          metalImage,
          normalImage,
        });
        gl.drawElementsInstanced(
          gl.TRIANGLES,
          3 * span.count,
          gl.UNSIGNED_INT,
          12 * span.first,
          count,
        );
      }
    }
    gl.disable(gl.CULL_FACE);
    gl.cullFace(gl.BACK);
  }

  return {
    cache,
    /**
     * Uploads a frame's bodies, draws their shadow map and adds it to the frame's uniforms. It changes
     * the viewport and the framebuffer.
     * @param {import('../frame.js').Frame} frame
     * @returns {(mirrored: boolean) => void} Draws them.
     */
    prepare(frame) {
      const { batches, floats } = batchesOf(frame);
      gl.bindBuffer(gl.ARRAY_BUFFER, instances);
      gl.bufferData(gl.ARRAY_BUFFER, floats, gl.STREAM_DRAW);
      // A stand-in is too small to be missed in a reflection, or its shadow at the lowest quality.
      const large = batches.filter(({ detail }) => detail === 0);
      // One serves for the reflection of a middling body, and for the shadow of one that is out of sight.
      const reflected = large.map((batch) =>
        batch.middling ? { ...batch, detail: FINEST_STAND_IN } : batch,
      );
      const casters = (frame.quality > 0 ? batches : large).map((batch) =>
        batch.shown ? batch : { ...batch, detail: batch.detail || FINEST_STAND_IN },
      );
      Object.assign(
        frame.uniforms,
        castShadows(frame, (use, projection) => {
          drawBatches(casters, () => use);
          blades.cast(frame, projection);
        }),
      );
      return (mirrored) => {
        /** Programs share the texture units, so each change needs the uniforms again. @type {Program} */
        let last;
        /** @param {string} variant */
        function programFor(variant) {
          // Quality only chooses between one tap of the shadow map and four.
          const macros = [variant, `QUALITY ${frame.quality > 0 && variant !== 'SMALL' ? 2 : 0}`];
          // A shader that may discard has to run for hidden pixels too.
          if (mirrored || frame.tank) macros.push('CUT');
          const program = (programs[String(macros)] ??= createProgram(gl, BODY_SHADERS, macros));
          if (program !== last) program(frame.uniforms, { mirrored });
          return (last = program);
        }
        const drawn = mirrored ? reflected : batches.filter(({ shown }) => shown);
        drawBatches(drawn, programFor, mirrored, frame.tank);
        blades.draw(frame, mirrored);
        drawSlabs(frame, mirrored);
      };
    },
  };
}
