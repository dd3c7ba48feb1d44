// three's physical material, with our surface. three has no other way to light a custom shape by a
// scene's environment than to add to its shader.
import { DoubleSide, MeshPhysicalMaterial } from 'three';
import fragment from '../../shaders/three/fragment.glsl';
import declared from '../../shaders/three/uniforms.glsl';
import vertex from '../../shaders/three/vertex.glsl';
import { refusal } from '../sim/index.js';
import { FOAM, GRID, RIPPLES, SURFACE, WAKES } from '../water/index.js';

const MAIN = 'void main() {';

/** @param {string} source @param {Record<string, string>} changes What takes the place of each line of three's, which is `$&`. */
function edited(source, changes) {
  return Object.entries(changes).reduce((text, [line, replacement]) => {
    if (text.includes(line)) return text.replace(line, replacement);
    throw refusal('three-version', { hook: line });
  }, source);
}

/** The floats in each of the shaders' arrays. three takes none that is empty, nor fewer later. @type {Record<string, number>} */
const ARRAYS = { waves: 512, sways: 128, carriers: 32, cascades: 48, wakes: 16, wakeCells: 4 };
/** Only some seas have these, and three looks for no uniform that a material gains after it is compiled. */
const OCCASIONAL = ['beach', 'beachAxis', 'grids', 'cascadeCount', 'whitecaps', 'capsPlace'];

/** @param {{ color: import('three').ColorRepresentation, opacity: number, quality: number }} look */
export function createMaterial({ color, opacity, quality }) {
  const material = new MeshPhysicalMaterial({
    color,
    opacity,
    transparent: opacity < 1,
    roughness: 0.08,
    ior: 1.333,
    side: DoubleSide,
    forceSinglePass: true,
  });
  /** @type {Record<string, unknown>} */
  const defines = Object.assign(material.defines ?? {}, { QUALITY: quality });
  /** @type {Record<string, { value: any }>} */
  const uniforms = Object.fromEntries([
    ...Object.entries(ARRAYS).map(([name, size]) => [name, { value: new Float32Array(size) }]),
    ...OCCASIONAL.map((name) => [name, { value: null }]),
  ]);

  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = edited(shader.vertexShader, {
      [MAIN]: [...SURFACE, WAKES, GRID, vertex, '$&'].join('\n'),
      '#include <begin_vertex>': '$&\ntransformed = seaVertex();',
    });
    shader.fragmentShader = edited(shader.fragmentShader, {
      [MAIN]: [...SURFACE, WAKES, RIPPLES, declared, FOAM, fragment, '$&'].join('\n'),
      '#include <normal_fragment_maps>': 'shadeSea(normal, diffuseColor, roughnessFactor);\n$&',
      '#include <lights_fragment_maps>': '$&\n#ifndef USE_ENVMAP\nradiance += plainSky();\n#endif',
    });
  };

  return {
    material,
    /** @param {Record<string, any>} values By uniform. */
    set(values) {
      for (const [name, value] of Object.entries(values)) {
        if (name in ARRAYS) uniforms[name].value.set(value);
        else (uniforms[name] ??= { value }).value = value;
      }
    },
    /** @param {Record<string, boolean>} flags By macro. */
    define(flags) {
      for (const [name, on] of Object.entries(flags)) {
        if (on === Boolean(defines[name])) continue;
        // three leaves out a macro that is false.
        defines[name] = on;
        material.needsUpdate = true;
      }
    },
  };
}
