// The water's textures, as three.js keeps them.
import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  DataArrayTexture,
  DataTexture,
  FloatType,
  GLSL3,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  NearestFilter,
  RGBAFormat,
  RawShaderMaterial,
  RedFormat,
  RepeatWrapping,
  UnsignedByteType,
  WebGLRenderTarget,
} from 'three';
import { SCREEN } from '../water/index.js';

/** @satisfies {import('three').RenderTargetOptions} */
const TILED = {
  wrapS: RepeatWrapping,
  wrapT: RepeatWrapping,
  magFilter: LinearFilter,
  minFilter: LinearMipmapLinearFilter,
  generateMipmaps: true,
};

/** One of the core's tables. @param {import('../water/index.js').TableShape} shape */
export function createTable({ format, width, height, layers }) {
  const isBytes = format === 'RGBA8';
  const size = (format === 'R32F' ? 1 : 4) * width * height;
  const data = new (isBytes ? Uint8Array : Float32Array)(size * (layers ?? 1));
  const texture = layers
    ? new DataArrayTexture(data, width, height, layers)
    : new DataTexture(data, width, height);
  const filter = format.endsWith('32F') ? NearestFilter : LinearFilter;
  Object.assign(texture, layers || isBytes ? TILED : {}, {
    internalFormat: format,
    format: format === 'R32F' ? RedFormat : RGBAFormat,
    type: isBytes ? UnsignedByteType : FloatType,
    ...(!isBytes && { magFilter: filter, minFilter: filter, generateMipmaps: false }),
    needsUpdate: true,
  });
  return {
    texture,
    /** @param {Float32Array | Uint8Array} texels */
    write(texels, layer = 0) {
      data.set(texels, size * layer);
      texture.needsUpdate = true;
    },
  };
}

/** A tiling texture that a shader draws, once for each GL context. @param {typeof import('../water/index.js').DETAIL_TILE} tile */
export function createTile({ fragment, side }) {
  const target = new WebGLRenderTarget(side, side, { ...TILED, depthBuffer: false });
  return {
    texture: target.texture,
    dispose: () => target.dispose(),

    /** @param {import('three').WebGLRenderer} renderer */
    prepare(renderer) {
      // A renderer forgets these when it loses its context.
      const known = /** @type {{ isDrawn?: boolean }} */ (renderer.properties.get(target));
      if (known.isDrawn) return;
      known.isDrawn = true;
      const corners = new BufferAttribute(new Float32Array(9), 3);
      const triangle = new Mesh(
        new BufferGeometry().setAttribute('position', corners),
        new RawShaderMaterial({
          glslVersion: GLSL3,
          vertexShader: SCREEN,
          fragmentShader: ['precision highp float;', 'precision highp int;', ...fragment].join(
            '\n',
          ),
          depthTest: false,
        }),
      );
      triangle.frustumCulled = false;
      const before = /** @type {const} */ ([
        renderer.getRenderTarget(),
        renderer.getActiveCubeFace(),
        renderer.getActiveMipmapLevel(),
      ]);
      const [{ enabled }, { autoReset }] = [renderer.xr, renderer.info];
      renderer.xr.enabled = renderer.info.autoReset = false;
      renderer.setRenderTarget(target);
      renderer.render(triangle, new Camera());
      renderer.setRenderTarget(...before);
      [renderer.xr.enabled, renderer.info.autoReset] = [enabled, autoReset];
      triangle.geometry.dispose();
      triangle.material.dispose();
    },
  };
}
