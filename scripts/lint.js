// npm run lint, and with --fix, npm run format.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { configureNative } from './build-core.js';
import { ROOT, run } from './run.js';
import { withTables } from './tables.js';
import { providePackages } from './toolchain.js';

const fix = process.argv.includes('--fix');
/** @type {(path: string, ...args: string[]) => void} */
const tool = (path, ...args) => run(process.execPath, [join('node_modules', path), ...args]);
const cFiles = ['src', 'tests/core'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => join(folder, name)),
);

const missing = providePackages([
  'cmake',
  'make',
  'libcglm-dev',
  'clang',
  'libclang-rt-dev',
  'clang-format',
  'clang-tidy',
]);
if (missing.length > 0) {
  console.error(`Install ${missing.join(', ')}.`);
  process.exit(1);
}

tool('prettier/bin/prettier.cjs', fix ? '--write' : '--check', '--log-level=warn', '.');
run('clang-format', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...cFiles]);
if (fix) {
  const api = join(ROOT, 'docs/api.md');
  writeFileSync(api, withTables(readFileSync(api, 'utf8')));
} else {
  tool('eslint/bin/eslint.js', '--max-warnings=0', '.');
  tool('typescript/bin/tsc', '--checkJs', '--strict');
  configureNative();
  run('clang-tidy', [
    '--quiet',
    '-p',
    'build/native',
    ...cFiles.filter((name) => name.endsWith('.c')),
  ]);
}
