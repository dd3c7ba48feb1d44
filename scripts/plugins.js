// How esbuild reads shaders, style sheets and Plimsoll's binary files.
import { transform } from 'esbuild';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { SAMPLES } from '../web/sim/catalog.js';
import { ROOT } from './run.js';

/** A shader with its includes, less comments and indentation. @param {string} path @returns {string} */
function readShader(path) {
  return readFileSync(path, 'utf8')
    .replace(/^#include "(.+)"\r?$/gm, (_, name) => readShader(join(dirname(path), name)))
    .replace(/\/\/.*/g, '')
    .replace(/\s*\n\s*/g, '\n');
}

/** @type {import('esbuild').Plugin} */
export const textPlugin = {
  name: 'text',
  setup(build) {
    build.onLoad({ filter: /\.(vert|frag)$/ }, ({ path }) => ({
      contents: readShader(path),
      loader: 'text',
    }));
    build.onLoad({ filter: /element[\\/]\w+\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    });
  },
};

/**
 * Replaces web/sim/files.js by a module that holds the files.
 * @param {boolean} deflated Gzip does poorly on base64, so for browsers the bytes are compressed first.
 * @returns {import('esbuild').Plugin}
 */
export function filesPlugin(deflated) {
  /** @param {string} path */
  function reader(path) {
    const bytes = readFileSync(join(ROOT, path));
    const base64 = (deflated ? deflateSync(bytes, { level: 9 }) : bytes).toString('base64');
    return `async () => ${deflated ? 'inflate' : ''}(fromBase64('${base64}', ''))`;
  }
  /** @type {(path: string) => import('esbuild').OnLoadResult} */
  const moduleOf = (path) => ({
    contents: `import { fromBase64, inflate } from './encoding.js'; export default ${reader(path)};`,
    resolveDir: join(ROOT, 'web/sim'),
  });
  const samples = Object.keys(SAMPLES).map(
    (name) => `${name}: () => import('file:assets/samples/${name}.obj')`,
  );
  const contents = `
    export { default as coreWasm } from 'file:web/sim/plimsoll.wasm';
    export { default as importWasm } from 'file:web/sim/plimsoll_import.wasm';
    export const sampleFile = async (name) => (await { ${samples.join()} }[name]()).default();`;
  return {
    name: 'files',
    setup(build) {
      build.onResolve({ filter: /^file:/ }, ({ path }) => ({
        path: path.slice(5),
        namespace: 'bytes',
        sideEffects: false,
      }));
      build.onLoad({ filter: /./, namespace: 'bytes' }, ({ path }) => moduleOf(path));
      build.onLoad({ filter: /sim[\\/]files\.js$/ }, () => ({ contents }));
    },
  };
}

/** @type {import('esbuild').Plugin} */
export const scriptPartsPlugin = {
  name: 'script-parts',
  setup(build) {
    build.onResolve({ filter: /^\.\/(parts|lazy)\.js$/ }, ({ resolveDir, path }) =>
      resolveDir === join(ROOT, path === './lazy.js' ? 'web/element' : 'web/sim')
        ? { path: join(ROOT, 'web/element/parts.js') }
        : undefined,
    );
  },
};
