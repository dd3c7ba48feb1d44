// Writes dist/: the package's entries, with their types, and the script-tag bundle with its parts.
import { minify } from '@swc/core';
import { build, transform } from 'esbuild';
import { randomUUID } from 'node:crypto';
import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { LANGUAGES } from '../web/locale/languages.js';
import { splitStreams } from '../web/sim/loaders/streams.js';
import { SAMPLES } from '../web/sim/scene/catalog.js';
import { gzipped } from './pack/gzip.js';
import { minifyGlsl } from './pack/glsl.js';
import { ROOT } from './run.js';
import { samplePart } from './samples/parts.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const DIST = join(ROOT, 'dist');
const NOTICES = 'plimsoll-notices.txt';
const CORE = 'web/sim/plimsoll.wasm';
const DRACO = 'node_modules/draco3dgltf/draco_decoder_gltf.wasm';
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
  '.gz': 'base64',
};

/** @type {import('esbuild').BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  // The bundles name their modules by path, which must not depend on where node_modules really is.
  preserveSymlinks: true,
  target: 'es2022',
  logLevel: 'warning',
  legalComments: 'inline',
  loader: LOADERS,
  // Libraries are handed their files, so they need none of Node's ways to find them.
  alias: Object.fromEntries(
    ['fs', 'fs/promises', 'path'].map((name) => [`node:${name}`, './scripts/no-module.js']),
  ),
};

/** @param {(source: string) => string} shrink @returns {import('esbuild').Plugin} */
export const bareShaders = (shrink) => ({
  name: 'bare-shaders',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.(glsl|vert|frag)$/ }, ({ path }) => ({
      contents: shrink(readFileSync(path, 'utf8')),
      loader: 'text',
    })),
});

/** A style sheet that a script holds as text. @type {import('esbuild').Plugin} */
const BARE_STYLES = {
  name: 'bare-styles',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (bundler.initialOptions.loader?.['.css'] !== 'text') return undefined;
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    }),
};

/** With this hint, Chromium compiles the script as it downloads, and off the main thread. */
const BANNER = `//# allFunctionsCalledOnLoad\n/*! Plimsoll ${version}, MIT licence. See ${NOTICES} */`;

/** For a script tag, whether classic or a module. @type {import('esbuild').BuildOptions} */
export const SCRIPT = {
  ...COMMON,
  // The trials start their workers by import.meta. They are parsed for a script tag, and left out.
  logOverride: { 'empty-import-meta': 'silent' },
  format: 'iife',
  minify: true,
  plugins: [bareShaders(minifyGlsl), BARE_STYLES],
  banner: { js: BANNER },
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

/** Writes the packed wasm modules that the files in web/sim/loaders import. */
export async function packFiles() {
  const folder = join(ROOT, 'build/packed');
  for (const path of ['web/sim/plimsoll_import.wasm', DRACO]) {
    const deflated = deflateSync(readFileSync(join(ROOT, path)), { level: 9 });
    write(join(folder, `${basename(path)}.deflate`), deflated);
  }
  const core = readFileSync(join(ROOT, CORE));
  write(join(folder, `${basename(CORE)}.gz`), await gzipped(core));
  write(join(folder, `${basename(CORE)}.streams.gz`), await gzipped(splitStreams(core)));
}

/** @param {string} name */
const sampleEntry = async (name) => `
  import { loadedParts } from './web/entries/script-parts.js';
  loadedParts().${name} = ${await samplePart(name)};`;

const READERS_FOLDER = 'web/sim/import/readers';
/** What only some mesh files need: each part's name, and its file. */
const READERS = Object.fromEntries(
  readdirSync(join(ROOT, READERS_FOLDER)).map((file) => [
    basename(file, '.js'),
    `${READERS_FOLDER}/${file}`,
  ]),
);

/** A part that is one module's exports. @param {string} name @param {string} path */
const moduleEntry = (name, path) => `
  import * as part from './${path}';
  import { loadedParts } from './web/entries/script-parts.js';
  loadedParts()['${name}'] = part;`;

/** SWC finds 3% more to save in what esbuild has minified. @param {string} path */
async function minifyAgain(path) {
  const { code } = await minify(readFileSync(path, 'utf8'), {
    ecma: 2022,
    compress: true,
    mangle: true,
    format: { comments: false, asciiOnly: true },
  });
  write(path, `${BANNER}\n${code}\n`);
}

/** The script-tag bundle and its parts. Call `packFiles` first. @param {string} outdir */
export async function bundleScripts(outdir) {
  const parts = [
    ...(await Promise.all(
      Object.keys(SAMPLES).map(async (name) => [name, await sampleEntry(name)]),
    )),
    ...Object.entries(READERS).map(([name, path]) => [name, moduleEntry(name, path)]),
    ...Object.keys(LANGUAGES)
      .filter((name) => name !== 'en')
      .map((name) => [name, moduleEntry(name, `web/locale/translations/${name}.js`)]),
    ['clip', moduleEntry('clip', 'web/element/clip/encoder.js')],
  ];
  await Promise.all([
    build({ ...SCRIPT, entryPoints: ['web/entries/script/*.js'], outdir }),
    ...parts.map(([name, contents]) =>
      build({
        ...SCRIPT,
        stdin: { contents, resolveDir: ROOT },
        outfile: join(outdir, `plimsoll-${name}.js`),
      }),
    ),
  ]);
  await minifyAgain(join(outdir, 'plimsoll.js'));
  copyFileSync(join(ROOT, 'NOTICES.txt'), join(outdir, NOTICES));
}

/** @type {import('esbuild').BuildOptions} */
const MODULE = {
  ...COMMON,
  format: 'esm',
  // It also runs in Node and under jsdom, where a library's build for browsers would not.
  platform: 'neutral',
  mainFields: ['module', 'main'],
  conditions: ['plimsoll-package'],
  external: ['three', 'react'],
  inject: ['./web/entries/web-globals.js'],
  define: { __dirname: '""' },
};

/** The entries share chunks, and so one compiled core. @type {import('esbuild').BuildOptions} */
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

/**
 * How the package's worker loads a reader, which a bundler is to copy as it would a picture. Bundlers
 * look for exactly this form, with each file's name written out.
 */
const WORKER_READERS = `
  const FILES = {${Object.keys(READERS).map((name) => `'${name}': () => new URL('./plimsoll-${name}.js', import.meta.url)`)}};
  export const loadReader = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ FILES[name]().href);`;

const WORKERS = {
  worker: 'web/sim/loaders/plimsoll-worker.js',
  'trials-worker': 'web/trials/plimsoll-trials-worker.js',
};

/** Each stands beside the chunk that starts it, with its readers. Each is in one piece, since Vite cannot split a worker. */
function bundleWorker() {
  write(join(ROOT, 'build/worker-readers.js'), WORKER_READERS);
  return Promise.all(
    Object.entries({ ...WORKERS, ...READERS }).map(([name, path]) =>
      build({
        ...MODULE,
        conditions: ['plimsoll-package', 'plimsoll-worker'],
        entryPoints: [path],
        outfile: join(DIST, `chunks/plimsoll-${name}.js`),
        // A bundler copies a reader as it is, and would minify only the worker.
        minify: !(name in WORKERS),
      }),
    ),
  );
}

/** @param {string} folder @param {string} extension Of the entries that it refers to. */
const typesOf = (folder, extension) =>
  readFileSync(join(ROOT, 'web', folder, 'api.d.ts'), 'utf8')
    .replaceAll('../sim/api.js', `./index.${extension}`)
    .replaceAll('../element/api.js', `./element.${extension}`);

function writeTypes() {
  // Each of our types is declared once, so that a program may mix `import` and `require`.
  for (const [entry, folder] of Object.entries({
    index: 'sim',
    element: 'element',
    trials: 'trials',
  })) {
    write(join(DIST, `${entry}.d.cts`), typesOf(folder, 'cjs'));
    write(join(DIST, `${entry}.d.ts`), `export * from './${entry}.cjs';\n`);
  }
  // An adapter has to see its library's types in the same way as the program does.
  for (const entry of ['three', 'react']) {
    write(join(DIST, `${entry}.d.cts`), typesOf(entry, 'cjs'));
    write(join(DIST, `${entry}.d.ts`), typesOf(entry, 'js'));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync(DIST, { recursive: true, force: true });
  writeTypes();
  await packFiles();
  await Promise.all([build(PACKAGE), bundleCommonJs(), bundleWorker(), bundleScripts(DIST)]);
}
