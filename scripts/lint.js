// npm run lint, and with --fix, npm run format.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TYPES_FILE, withBodyFields } from './body-types.js';
import { digest, keep, recall } from './cache/store.js';
import { tidy } from './cache/tidy.js';
import { ROOT, run, timed } from './run.js';
import { PAGES_WITH_TABLES, withTables } from './tables.js';
import { FOR_LINT, providePackages } from './toolchain.js';

const fix = process.argv.includes('--fix');
const cFiles = ['src', 'tests/core', 'tests/released', 'examples/c'].flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => join(folder, name)),
);

const SOURCE = /\.([cm]?[jt]s|c|h|glsl|vert|frag|css|html)$/;
const MOST_SOURCES = 20;
/** Hidden, installed or built, by its path from the checkout. */
const NOT_OURS = /(^|[\\/])(\.|node_modules$)|^(build|dist|site)$/;

/** Each of our folders, with the names of its files. @returns {Generator<[string, string[]]>} */
function* foldersIn(folder = '.') {
  const entries = readdirSync(join(ROOT, folder), { withFileTypes: true });
  yield [folder, entries.filter((entry) => entry.isFile()).map(({ name }) => name)];
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !NOT_OURS.test(path)) yield* foldersIn(path);
  }
}

/** Reports each folder that holds too many source files side by side. */
function checkFolderSizes() {
  for (const [folder, names] of foldersIn()) {
    const { length } = names.filter((name) => SOURCE.test(name));
    if (length <= MOST_SOURCES) continue;
    console.error(
      `${folder} holds ${length} source files, over ${MOST_SOURCES}. Split it by topic.`,
    );
    process.exitCode = 1;
  }
}

/** Of all that the JavaScript tools may read, which includes their settings and the lock file. */
function digestOfTree() {
  const paths = [...foldersIn()]
    .flatMap(([folder, names]) => names.map((name) => join(folder, name)))
    .filter((path) => !/\.([ch]|md|wasm|git)$/.test(path));
  return digest([
    process.version,
    ...paths.flatMap((path) => [path, readFileSync(join(ROOT, path))]),
  ]);
}

const missing = providePackages(FOR_LINT);
if (missing.length > 0) {
  console.error(`Install ${missing.join(', ')}.`);
  process.exit(1);
}

const jsTools = {
  Prettier: ['prettier/bin/prettier.cjs', fix ? '--write' : '--check', '--log-level=warn', '.'],
  ...(!fix && {
    ESLint: ['eslint/bin/eslint.js', '--max-warnings=0', '.'],
    tsc: ['typescript/bin/tsc', '--checkJs', '--strict'],
  }),
};
const tree = digestOfTree();
for (const [name, [path, ...args]] of Object.entries(jsTools)) {
  const key = digest([tree, name, ...args]);
  await timed(name, () => {
    if (recall('linters', key)) return;
    run(process.execPath, [join('node_modules', path), ...args]);
    if (!fix) keep('linters', key, 'passed');
  });
}
await timed('clang-format', () =>
  run('clang-format', [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...cFiles]),
);
if (fix) {
  for (const page of PAGES_WITH_TABLES.map((name) => join(ROOT, name)))
    writeFileSync(page, withTables(readFileSync(page, 'utf8')));
  const types = join(ROOT, TYPES_FILE);
  writeFileSync(types, withBodyFields(readFileSync(types, 'utf8')));
} else {
  checkFolderSizes();
  if (!(await timed('clang-tidy', () => tidy(cFiles)))) process.exitCode = 1;
}
