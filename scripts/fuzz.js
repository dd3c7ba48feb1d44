// npm run fuzz -- SECONDS. The corpus, and any input that fails, stay in build/fuzz.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { configureNative } from './build-core.js';
import { ROOT, run } from './run.js';

const corpus = join(ROOT, 'build/fuzz/corpus');
mkdirSync(corpus, { recursive: true });
const facets = [
  ['0 0 0', '0 1 0', '1 0 0'],
  ['0 0 0', '1 0 0', '0 0 1'],
  ['0 0 0', '0 0 1', '0 1 0'],
].map(
  (points) =>
    `facet normal 0 0 0\nouter loop\n${points.map((p) => `vertex ${p}\n`).join('')}endloop\nendfacet\n`,
);
writeFileSync(join(corpus, 'ascii.stl'), `solid a\n${facets.join('')}endsolid a\n`);
// Two tetrahedra, in the lattice form that tests/core/fuzz.c describes.
const tetrahedron = [0, 8, 2, 0, 2, 32, 0, 32, 8, 2, 8, 32];
writeFileSync(
  join(corpus, 'lattice'),
  Uint8Array.of(1, ...tetrahedron, ...tetrahedron.map((p) => p + 1)),
);

configureNative();
run('cmake', ['--build', 'build/native', '--target', 'fuzz', '--parallel', '2'], { quiet: true });
const limits = [`-max_total_time=${Number(process.argv[2] ?? 60)}`, '-max_len=2048', '-timeout=60'];
run('build/native/tests/core/fuzz', [
  ...limits,
  '-artifact_prefix=build/fuzz/',
  corpus,
  'tests/node/dialects',
]);
