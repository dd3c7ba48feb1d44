// Finds or installs the tools that build the core.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ROOT, findProgram, run } from './run.js';

// The committed wasm is built with these. Other versions work, but give other bytes.
const EMSCRIPTEN = '4.0.9';
const CGLM = '0.8.8';

export const IN_CI = !['', '0', 'false'].includes(process.env.CI ?? '');

/** The version of cglm's headers, if they are installed. */
function cglmVersion() {
  const header = ['/usr/include', '/usr/local/include', '/opt/homebrew/include']
    .map((folder) => join(folder, 'cglm/version.h'))
    .find(existsSync);
  if (!header) return undefined;
  const parts = readFileSync(header, 'utf8').matchAll(/#define CGLM_VERSION_\w+ (\d+)/g);
  return [...parts].map((match) => match[1]).join('.');
}

export function findChromium() {
  const mac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return (
    process.env.CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'chrome') ??
    (existsSync(mac) ? mac : undefined)
  );
}

function hasSanitizers() {
  const compiler = findProgram('clang');
  if (!compiler) return false;
  const folder = spawnSync(compiler, ['--print-runtime-dir'], { encoding: 'utf8' }).stdout.trim();
  return existsSync(folder);
}

/** Debian's package for each thing that the tests use, and how to tell that it is there. */
const PACKAGES = {
  cmake: () => findProgram('cmake'),
  make: () => findProgram('make'),
  'libcglm-dev': cglmVersion,
  clang: () => findProgram('clang'),
  'libclang-rt-dev': hasSanitizers,
  chromium: findChromium,
};

/**
 * Installs what is missing where that needs no password, and returns what is still missing.
 * @param {(keyof typeof PACKAGES)[]} names
 */
export function providePackages(names) {
  const missing = () => names.filter((name) => !PACKAGES[name]());
  if (missing().length > 0 && process.getuid?.() === 0 && findProgram('apt-get')) {
    console.log(`Installing ${missing().join(', ')}`);
    const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
    run('apt-get', ['update'], options);
    run('apt-get', ['install', '-y', '--no-install-recommends', ...missing()], options);
  }
  return missing();
}

/**
 * Emscripten: a developer's own outside CI, or else the pinned one, which is installed with any
 * conda tool into a cache outside the checkout.
 * @returns {{ env: Record<string, string>, pinned: boolean } | undefined}
 */
export function provideEmscripten() {
  if (!IN_CI && findProgram('emcc')) return { env: {}, pinned: false };
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'plimsoll');
  const prefix = join(cache, `emscripten-${EMSCRIPTEN}`);
  const complete = join(prefix, 'installed');
  if (!existsSync(complete)) {
    const conda = findProgram('micromamba', 'mamba', 'conda');
    if (!conda) return undefined;
    console.log(`Installing Emscripten ${EMSCRIPTEN} (2 GB) into ${prefix}`);
    const channel = ['--override-channels', '-c', 'conda-forge'];
    run(conda, ['create', '-y', '-p', prefix, ...channel, `emscripten=${EMSCRIPTEN}`], { quiet: true });
    writeFileSync(complete, '');
  }
  const env = {
    PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
    // conda-forge pairs this Emscripten with a Binaryen that is too old to link at -O2.
    EM_BINARYEN_ROOT: join(ROOT, 'node_modules/binaryen'),
  };
  return { env, pinned: cglmVersion() === CGLM };
}
