// npm run lint, and with --fix, npm run format.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TYPES_FILE, withBodyFields } from './body-types.js';
import { tidy } from './cache/tidy.js';
import { ROOT, run, timed } from './run.js';
import { PAGES_WITH_TABLES, withTables } from './tables.js';
import { FOR_LINT, providePackages } from './toolchain.js';

const fix = process.argv.includes('--fix');
/** @type {(path: string, ...args: string[]) => void} */
const tool = (path, ...args) => run(process.execPath, [join('node_modules', path), ...args]);
const cFiles = ['src', 'tests/core', 'tests/released', 'examples/c'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => join(folder, name)),
);

const SOURCE = /\.([cm]?[jt]s|c|h|glsl|vert|frag|css|html)$/;
const MOST_SOURCES = 20;
/** Hidden, installed or built, by its path from the checkout. */
const NOT_OURS = /(^|[\\/])(\.|node_modules$)|^(build|dist|site)$/;

/** Reports each folder that holds too many source files side by side. @param {string} folder */
function checkFolderSizes(folder) {
  const entries = readdirSync(join(ROOT, folder), { withFileTypes: true });
  const { length } = entries.filter((entry) => entry.isFile() && SOURCE.test(entry.name));
  if (length > MOST_SOURCES) {
    console.error(
      `${folder} holds ${length} source files, over ${MOST_SOURCES}. Split it by topic.`,
    );
    process.exitCode = 1;
  }
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !NOT_OURS.test(path)) checkFolderSizes(path);
  }
}

const missing = providePackages(FOR_LINT);
if (missing.length > 0) {
  console.error(`Install ${missing.join(', ')}.`);
  process.exit(1);
}

await timed('Prettier', () =>
  tool('prettier/bin/prettier.cjs', fix ? '--write' : '--check', '--log-level=warn', '.'),
);
await timed('clang-format', () =>
  run('clang-format', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...cFiles]),
);
if (fix) {
  for (const page of PAGES_WITH_TABLES.map((name) => join(ROOT, name)))
    writeFileSync(page, withTables(readFileSync(page, 'utf8')));
  const types = join(ROOT, TYPES_FILE);
  writeFileSync(types, withBodyFields(readFileSync(types, 'utf8')));
} else {
  checkFolderSizes('.');
  await timed('ESLint', () => tool('eslint/bin/eslint.js', '--max-warnings=0', '.'));
  await timed('tsc', () => tool('typescript/bin/tsc', '--checkJs', '--strict'));
  if (!(await timed('clang-tidy', () => tidy(cFiles)))) process.exitCode = 1;
}
