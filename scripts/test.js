// npm test. It runs all that this machine can, and says what it left out. Under CI nothing may be.
import { buildCore, configureNative } from './build-core.js';
import { findProgram, run } from './run.js';
import { IN_CI, providePackages } from './toolchain.js';

/** @type {string[]} */
const skipped = [];

/** @param {string} what @param {string} needs */
function skip(what, needs) {
  skipped.push(`Left out ${what}. For that, install ${needs}.`);
  if (!IN_CI) return;
  console.error(`${skipped[0]} Under CI nothing may be left out.`);
  process.exit(1);
}

const core = buildCore();
if ('missing' in core) {
  skip('building the core, and tested the committed wasm', core.missing);
} else if (core.changed.length > 0) {
  console.log(
    `The committed ${core.changed.join(' and ')} differed from this build, and is replaced.`,
  );
  if (IN_CI) {
    console.error(
      'Run `npm run build:core` with the pinned tools (docs/development.md), and commit the result.',
    );
    process.exit(1);
  }
}

const projects = ['node'];
const forNative = providePackages(['cmake', 'make', 'libcglm-dev', 'clang', 'libclang-rt-dev']);
if (forNative.length > 0) {
  skip('the C tests', forNative.join(', '));
} else {
  configureNative();
  run('cmake', ['--build', 'build/native', '--parallel', '2'], { quiet: true });
  run('ctest', ['--test-dir', 'build/native', '--output-on-failure']);
  projects.push('native');
}

if (providePackages(['chromium']).length > 0)
  skip('the browser tests', 'chromium, or set CHROMIUM to its path');
else projects.push('browser');

if (findProgram('git')) projects.push('package');
else skip('the tests of the installed package', 'git');

run(process.execPath, ['scripts/bundle.js']);
const jest = ['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];
run(process.execPath, [
  ...jest,
  ...process.argv.slice(2),
  '--runInBand',
  '--selectProjects',
  ...projects,
]);
for (const note of skipped) console.log(note);
