import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { execute, useFolder } from '../programs.js';

const folder = useFolder();
const cmake = (...args) => execute('cmake', args);
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const declared = read('src/plimsoll.h').match(/\bplimsoll_\w+(?=\()/g);

describe.each([
  ['static', 'OFF', 'libplimsoll.a'],
  ['shared', 'ON', process.platform === 'darwin' ? 'libplimsoll.dylib' : 'libplimsoll.so'],
])('the installed %s library', (kind, shared, file) => {
  const [build, prefix, example] = ['build', 'prefix', 'box'].map((to) => join(folder, kind, to));

  beforeAll(async () => {
    const options = [`-DBUILD_SHARED_LIBS=${shared}`, '-DCMAKE_INSTALL_LIBDIR=lib'];
    await cmake('-S', ROOT, '-B', build, ...options);
    await cmake('--build', build, '--parallel', '2');
    await cmake('--install', build, '--prefix', prefix);
  });

  test('floats the example box where Archimedes says', async () => {
    await cmake('-S', join(ROOT, 'examples/c'), '-B', example, `-DCMAKE_PREFIX_PATH=${prefix}`);
    await cmake('--build', example);
    const { stdout } = await execute(join(example, 'float_box'), []);
    const [height, volume] = stdout.match(/-?\d+\.\d+/g).map(Number);
    expect(volume).toBeCloseTo(400 / 1025, 3);
    expect(height).toBeCloseTo(0.25 - 400 / 1025 / 2, 3);
    expect(read('docs/c.md')).toContain(stdout);
  });

  test("has the header's functions, and no name that a user might have", async () => {
    const { stdout } = await execute('nm', ['-g', '--defined-only', join(prefix, 'lib', file)]);
    const names = Array.from(stdout.matchAll(/^[0-9a-f]+ \w _?(\w+)$/gm), (match) => match[1]);
    const rest = names.filter((name) => kind === 'shared' || !name.startsWith('plimsoll_private_'));
    expect(rest.sort()).toEqual(declared.toSorted());
  });
});
