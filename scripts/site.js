// Writes the whole static site to a folder.
import { build } from 'esbuild';
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SCRIPT, bareShaders, bundleScripts, packFiles } from './bundle.js';
import { compactGlsl } from './pack/glsl.js';
import { ROOT } from './run.js';

/** The files of these folders go into the site as they are, but for those that are bundled. */
const PAGES = ['', 'lessons'];
const BUNDLED = /\.js$|^playground\.css$/;
/** The playground's trials, and the worker that they look for beside them. */
const TRIALS = ['web/entries/site/playground-trials.js', 'web/trials/plimsoll-trials-worker.js'];

/** The boat game. Its script goes in dist, where it finds the importer. @param {string} folder */
async function writeGame(folder) {
  await build({
    ...SCRIPT,
    format: 'esm',
    entryPoints: ['examples/three/main.js'],
    outfile: join(folder, 'dist/game.js'),
    tsconfigRaw: {},
    // Its GLSL is joined to three's, so it keeps its names.
    plugins: [bareShaders(compactGlsl)],
    alias: {
      ...SCRIPT.alias,
      plimsoll: './web/entries/package/index.js',
      'plimsoll/three': './web/entries/package/three.js',
    },
  });
  const page = readFileSync(join(ROOT, 'examples/three/index.html'), 'utf8');
  mkdirSync(join(folder, 'three'), { recursive: true });
  writeFileSync(join(folder, 'three/index.html'), page.replace('./main.js', '../dist/game.js'));
  cpSync(join(ROOT, 'examples/three/style.css'), join(folder, 'three/style.css'));
}

/** @param {string} folder */
export async function writeSite(folder) {
  const outdir = join(folder, 'dist');
  await packFiles();
  await Promise.all([
    bundleScripts(outdir),
    writeGame(folder),
    build({ ...SCRIPT, entryPoints: ['web/entries/pages/*.js'], outdir }),
    build({ ...SCRIPT, format: 'esm', entryPoints: TRIALS, entryNames: '[name]', outdir }),
    build({ ...SCRIPT, entryPoints: ['web/app/playground.css'], loader: {}, outdir }),
    build({
      ...SCRIPT,
      format: 'esm',
      entryPoints: ['web/app/lessons/scripts/*.js'],
      outdir: join(folder, 'lessons'),
    }),
  ]);
  for (const path of PAGES) {
    for (const file of readdirSync(join(ROOT, 'web/app', path), { withFileTypes: true })) {
      if (file.isFile() && !BUNDLED.test(file.name))
        cpSync(join(ROOT, 'web/app', path, file.name), join(folder, path, file.name));
    }
  }
  cpSync(join(ROOT, 'assets/lessons'), join(folder, 'lessons/scenes'), { recursive: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [given] = process.argv.slice(2);
  // npm runs scripts in the package's root, and a relative folder is meant from where the user is.
  const folder = given ? resolve(process.env.INIT_CWD ?? '', given) : join(ROOT, 'site');
  await writeSite(folder);
  console.log(`The site is in ${folder}`);
}
