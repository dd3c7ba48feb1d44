// Which of the core's files call which, from the symbols of a native build.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { execute } from '../programs.js';

const OBJECTS = join(ROOT, 'build/native/CMakeFiles/plimsoll_objects.dir/src');
/** Each folder of src, and the others that it may call. */
const BENEATH = {
  math: [],
  memory: ['math'],
  sea: ['math', 'memory'],
  mesh: [],
  hull: ['mesh'],
  hydrostatics: ['hull'],
  radiation: ['math', 'hydrostatics', 'hull'],
  contact: ['hull'],
  world: ['math', 'memory', 'sea', 'hull', 'hydrostatics', 'radiation', 'contact'],
};

/** For each file, the files that it calls. */
const calls = new Map();

beforeAll(async () => {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter(
    (name) => name.endsWith('.c') && !name.startsWith('wasm'),
  );
  const { stdout } = await execute('nm', ['-gAP', ...files.map((name) => `${name}.o`)], {
    cwd: OBJECTS,
  });
  const symbols = Array.from(stdout.matchAll(/^(.+)\.o: (\S+) (\w)/gm), ([, file, name, kind]) => ({
    file,
    name,
    kind,
  }));
  const homes = new Map(
    symbols.filter(({ kind }) => kind === 'T').map(({ name, file }) => [name, file]),
  );
  for (const file of files) calls.set(file, new Set());
  for (const { file, name, kind } of symbols)
    if (kind === 'U' && homes.has(name)) calls.get(file).add(homes.get(name));
});

test('no file calls itself by way of others', () => {
  expect(calls.get('sea/components.c')).toContain('sea/beach.c');
  const left = new Set(calls.keys());
  const isLeaf = (file) => ![...calls.get(file)].some((other) => left.has(other));
  for (let leaf; (leaf = [...left].find(isLeaf));) left.delete(leaf);
  expect([...left]).toEqual([]);
});

test('each folder calls only those beneath it', () => {
  const folderOf = (file) => file.split('/')[0];
  const strays = [...calls].flatMap(([file, others]) =>
    [...others]
      .filter((other) => ![folderOf(file), ...BENEATH[folderOf(file)]].includes(folderOf(other)))
      .map((other) => `${file} calls ${other}`),
  );
  expect(strays).toEqual([]);
});
