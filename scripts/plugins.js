// How esbuild reads shaders, style sheets and Plimsoll's binary files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { SAMPLES } from '../web/sim/scene/catalog.js';
import { PACKER, pack } from './pack.js';
import { ROOT } from './run.js';

const CORE = 'web/sim/plimsoll.wasm';
const IMPORTER = 'web/sim/plimsoll_import.wasm';
/** @param {Buffer} bytes */
const literal = (bytes) => `fromBase64('${bytes.toString('base64')}', '')`;
/** @param {Uint8Array} bytes */
const deflated = (bytes) => `inflate(${literal(deflateSync(bytes, { level: 9 }))})`;

/**
 * Replaces web/sim/files.js by a module that holds the files.
 * @param {boolean} compressed Gzip does poorly on base64, so for browsers the bytes are compressed first.
 * @returns {import('esbuild').Plugin}
 */
export function filesPlugin(compressed) {
  /** @param {string} path */
  async function expressionFor(path) {
    const bytes = readFileSync(join(ROOT, path));
    if (!compressed) return literal(bytes);
    if (path !== CORE) return deflated(bytes);
    return `unpack(await ${deflated(PACKER)}, ${literal(await pack(bytes))}, ${bytes.length})`;
  }
  /** @type {(path: string) => Promise<import('esbuild').OnLoadResult>} */
  const moduleOf = async (path) => ({
    contents: `import { fromBase64, inflate } from './encoding.js';
      ${compressed && path === CORE ? "import { unpack } from './unpack.js';" : ''}
      export default async () => ${await expressionFor(path)};`,
    resolveDir: join(ROOT, 'web/sim'),
  });
  const samples = Object.keys(SAMPLES).map(
    (name) => `${name}: () => import('file:assets/samples/${name}.obj')`,
  );
  // Where the code is split, a static import would put both modules in the chunk that all load.
  const importer = compressed
    ? `export { default as importWasm } from 'file:${IMPORTER}';`
    : `export const importWasm = async () => (await import('file:${IMPORTER}')).default();`;
  const contents = `
    export { default as coreWasm } from 'file:${CORE}';
    ${importer}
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
      ['web/sim/parts.js', 'web/render/lazy.js', 'web/element/lazy.js'].some(
        (file) => join(ROOT, file) === join(resolveDir, path),
      )
        ? { path: join(ROOT, 'web/element/parts.js') }
        : undefined,
    );
  },
};
