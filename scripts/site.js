// Writes the whole static site to a folder.
import { build } from 'esbuild';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { SCRIPT, bundleScripts } from './bundle.js';
import { ROOT } from './run.js';

/** @param {string} folder */
export async function writeSite(folder) {
  const outdir = join(folder, 'dist');
  await Promise.all([
    bundleScripts(outdir),
    build({ ...SCRIPT, entryPoints: ['web/app/playground.js'], outdir }),
    build({ ...SCRIPT, entryPoints: ['web/app/playground.css'], plugins: [], outdir }),
  ]);
  for (const name of ['index.html', 'icon.svg'])
    cpSync(join(ROOT, 'web/app', name), join(folder, name));
}
