// Writes dist/: the package's entries, with their types, and the script-tag bundle with its parts.
import { build, transform } from 'esbuild';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SAMPLES } from '../web/sim/scene/catalog.js';
import { filesPlugin, scriptPartsPlugin } from './plugins.js';
import { ROOT } from './run.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const DIST = join(ROOT, 'dist');
const NOTICES = 'plimsoll-notices.txt';
const PARTS_KEY = JSON.stringify(`plimsoll.parts.${version}`);

/** @type {import('esbuild').BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  target: 'es2022',
  logLevel: 'warning',
  legalComments: 'inline',
  loader: { '.glsl': 'text', '.vert': 'text', '.frag': 'text', '.css': 'text' },
};

/** For a script tag, whether classic or a module. @type {import('esbuild').BuildOptions} */
export const SCRIPT = {
  ...COMMON,
  format: 'iife',
  minify: true,
  banner: { js: `/*! Plimsoll ${version}, MIT licence. See ${NOTICES} */` },
  define: { PARTS_KEY },
  plugins: [filesPlugin(true), scriptPartsPlugin],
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
    part('bake', "import * as part from './web/render/bake-part.js'"),
    part('study', "import * as part from './web/element/study-part.js'"),
    ...Object.keys(SAMPLES).map((name) =>
      part(name, `import part from 'file:assets/samples/${name}.obj'`),
    ),
  ]);
  copyFileSync(join(ROOT, 'NOTICES.txt'), join(outdir, NOTICES));
}

/** @type {import('esbuild').BuildOptions} */
const MODULE = { ...COMMON, format: 'esm', plugins: [filesPlugin(false)] };

/** The two entries share chunks, and so one compiled core. @type {import('esbuild').BuildOptions} */
const ENTRIES = {
  ...MODULE,
  entryPoints: { index: 'web/sim/index.js', element: 'web/element/index.js' },
  outdir: DIST,
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
};

/** @param {string} path @param {string} text */
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** esbuild splits only ES modules, so each chunk is converted afterwards. */
async function bundleCommonJs() {
  const { outputFiles = [] } = await build({
    ...ENTRIES,
    outExtension: { '.js': '.cjs' },
    write: false,
  });
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, {
      format: 'cjs',
      // With this, Node can find the names that an ES module imports from the result.
      platform: 'node',
      // Stock Jest has no import().
      supported: { 'dynamic-import': false },
      define: { 'import.meta.dirname': '__dirname', 'import.meta.url': 'undefined' },
    });
    write(path, code);
  }
}

/** It stands beside the chunk that starts it, in one piece, since Vite cannot split a worker. */
const bundleWorker = () =>
  build({ ...MODULE, entryPoints: ['web/sim/plimsoll-worker.js'], outdir: join(DIST, 'chunks') });

/** Each type is declared once, so that a program may mix `import` and `require`. */
function writeTypes() {
  for (const [entry, folder] of Object.entries({ index: 'sim', element: 'element' })) {
    const types = readFileSync(join(ROOT, 'web', folder, 'api.d.ts'), 'utf8');
    write(join(DIST, `${entry}.d.cts`), types.replaceAll('../sim/api.js', './index.cjs'));
    write(join(DIST, `${entry}.d.ts`), `export * from './${entry}.cjs';\n`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync(DIST, { recursive: true, force: true });
  writeTypes();
  await Promise.all([build(ENTRIES), bundleCommonJs(), bundleWorker(), bundleScripts(DIST)]);
}
