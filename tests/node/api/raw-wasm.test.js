// The documented exports, used as docs/wasm.md says, with none of web/sim.
import { readFileSync } from 'node:fs';
import { box } from '../../meshes.js';

const read = (path) => readFileSync(new URL(path, import.meta.url));
const compiled = new WebAssembly.Module(read('../../../web/sim/plimsoll.wasm'));
const wasm = new WebAssembly.Instance(compiled).exports;
wasm._initialize();

function put(Type, values) {
  const address = wasm.plimsoll_alloc(values.length * Type.BYTES_PER_ELEMENT);
  new Type(wasm.memory.buffer, address, values.length).set(values);
  return address;
}
const doubles = (address, count) => new Float64Array(wasm.memory.buffer, address, count);

test('plimsoll_sea_heights finds the crest and the trough of a wave', () => {
  const sea = wasm.plimsoll_sea_create(put(Float64Array, [40, 0.2, 0, 0]), 1, 9.81);
  const out = wasm.plimsoll_alloc(16);
  expect(wasm.plimsoll_sea_heights(sea, 0, put(Float64Array, [10, 0, 30, 5]), 2, out)).toBe(0);
  expect(doubles(out, 2)[0]).toBeCloseTo(4 / Math.PI, 5);
  expect(doubles(out, 2)[1]).toBeCloseTo(-4 / Math.PI, 5);
  wasm.plimsoll_sea_destroy(sea);
});

test('plimsoll_hull_buoyancy gives the weight of the displaced water', () => {
  const { positions, indices } = box([2, 1, 3]);
  const hull = wasm.plimsoll_hull_create(
    put(Float64Array, positions),
    8,
    put(Uint32Array, indices),
    12,
  );
  const query = put(
    Float64Array,
    [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0.25, 0, 1, 0, 0, 0, 1000, 10],
  );
  const out = wasm.plimsoll_alloc(80);
  expect(
    wasm.plimsoll_hull_buoyancy(hull, query, put(Float64Array, Array(8).fill(0)), out, 0),
  ).toBe(0);
  [0, 15000, 0, 0, 0, 0, 1.5, 0, -0.125, 0].forEach((value, i) =>
    expect(doubles(out, 10)[i]).toBeCloseTo(value, 2),
  );
  wasm.plimsoll_hull_destroy(hull);
});

test('the module imports nothing', () => expect(WebAssembly.Module.imports(compiled)).toEqual([]));

test.each([
  ['plimsoll', ['plimsoll.h', 'plimsoll_draw.h']],
  ['plimsoll_import', ['plimsoll_mesh.h']],
])('%s.wasm exports the functions of %j, and nothing that is not documented', (module, headers) => {
  const declared = headers.flatMap((name) =>
    String(read(`../../../src/${name}`)).match(/\bplimsoll_\w+(?=\()/g),
  );
  const exported = WebAssembly.Module.exports(
    new WebAssembly.Module(read(`../../../web/sim/${module}.wasm`)),
  ).map(({ name }) => name);
  const docs = String(read('../../../docs/wasm.md'));
  expect(exported).toEqual(expect.arrayContaining(declared));
  expect(
    exported.filter((name) => !declared.includes(name) && !docs.includes(`\`${name}`)),
  ).toEqual([]);
});
