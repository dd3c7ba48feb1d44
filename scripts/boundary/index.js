// Writes the boundary between C and JavaScript, from its one declaration: the public headers.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../run.js';
import { codecs, types } from './bindings.js';
import { MODULES, readDeclarations } from './declarations.js';
import { staticAsserts } from './layout.js';

const NOTICE = 'Generated from the public headers by `npm run build:core`. Do not edit.';

/** @param {string} path @param {string} source */
async function pretty(path, source) {
  const filepath = join(ROOT, path);
  return format(`// ${NOTICE}\n${source}`, { ...(await resolveConfig(filepath)), filepath });
}

/**
 * @param {Record<string, string>} env Where `emcc` is to be found.
 * @returns {Promise<string[]>} The files that changed.
 */
export async function writeBoundary(env) {
  const declared = readDeclarations('emcc', { ...process.env, ...env });
  /** @type {Record<string, string>} */
  const files = { 'src/wasm/layout.c': `/* ${NOTICE} */\n${staticAsserts(declared)}` };
  for (const [name, source] of [
    ['structs.js', codecs(declared)],
    ['types.d.ts', types(declared)],
  ])
    files[`web/sim/wasm/${name}`] = await pretty(`web/sim/wasm/${name}`, source);
  for (const module of Object.keys(MODULES)) {
    const exported = declared.functions.filter(({ modules }) => modules.includes(module));
    files[`src/wasm/${module}.exports`] =
      `# ${NOTICE}\n${exported.map(({ name }) => `_${name}\n`).join('')}`;
  }
  const changed = Object.keys(files).filter(
    (path) =>
      !existsSync(join(ROOT, path)) || readFileSync(join(ROOT, path), 'utf8') !== files[path],
  );
  for (const path of changed) writeFileSync(join(ROOT, path), files[path]);
  return changed;
}
