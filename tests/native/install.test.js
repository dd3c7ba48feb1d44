import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { createSim } from '../../web/sim/index.js';
import { openBox, toBinaryStl, toObj, torus } from '../meshes.js';
import { execute, useFolder } from '../programs.js';
import { buildAgainstLibrary } from './library.js';

const folder = useFolder();
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const declared = ['plimsoll.h', 'plimsoll_mesh.h', 'plimsoll_draw.h'].flatMap((header) =>
  read(`src/${header}`).match(/\bplimsoll_\w+(?=\()/g),
);

const TUB = openBox(4, 1, 2, 0.05);

describe.each([
  ['static', 'OFF', 'libplimsoll.a'],
  ['shared', 'ON', process.platform === 'darwin' ? 'libplimsoll.dylib' : 'libplimsoll.so'],
])('the installed %s library', (kind, shared, file) => {
  const [prefix, example] = ['prefix', 'examples'].map((to) => join(folder, kind, to));

  beforeAll(() =>
    buildAgainstLibrary({
      name: kind,
      options: [`-DBUILD_SHARED_LIBS=${shared}`, '-DCMAKE_INSTALL_LIBDIR=lib'],
      prefix,
      project: join(ROOT, 'examples/c'),
      folder: example,
    }),
  );

  function floatObj(content, mass) {
    writeFileSync(join(folder, 'mesh'), content);
    return execute(join(example, 'float_obj'), [join(folder, 'mesh'), String(mass)]);
  }

  test.each([
    ['OBJ', toObj(TUB)],
    ['STL', toBinaryStl(TUB)],
  ])('float_obj floats a tub from %s on the air that it holds', async (_, content) => {
    expect((await floatObj(content, 0.4 * 8 * 1025)).stdout).toBe('draft 0.400 m\n');
    expect((await floatObj(content, 1.1 * 8 * 1025)).stdout).toBe('sinks\n');
  });

  test('float_obj simplifies a detailed ring, and floats it as the wasm does', async () => {
    const [ring, mass] = [toObj(torus(2, 0.5, 100, 100)), Math.PI ** 2 * 512.5];
    const sim = await createSim();
    const mesh = await sim.loadMesh(new TextEncoder().encode(ring));
    const { draft } = sim.addBody({ mesh, mass }).hydrostatics();
    const { stdout } = await floatObj(ring, mass);
    expect(Number(/^draft (\S+) m$/m.exec(stdout)[1])).toBeCloseTo(draft, 2);
  });

  test('float_obj names the line of a fault', () =>
    expect(floatObj('v 0 0 0\nv 1 x 0\n', 1)).rejects.toThrow(
      'Line 2: "x" is not a finite number',
    ));

  test('does what docs/c.md says', async () => {
    const docs = read('docs/c.md');
    const [, tour] = /^```c\n(.*?)^```/ms.exec(docs);
    const [source, program, lib] = [
      join(folder, 'tour.c'),
      join(folder, 'tour'),
      join(prefix, 'lib'),
    ];
    writeFileSync(source, tour);
    await execute('cc', [
      source,
      '-o',
      program,
      `-I${prefix}/include`,
      `-L${lib}`,
      `-Wl,-rpath,${lib}`,
      '-lplimsoll',
      '-lm',
    ]);
    // Wall-sided: a draft of 0.5 m, so BM is 2/3 m, and the ballast lowers G by 0.4 × 900 / 4100.
    const [bm, heel] = [2 / 3, (20 * Math.PI) / 180];
    const gm = 0.25 + bm - (0.5 - (0.4 * 900) / 4100);
    const gz = (gm + (bm * Math.tan(heel) ** 2) / 2) * Math.sin(heel);
    const expected = `GM ${gm.toFixed(3)} m, GZ ${gz.toFixed(3)} m`;
    expect((await execute(program, [])).stdout).toBe(`${expected}\n`);
    expect(tour).toContain(expected);
    expect(docs).toContain((await floatObj(read('assets/samples/dinghy.obj'), 300)).stdout);
  });

  test('floats the example box where Archimedes says', async () => {
    const { stdout } = await execute(join(example, 'float_box'), []);
    const [height, volume] = stdout.match(/-?\d+\.\d+/g).map(Number);
    expect(volume).toBeCloseTo(400 / 1025, 3);
    expect(height).toBeCloseTo(0.25 - 400 / 1025 / 2, 3);
    expect(read('docs/c.md')).toContain(stdout);
  });

  test("has the headers' functions, and no name that a user might have", async () => {
    const { stdout } = await execute('nm', ['-g', '--defined-only', join(prefix, 'lib', file)]);
    const names = Array.from(stdout.matchAll(/^[0-9a-f]+ \w _?(\w+)$/gm), (match) => match[1]);
    expect(names.sort()).toEqual(declared.toSorted());
  });
});
