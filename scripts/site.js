// Writes the whole static site to a folder.
import { build } from 'esbuild';
import { cpSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SCRIPT, bundleScripts, deflateFiles } from './bundle.js';
import { ROOT } from './run.js';

/** The rest of web/app goes into the site as it is. */
const BUNDLED = /\.js$|playground\.css$/;

/** The module that all lessons load, and each one that is named after a page. */
function lessonModules() {
  const names = readdirSync(join(ROOT, 'web/app/lessons'));
  return names
    .filter((name) => name.endsWith('.js'))
    .filter((name) => name === 'lesson.js' || names.includes(name.replace(/js$/, 'html')))
    .map((name) => `web/app/lessons/${name}`);
}

/** @param {string} folder */
export async function writeSite(folder) {
  const outdir = join(folder, 'dist');
  deflateFiles();
  await Promise.all([
    bundleScripts(outdir),
    build({ ...SCRIPT, entryPoints: ['web/entries/pages/*.js'], outdir }),
    build({ ...SCRIPT, entryPoints: ['web/app/playground.css'], loader: {}, outdir }),
    build({
      ...SCRIPT,
      format: 'esm',
      entryPoints: lessonModules(),
      outdir: join(folder, 'lessons'),
    }),
  ]);
  const filter = (/** @type {string} */ path) => !BUNDLED.test(path);
  cpSync(join(ROOT, 'web/app'), folder, { recursive: true, filter });
  cpSync(join(ROOT, 'assets/lessons'), join(folder, 'lessons/scenes'), { recursive: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [given] = process.argv.slice(2);
  // npm runs scripts in the package's root, and a relative folder is meant from where the user is.
  const folder = given ? resolve(process.env.INIT_CWD ?? '', given) : join(ROOT, 'site');
  await writeSite(folder);
  console.log(`The site is in ${folder}`);
}
