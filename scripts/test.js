// npm test. It runs all that this machine can, and says what it left out. Under CI nothing may be.
// With --quick, it is npm run test:quick.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { buildCore, configureNative } from './build-core.js';
import { ROOT, findProgram, run } from './run.js';
import { IN_CI, providePackages, provideQuarto } from './toolchain.js';

/** The files of tests/node that take over ten seconds each, which --quick leaves out. */
const SLOW = [
  'world/boats',
  'mesh/hollows',
  'mesh/parts',
  'mesh/repair',
  'world/bodies',
  'world/contacts',
  'world/energy',
  'world/heaps',
  'world/lines',
  'world/pushes',
  'world/rough-tiers',
  'world/tiers',
];

const CORES = availableParallelism();
const quick = process.argv.includes('--quick');
const forJest = process.argv.slice(2).filter((arg) => arg !== '--quick');

/** @type {string[]} */
const skipped = [];

/** @param {string} what @param {string} needs */
function skip(what, needs) {
  skipped.push(`Left out ${what}. For that, install ${needs}.`);
  if (!IN_CI) return;
  console.error(`${skipped[0]} Under CI nothing may be left out.`);
  process.exit(1);
}

/** @typedef {{ name: string, program: string, args: string[] }} Step */

/** @param {string[]} projects @param {string[]} options @returns {Step} */
const jest = (projects, options) => ({
  name: `Jest (${projects.join(', ')})`,
  program: process.execPath,
  args: [
    ...['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'],
    ...forJest,
    ...options,
    ...['--selectProjects', ...projects],
  ],
});

/**
 * Runs steps in turn, beside other lanes.
 * @param {Step[]} steps
 * @returns {Promise<string[]>} The names of those that failed.
 */
async function runLane(steps) {
  const failed = [];
  for (const { name, program, args } of steps) {
    // Through pipes, Jest prints whole lines and does not redraw them over the other lane's.
    const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
    child.stdout.pipe(process.stdout);
    child.stderr.pipe(process.stderr);
    const [status] = await once(child, 'close');
    if (status !== 0) failed.push(name);
  }
  return failed;
}

const core = await buildCore();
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

const forNative = providePackages([
  'cmake',
  'make',
  'libcglm-dev',
  'libmeshoptimizer-dev',
  'clang',
  'libclang-rt-dev',
]);
/** @type {Step[]} */
const cTests = [];
if (forNative.length > 0) {
  skip('the C tests', forNative.join(', '));
} else {
  configureNative();
  run('cmake', ['--build', 'build/native', '--parallel', String(CORES)], { quiet: true });
  const args = ['--test-dir', 'build/native', '--output-on-failure'];
  cTests.push({ name: 'the C tests', program: 'ctest', args });
}

// Whatever the lanes share is built before they start.
run(process.execPath, ['scripts/bundle.js']);

/** @returns {Step[][]} */
function quickLanes() {
  const slow = SLOW.map((name) => `--testPathIgnorePatterns=tests/node/${name}.test.js`);
  return [cTests, [jest(['node'], [`--maxWorkers=${CORES}`, ...slow])]];
}

/**
 * Chromium draws in software on every core, so two at once would only bring each other nearer to
 * their timeouts. The browser tests take turns in one lane, and all the rest run beside them.
 * @returns {Step[][]}
 */
function fullLanes() {
  const others = ['node', ...(cTests.length > 0 ? ['native'] : [])];
  if (findProgram('git')) others.push('package');
  else skip('the tests of the installed package', 'git');
  if (providePackages(['hugo']).length > 0) skip("the test of Hugo's recipe", 'hugo');
  if (!provideQuarto()) skip("the test of Quarto's recipe", 'quarto, or micromamba');

  if (providePackages(['chromium']).length > 0) {
    skip('the browser tests', 'chromium, or set CHROMIUM to its path');
    return [cTests, [jest(others, [`--maxWorkers=${CORES}`])]];
  }
  const browsers = ['browser'];
  const forWebKit = providePackages(['webkit2gtk-driver', 'xvfb', 'xauth']);
  if (forWebKit.length > 0) skip('the WebKit tests', forWebKit.join(', '));
  else browsers.push('webkit');

  // A filter may match nothing in one lane, which Jest counts as a failure.
  if (forJest.length > 0) return [cTests, [jest([...others, ...browsers], ['--runInBand'])]];
  return [
    [jest(browsers, ['--runInBand'])],
    [...cTests, jest(others, [`--maxWorkers=${Math.max(1, CORES - 1)}`])],
  ];
}

const failed = (await Promise.all((quick ? quickLanes() : fullLanes()).map(runLane))).flat();
for (const note of skipped) console.log(note);
console.log(failed.length > 0 ? `Failed: ${failed.join(' and ')}.` : 'All of these tests passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
