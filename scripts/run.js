// What the other scripts share: the checkout's folder, and running programs.
import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function findProgram(...names) {
  const endings = process.platform === 'win32' ? ['.exe', '.bat', '.cmd'] : [''];
  for (const name of names.flatMap((stem) => endings.map((ending) => stem + ending))) {
    for (const folder of (process.env.PATH ?? '').split(delimiter)) {
      try {
        accessSync(join(folder, name), constants.X_OK);
        return join(folder, name);
      } catch {
        // Not in this folder.
      }
    }
  }
  return undefined;
}

/**
 * Runs a program in the checkout, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, quiet?: boolean }} [options] `quiet` shows its standard
 *   output only on failure.
 */
export function run(program, args, { env = {}, quiet = false } = {}) {
  const result = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', quiet ? 'pipe' : 'inherit', 'inherit'],
    maxBuffer: 1 << 28,
    shell: process.platform === 'win32' && !program.endsWith('.exe'),
  });
  if (result.status === 0) return;
  if (result.stdout) process.stdout.write(result.stdout);
  console.error(`${program} ${args.join(' ')} failed. ${result.error?.message ?? ''}`);
  process.exit(result.status ?? 1);
}

/**
 * Does a part of the checks, and prints the time that it took.
 * @template T @param {string} name @param {() => T | Promise<T>} part @returns {Promise<T>}
 */
export async function timed(name, part) {
  const start = performance.now();
  const result = await part();
  console.log(`${name} took ${((performance.now() - start) / 1000).toFixed(1)} s.`);
  return result;
}
