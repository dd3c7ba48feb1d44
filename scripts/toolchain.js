// Finds or installs the tools that build the core.
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { delimiter, join } from 'node:path';
import { CACHE } from './cache/store.js';
import { ROOT, findProgram, run } from './run.js';

// The committed wasm is built with this and cglm 0.8.8. Other versions work, but give other bytes.
const EMSCRIPTEN = '4.0.9';

const QUARTO = '1.9.38';

export const IN_CI = !['', '0', 'false'].includes(process.env.CI ?? '');

/** @param {string} name */
const hasHeader = (name) =>
  ['/usr', '/usr/local', '/opt/homebrew'].some((root) => existsSync(join(root, 'include', name)));

export function findChromium() {
  const mac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return (
    process.env.CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'chrome') ??
    (existsSync(mac) ? mac : undefined)
  );
}

/** Chromium without its own windows and menus, which cost more than most of the tests' pages do. */
export const findHeadlessChromium = () =>
  process.env.CHROMIUM ?? findProgram('chromium-headless-shell') ?? findChromium();

/** Whether Chromium can draw through Mesa. */
export const hasMesa = () =>
  existsSync('/usr/share/glvnd/egl_vendor.d/50_mesa.json') &&
  spawnSync('/sbin/ldconfig', ['-p']).stdout?.includes('libEGL.so.1');

function hasSanitizers() {
  const compiler = findProgram('clang');
  if (!compiler) return false;
  const args = ['-fsanitize=address,undefined', '-x', 'c', '-', '-o', devNull];
  return spawnSync(compiler, args, { input: 'int main(void) { return 0; }' }).status === 0;
}

/** Debian's package for each thing that the tests use, and how to tell that it is there. */
const PACKAGES = {
  cmake: () => findProgram('cmake'),
  make: () => findProgram('make'),
  ccache: () => findProgram('ccache'),
  'libcglm-dev': () => hasHeader('cglm/struct.h'),
  'libmeshoptimizer-dev': () => hasHeader('meshoptimizer.h'),
  clang: () => findProgram('clang'),
  'libclang-rt-dev': hasSanitizers,
  'clang-format': () => findProgram('clang-format'),
  'clang-tidy': () => findProgram('clang-tidy'),
  'chromium-headless-shell': () => process.env.CHROMIUM ?? findProgram('chromium-headless-shell'),
  'webkit2gtk-driver': () => findProgram('WebKitWebDriver'),
  hugo: () => findProgram('hugo'),
  xvfb: () => findProgram('xvfb-run'),
  xauth: () => findProgram('xauth'),
};

/** @type {(keyof typeof PACKAGES)[]} */
export const FOR_C = ['cmake', 'make', 'libcglm-dev', 'clang', 'libclang-rt-dev'];
/** @type {(keyof typeof PACKAGES)[]} */
export const FOR_LINT = [...FOR_C, 'clang-format', 'clang-tidy'];

/**
 * Installs what is missing where that needs no password, and returns what is still missing.
 * @param {(keyof typeof PACKAGES)[]} names By default, all.
 */
export function providePackages(names = /** @type {any} */ (Object.keys(PACKAGES))) {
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
 * Installs a program from conda-forge, with any conda tool, into a cache outside the checkout.
 * @param {string} name @param {string} version
 */
function provideFromConda(name, version) {
  const conda = findProgram('micromamba', 'mamba', 'conda');
  const prefix = join(CACHE, `${name}-${version}`);
  const complete = join(prefix, 'installed');
  if (!existsSync(complete)) {
    if (!conda) return undefined;
    console.log(`Installing ${name} ${version} into ${prefix}`);
    const channel = ['--override-channels', '-c', 'conda-forge'];
    run(conda, ['create', '-y', '-p', prefix, ...channel, `${name}=${version}`], { quiet: true });
    writeFileSync(complete, '');
  }
  return { conda, prefix };
}

/** The command that runs Quarto: a developer's own, or else the pinned one. */
export function provideQuarto() {
  if (findProgram('quarto')) return ['quarto'];
  const { conda, prefix } = provideFromConda('quarto', QUARTO) ?? {};
  return conda && prefix ? [conda, 'run', '-p', prefix, 'quarto'] : undefined;
}

/**
 * Emscripten: a developer's own outside CI, or else the pinned one.
 * @returns {Record<string, string> | undefined} The environment to run it in.
 */
export function provideEmscripten() {
  if (!IN_CI && findProgram('emcc')) return {};
  const { prefix } = provideFromConda('emscripten', EMSCRIPTEN) ?? {};
  if (!prefix) return undefined;
  return {
    PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
    // conda-forge pairs this Emscripten with a Binaryen that is too old to link at -O2.
    EM_BINARYEN_ROOT: join(ROOT, 'node_modules/binaryen'),
  };
}
