// Writes dist/: the package's entries, and the script-tag bundle with its parts.
import { build } from 'esbuild';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SAMPLES } from '../web/sim/catalog.js';
import { filesPlugin, scriptPartsPlugin, textPlugin } from './plugins.js';
import { ROOT } from './run.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const PARTS_KEY = JSON.stringify(`plimsoll.parts.${version}`);

/** @type {import('esbuild').BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  target: 'es2022',
  logLevel: 'warning',
  legalComments: 'inline',
};

/** For a script tag, whether classic or a module. @type {import('esbuild').BuildOptions} */
export const SCRIPT = {
  ...COMMON,
  format: 'iife',
  minify: true,
  define: { PARTS_KEY },
  plugins: [textPlugin, filesPlugin(true), scriptPartsPlugin],
};

/** @param {string} outdir */
export async function bundleScripts(outdir) {
  /** @type {(name: string, imports: string) => Promise<unknown>} */
  const part = (name, imports) =>
    build({
      ...SCRIPT,
      stdin: {
        contents: `${imports}; (globalThis[Symbol.for(PARTS_KEY)] ??= {}).${name} = part;`,
        resolveDir: ROOT,
      },
      outfile: join(outdir, `plimsoll-${name}.js`),
    });
  await Promise.all([
    build({ ...SCRIPT, entryPoints: { plimsoll: 'web/element/index.js' }, outdir }),
    part('import', "import * as part from './web/element/import-part.js'"),
    ...Object.keys(SAMPLES).map((name) =>
      part(name, `import part from 'file:assets/samples/${name}.obj'`),
    ),
  ]);
}

async function bundlePackage() {
  const options = { ...COMMON, plugins: [textPlugin, filesPlugin(false)], outdir: 'dist' };
  const entryPoints = { index: 'web/sim/index.js', element: 'web/element/index.js' };
  await build({
    ...options,
    entryPoints,
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  await Promise.all([bundlePackage(), bundleScripts(join(ROOT, 'dist'))]);
}
