// Generates the bindings, and builds the wasm modules into web/sim. Run as a script, it fails when it cannot.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeBoundary } from './boundary/index.js';
import { cachedCompiles } from './cache/compile.js';
import { digest } from './cache/store.js';
import { ROOT, run } from './run.js';
import { providePackages, provideEmscripten } from './toolchain.js';

/** The options that have CMake reuse the objects and modules that this toolchain has made. @param {Record<string, string>} env */
function cachedWasm(env) {
  const { stderr } = spawnSync('emcc', ['-v'], { env: { ...process.env, ...env } });
  const binaryen = readFileSync(join(ROOT, 'node_modules/binaryen/package.json'));
  const toolchain = digest([stderr, binaryen, process.env.EMCC_CFLAGS ?? '']);
  const linker = [process.execPath, join(ROOT, 'scripts/cache/link.js'), toolchain];
  return [...cachedCompiles(toolchain), `-DCMAKE_C_LINKER_LAUNCHER=${linker.join(';')}`];
}

/**
 * @returns {Promise<{ missing: string } | { changed: string[] }>} What to install, or the
 *   files whose bytes changed.
 */
export async function buildCore() {
  const env = provideEmscripten();
  if (!env) return { missing: 'Emscripten, or micromamba, which is used to fetch it' };
  const missing = providePackages(['cmake', 'make', 'libcglm-dev']);
  if (missing.length > 0) return { missing: missing.join(', ') };

  const changed = await writeBoundary(env);
  run('emcmake', ['cmake', '-S', '.', '-B', 'build/wasm', ...cachedWasm(env)], {
    env,
    quiet: true,
  });
  run('cmake', ['--build', 'build/wasm', '--parallel', String(availableParallelism())], {
    env,
    quiet: true,
  });
  for (const name of ['plimsoll.wasm', 'plimsoll_import.wasm', 'plimsoll_unpack.wasm']) {
    const built = join(ROOT, 'build/wasm', name);
    const committed = join(ROOT, 'web/sim', name);
    if (existsSync(committed) && readFileSync(built).equals(readFileSync(committed))) continue;
    copyFileSync(built, committed);
    changed.push(name);
  }
  return { changed };
}

export function configureNative(folder = 'build/native') {
  const options = ['-DPLIMSOLL_TESTS=ON', '-DCMAKE_BUILD_TYPE=Debug', '-DCMAKE_C_COMPILER=clang'];
  run('cmake', ['-S', '.', '-B', folder, ...options, ...cachedCompiles()], { quiet: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const result = await buildCore();
  if ('missing' in result) {
    console.error(`The core was not built. Install ${result.missing}.`);
    process.exit(1);
  }
  console.log(`Updated: ${result.changed.join(', ') || 'nothing'}`);
}
