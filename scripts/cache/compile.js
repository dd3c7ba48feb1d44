// ccache, set up so that every checkout shares its objects.
import { join, resolve } from 'node:path';
import { ROOT } from '../run.js';
import { providePackages } from '../toolchain.js';
import { CACHE } from './store.js';

/**
 * The options that have CMake compile through ccache, or none where there is no ccache.
 * The build's folder must be in the checkout, so that the paths between the two are the same anywhere.
 * @param {string} [compiler] What tells one compiler from another, where its own file does not.
 */
export function cachedCompiles(compiler) {
  if (providePackages(['ccache']).length > 0) return [];
  const settings = Object.entries({
    DIR: join(CACHE, 'ccache'),
    MAXSIZE: '2G',
    BASEDIR: resolve(ROOT),
    // -ffile-prefix-map already keeps the checkout's folder out of the objects.
    NOHASHDIR: '1',
    // A miss then runs the compiler once, and not the preprocessor too.
    DEPEND: '1',
    COMPILERCHECK: compiler ? `string:${compiler}` : 'mtime',
  }).map(([name, value]) => `CCACHE_${name}=${value}`);
  return [
    `-DCMAKE_C_COMPILER_LAUNCHER=${['env', ...settings, 'ccache'].join(';')}`,
    // Each line of progress starts CMake again, which takes as long as fetching the object.
    '-DCMAKE_RULE_MESSAGES=OFF',
  ];
}
