// npm test. It runs all that this machine can, and says what it left out. Under CI nothing may be.
// With --quick, it is npm run test:quick. With --lint, the linters run beside it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { buildCore, configureNative } from './build-core.js';
import { ROOT, findProgram, run, timed } from './run.js';
import { FOR_C, IN_CI, findHeadlessChromium, providePackages, provideQuarto } from './toolchain.js';

/** The files of tests/node that take about ten seconds or more, which --quick leaves out. */
const SLOW = [
  'api/recipes',
  'constraints/heaps',
  'constraints/joints',
  'constraints/lines',
  'constraints/winches',
  'hull/kinds',
  'hull/validation',
  'hull/verdict',
  'kinds/passivity',
  'kinds/smoothness',
  'lessons/later-lessons',
  'mesh/hollows',
  'mesh/parts',
  'mesh/repair',
  'sea/wakes',
  'time/reopening',
  'world/boats',
  'world/bodies',
  'world/energy',
  'world/pushes',
  'world/rough-tiers',
  'world/tiers',
];

const CORES = availableParallelism();
const quick = process.argv.includes('--quick');
const lint = process.argv.includes('--lint');
const forJest = process.argv.slice(2).filter((arg) => !['--quick', '--lint'].includes(arg));

/** @type {string[]} */
const skipped = [];

/** @param {string} what @param {string} needs */
function skip(what, needs) {
  skipped.push(`Left out ${what}. For that, install ${needs}.`);
  if (!IN_CI) return;
  console.error(`${skipped[0]} Under CI nothing may be left out.`);
  process.exit(1);
}

/** The name of each part that has started, once it has ended, if it failed. @type {Promise<string[]>[]} */
const failures = [];

/** Starts a part, beside the others. @param {string} name @param {string} program @param {string[]} args */
function start(name, program, args) {
  // Through pipes, Jest prints whole lines and does not redraw them over another part's.
  const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  child.stdout.pipe(process.stdout);
  child.stderr.pipe(process.stderr);
  process.on('exit', () => child.kill());
  const ended = timed(name, () => once(child, 'close'));
  failures.push(ended.then(([status]) => (status === 0 ? [] : [name])));
}

/** The Jest projects that this machine can run. @param {boolean} native Whether it can build C. */
function provideProjects(native) {
  const projects = ['node', ...(native ? ['native'] : [])];
  if (findProgram('git')) projects.push('package');
  else skip('the tests of the installed package', 'git');
  if (providePackages(['hugo']).length > 0) skip("the test of Hugo's recipe", 'hugo');
  if (!provideQuarto()) skip("the test of Quarto's recipe", 'quarto, or micromamba');

  providePackages(['chromium-headless-shell']);
  if (findHeadlessChromium()) projects.push('browser');
  else skip('the browser tests', 'chromium, or set CHROMIUM to its path');
  const forWebKit = providePackages(['webkit2gtk-driver', 'xvfb', 'xauth']);
  if (forWebKit.length > 0) skip('the WebKit tests', forWebKit.join(', '));
  else projects.push('webkit');
  return projects;
}

if (lint) {
  // Only one process at a time can install.
  await timed('Installing', () => providePackages());
  start('Linting', process.execPath, ['scripts/lint.js']);
}

const core = await timed('Building the wasm', buildCore);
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

const forNative = providePackages([...FOR_C, 'libmeshoptimizer-dev']);
const native = forNative.length === 0;
if (native) {
  await timed('Building the C tests', () => {
    configureNative();
    run('cmake', ['--build', 'build/native', '--parallel', String(CORES)], { quiet: true });
  });
} else {
  skip('the C tests', forNative.join(', '));
}
const projects = quick ? ['node'] : provideProjects(native);
await timed('Bundling', () => run(process.execPath, ['scripts/bundle.js']));

if (native) start('CTest', 'ctest', ['--test-dir', 'build/native', '--output-on-failure']);
start('Jest', process.execPath, [
  // Every sim's memory sets off a collection, and the cores have no time to spare for doing that in the background.
  ...['--single-threaded-gc', '--no-incremental-marking'],
  ...['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'],
  ...forJest,
  // A browser's test often waits, so one more keeps the cores busy.
  `--maxWorkers=${quick ? CORES : CORES + 1}`,
  ...(quick ? SLOW : []).map((name) => `--testPathIgnorePatterns=tests/node/${name}.test.js`),
  ...['--selectProjects', ...projects],
]);

const failed = (await Promise.all(failures)).flat();
for (const note of skipped) console.log(note);
console.log(`In all, it took ${(performance.now() / 1000).toFixed(0)} s.`);
console.log(failed.length > 0 ? `Failed: ${failed.join(' and ')}.` : 'All of these checks passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
