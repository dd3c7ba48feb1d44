// clang-tidy, on the files that have not passed it as they now are.
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { configureNative } from '../build-core.js';
import { ROOT } from '../run.js';
import { digest, keep, portable, recall } from './store.js';

/** @typedef {{ directory: string, command: string, file: string }} Compilation */

/** Its own, so that the tests may build beside it. */
const BUILD = 'build/tidy';
const DATABASE = join(ROOT, BUILD, 'chosen');
// Without carets, the compiler does not count the warnings that clang-tidy filters out.
// With -H, it lists the headers that it reads.
// Without SSE, cglm reads as it does for wasm, and each check is spared 5,000 lines of intrinsics.
const OPTIONS = [
  '--quiet',
  '--config-file=.clang-tidy',
  '--extra-arg=-fno-caret-diagnostics',
  '--extra-arg=-H',
  '--extra-arg=-U__SSE__',
  '--extra-arg=-U__SSE2__',
];
const HEADER_LINE = /^\.+ (.+)\n/gm;

/** @type {Map<string, string>} */
const texts = new Map();

/** A file as it was when first read, so that an edit during a run is not taken as passed. @param {string} path */
function textOf(path) {
  const whole = resolve(ROOT, path);
  if (!texts.has(whole)) texts.set(whole, existsSync(whole) ? readFileSync(whole, 'utf8') : '');
  return /** @type {string} */ (texts.get(whole));
}

/**
 * CMake compiles a file for up to three targets. They read it differently only through a macro that the code names.
 * @param {string} source @param {Compilation[]} all @param {string[]} headers
 */
function compilationsOf(source, all, headers) {
  const file = join(ROOT, source);
  const own = all.filter((entry) => entry.file === file);
  // A program that CMake does not list is read as the library is.
  if (own.length === 0)
    return [{ ...all[0], file, command: all[0].command.replace(all[0].file, file) }];
  /** @param {Compilation} entry */
  const macrosOf = ({ command }) =>
    (command.match(/(?<= -D)\w+/g) ?? [])
      .filter((name) => [source, ...headers].some((path) => textOf(path).includes(name)))
      .join();
  return own.filter((entry, i) => own.findIndex((it) => macrosOf(it) === macrosOf(entry)) === i);
}

/**
 * Runs on every core.
 * @param {string[]} files Every C source and header, by its path from the checkout.
 * @returns {Promise<boolean>} Whether all passed.
 */
export async function tidy(files) {
  files.forEach(textOf);
  const headers = files.filter((name) => name.endsWith('.h'));
  configureNative(BUILD);
  const all = JSON.parse(textOf(join(BUILD, 'compile_commands.json')));
  const sources = new Map(
    files.filter((name) => name.endsWith('.c')).map((it) => [it, compilationsOf(it, all, headers)]),
  );
  mkdirSync(DATABASE, { recursive: true });
  const chosen = JSON.stringify([...sources.values()].flat());
  writeFileSync(join(DATABASE, 'compile_commands.json'), chosen);
  const tool = [execFileSync('clang-tidy', ['--version']), textOf('.clang-tidy'), ...OPTIONS];

  /**
   * It counts our other headers of the same names, since a new one may be found first.
   * @param {string} key Of a source. @param {string[]} included
   */
  function keyWithHeaders(key, included) {
    const names = new Set(included.map((path) => basename(path)));
    const namesakes = headers.filter((path) => names.has(basename(path)));
    return digest([key, ...namesakes, ...included.flatMap((path) => [path, textOf(path)])]);
  }

  /** @param {string} source @param {Compilation[]} compilations */
  async function check(source, compilations) {
    const key = digest([...tool, portable(JSON.stringify(compilations)), textOf(source)]);
    const known = recall('clang-tidy', key);
    if (known && recall('clang-tidy', keyWithHeaders(key, JSON.parse(String(known))))) return;
    const args = [...OPTIONS, '-p', DATABASE, source];
    const { stderr } = await promisify(execFile)('clang-tidy', args, { cwd: ROOT });
    const included = [
      ...new Set(Array.from(stderr.matchAll(HEADER_LINE), (it) => portable(it[1]))),
    ];
    keep('clang-tidy', key, JSON.stringify(included));
    keep('clang-tidy', keyWithHeaders(key, included), 'passed');
  }

  let passed = true;
  const queue = sources.entries();
  async function work() {
    for (const [source, compilations] of queue) {
      await check(source, compilations).catch((error) => {
        console.error(`${error.stdout ?? ''}${error.message.replace(HEADER_LINE, '')}`);
        passed = false;
      });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return passed;
}
