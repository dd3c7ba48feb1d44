import { join } from 'node:path';
import { cachedCompiles } from '../../scripts/cache/compile.js';
import { ROOT } from '../../scripts/run.js';
import { execute } from '../programs.js';

const cmake = (...args) => execute('cmake', args);

/**
 * Builds and installs the library as docs/c.md says, and then builds a user's project against it.
 * `name` is that of the library's own folder in build, where its objects can come from the cache.
 */
export async function buildAgainstLibrary({ name, options = [], prefix, project, folder }) {
  const library = join(ROOT, 'build/installed', name);
  await cmake('-S', ROOT, '-B', library, ...options, ...cachedCompiles());
  await cmake('--build', library, '--parallel', '2');
  await cmake('--install', library, '--prefix', prefix);
  await cmake('-S', project, '-B', folder, `-DCMAKE_PREFIX_PATH=${prefix}`);
  await cmake('--build', folder);
}
