// CMake runs each wasm link through this: link.js TOOLCHAIN LINKER ARGUMENTS. ccache keeps no links,
// and Binaryen takes longer over a module than the compiler takes over a changed file.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { digest, keep, portable, recall } from './store.js';

/**
 * An argument, and the file that it names, if any.
 * @param {string} arg @returns {(string | Uint8Array)[]}
 */
function inputsOf(arg) {
  const path = arg.replace(/^.*@/, '');
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return [portable(arg)];
  if (!arg.startsWith('@')) return [portable(arg), readFileSync(path)];
  const listed = readFileSync(path, 'utf8').match(/"[^"]*"|\S+/g) ?? [];
  return listed.flatMap((each) => inputsOf(each.replaceAll('"', '')));
}

const [toolchain, linker, ...args] = process.argv.slice(2);
const at = args.indexOf('-o') + 1;
const key = digest([toolchain, ...args.toSpliced(at, 1).flatMap(inputsOf)]);
const linked = recall('links', key);
if (linked) {
  writeFileSync(args[at], linked);
} else {
  execFileSync(linker, args, { stdio: 'inherit' });
  keep('links', key, readFileSync(args[at]));
}
