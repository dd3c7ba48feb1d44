// Writes the whole static site to a folder.
import { build } from 'esbuild';
import { cpSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SCRIPT, bundleScripts } from './bundle.js';
import { ROOT } from './run.js';

/** The rest of web/app goes into the site as it is. */
const BUNDLED = /\.js$|^playground\.css$/;

/** @param {string} folder */
export async function writeSite(folder) {
  const outdir = join(folder, 'dist');
  await Promise.all([
    bundleScripts(outdir),
    build({ ...SCRIPT, entryPoints: ['web/app/playground.js', 'web/app/embed.js'], outdir }),
    build({ ...SCRIPT, entryPoints: ['web/app/playground.css'], plugins: [], outdir }),
  ]);
  for (const name of readdirSync(join(ROOT, 'web/app')))
    if (!BUNDLED.test(name)) cpSync(join(ROOT, 'web/app', name), join(folder, name));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [given] = process.argv.slice(2);
  // npm runs scripts in the package's root, and a relative folder is meant from where the user is.
  const folder = given ? resolve(process.env.INIT_CWD ?? '', given) : join(ROOT, 'site');
  await writeSite(folder);
  console.log(`The site is in ${folder}`);
}
