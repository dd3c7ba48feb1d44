// Which of the core's folders and files include which.
import { readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from '../../scripts/run.js';

const SRC = join(ROOT, 'src');

/** For each file, the headers that it names. */
const includes = new Map(
  readdirSync(SRC, { recursive: true })
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => [
      name.replaceAll('\\', '/'),
      Array.from(readFileSync(join(SRC, name), 'utf8').matchAll(/^#include "(.+)"/gm), (m) => m[1]),
    ]),
);

/** Every header that a file gets, by way of others too. */
function headersOf(file) {
  const found = new Set(includes.get(file));
  for (const header of found) for (const next of includes.get(header)) found.add(next);
  return [...found];
}

const filesIn = (folder) => [...includes.keys()].filter((file) => file.startsWith(`${folder}/`));

test('no folders include each other in a circle', () => {
  const edges = [...includes]
    .flatMap(([file, headers]) => headers.map((header) => [file, header].map(posix.dirname)))
    .filter(([from, to]) => from !== to);
  expect(edges).toContainEqual(['world/loads', 'world/flow']);
  const left = new Set(edges.flat());
  const isLeaf = (folder) => !edges.some(([from, to]) => from === folder && left.has(to));
  for (let leaf; (leaf = [...left].find(isLeaf));) left.delete(leaf);
  expect([...left]).toEqual([]);
});

const STAGES = ['state', 'flow', 'loads', 'body', 'solver'];

test.each(STAGES)('world/%s sees only the stages before it', (stage) => {
  const allowed = STAGES.slice(0, STAGES.indexOf(stage) + 1);
  const files = filesIn(`world/${stage}`);
  expect(files.length).toBeGreaterThan(1);
  const strays = files.flatMap((file) =>
    headersOf(file)
      .filter((header) => header.startsWith('world/') && !allowed.includes(header.split('/')[1]))
      .map((header) => `${file} includes ${header}`),
  );
  expect(strays).toEqual([]);
});
