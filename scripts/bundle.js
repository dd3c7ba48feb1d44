// Writes dist/: the package's entries, with their types, and the script-tag bundle with its parts.
import { build, transform } from 'esbuild';
import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { SAMPLES } from '../web/sim/scene/catalog.js';
import { ROOT } from './run.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const DIST = join(ROOT, 'dist');
const NOTICES = 'plimsoll-notices.txt';
const PARTS_KEY = JSON.stringify(`plimsoll.parts.${version}`);

/** @type {Record<string, import('esbuild').Loader>} */
const LOADERS = {
  '.glsl': 'text',
  '.vert': 'text',
  '.frag': 'text',
  '.css': 'text',
  '.obj': 'text',
  '.wasm': 'base64',
  '.deflate': 'base64',
};

/** @type {import('esbuild').BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  target: 'es2022',
  logLevel: 'warning',
  legalComments: 'inline',
  loader: LOADERS,
};

/** For a script tag, whether classic or a module. @type {import('esbuild').BuildOptions} */
export const SCRIPT = {
  ...COMMON,
  format: 'iife',
  minify: true,
  // With this hint, Chromium compiles the script as it downloads, and off the main thread.
  banner: {
    js: `//# allFunctionsCalledOnLoad\n/*! Plimsoll ${version}, MIT licence. See ${NOTICES} */`,
  },
  define: { PARTS_KEY },
  conditions: ['plimsoll-script'],
};

/** Whole or not at all, since another build may be reading it. @param {string} path @param {string | Uint8Array} content */
function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}

/** Writes the files that the `plimsoll-script` condition imports. */
export function deflateFiles() {
  const samples = Object.keys(SAMPLES).map((name) => `assets/samples/${name}.obj`);
  for (const path of ['web/sim/plimsoll.wasm', 'web/sim/plimsoll_import.wasm', ...samples]) {
    const bytes = deflateSync(readFileSync(join(ROOT, path)), { level: 9 });
    write(join(ROOT, 'build/deflated', `${basename(path)}.deflate`), bytes);
  }
}

/** A sample's part holds nothing but its file. @param {string} name */
const sampleEntry = (name) => `
  import file from './build/deflated/${name}.obj.deflate';
  import { loadedParts } from './web/entries/script-parts.js';
  loadedParts().${name} = file;`;

/** The script-tag bundle and its parts. Call `deflateFiles` first. @param {string} outdir */
export async function bundleScripts(outdir) {
  await Promise.all([
    build({ ...SCRIPT, entryPoints: ['web/entries/script/*.js'], outdir }),
    ...Object.keys(SAMPLES).map((name) =>
      build({
        ...SCRIPT,
        stdin: { contents: sampleEntry(name), resolveDir: ROOT },
        outfile: join(outdir, `plimsoll-${name}.js`),
      }),
    ),
  ]);
  copyFileSync(join(ROOT, 'NOTICES.txt'), join(outdir, NOTICES));
}

/** @type {import('esbuild').BuildOptions} */
const MODULE = { ...COMMON, format: 'esm', conditions: ['plimsoll-package'] };

/** The two entries share chunks, and so one compiled core. @type {import('esbuild').BuildOptions} */
export const PACKAGE = {
  ...MODULE,
  entryPoints: ['web/entries/package/*.js'],
  outdir: DIST,
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
};

/** esbuild splits only ES modules, so each chunk is converted afterwards. */
async function bundleCommonJs() {
  const { outputFiles = [] } = await build({
    ...PACKAGE,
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
  build({
    ...MODULE,
    entryPoints: ['web/sim/loaders/plimsoll-worker.js'],
    outdir: join(DIST, 'chunks'),
  });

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
  deflateFiles();
  await Promise.all([build(PACKAGE), bundleCommonJs(), bundleWorker(), bundleScripts(DIST)]);
}
