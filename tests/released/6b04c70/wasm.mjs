// Every export and layout of docs/wasm.md, with none of Plimsoll's JavaScript.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { like } from '../expect.cjs';

const bytes = readFileSync(new URL('../../../web/sim/plimsoll.wasm', import.meta.url));
const wasm = (await WebAssembly.instantiate(bytes)).instance.exports;
wasm._initialize();

function put(Type, values) {
  const address = wasm.plimsoll_alloc(values.length * Type.BYTES_PER_ELEMENT);
  assert(address !== 0 && address % 8 === 0);
  new Type(wasm.memory.buffer, address, values.length).set(values);
  return address;
}
const get = (Type, address, count) => [...new Type(wasm.memory.buffer, address, count)];

/** Stands after each buffer, so that a layout which has grown is noticed. */
const GUARD = Array(8).fill(77);
const room = (Type, count) => put(Type, [...Array(count).fill(0), ...GUARD]);

// Two waves of 40 m: one along X, and one along Z whose phase puts its crest at z = 0.
const K = (2 * Math.PI) / 40;
const waves = put(Float64Array, [40, 0.02, 0, 0, 40, 0.01, 90, 90]);
const sea = wasm.plimsoll_sea_create(waves, 2, 4);
assert(sea !== 0);
wasm.plimsoll_free(waves);
const heights = room(Float64Array, 2);
const travelled = 3 * Math.sqrt(4 / K);
const points = put(Float64Array, [10 + travelled, travelled, 30 + travelled, travelled]);
like(wasm.plimsoll_sea_heights(sea, 3, points, 2, heights), 0);
like(get(Float64Array, heights, 10), [0.03 / K, -0.01 / K, ...GUARD], 1e-3);
like(wasm.plimsoll_sea_heights(sea, NaN, points, 2, heights), 1);
wasm.plimsoll_sea_destroy(sea);
like(wasm.plimsoll_sea_create(put(Float64Array, [-40, 0.02, 0, 0]), 1, 9.81), 0);

// A box of 2 by 1 by 3. Its first two triangles are its bottom, and its last two its top.
const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [
  i & 1 ? 1 : -1,
  i & 2 ? 0.5 : -0.5,
  i & 4 ? 1.5 : -1.5,
]);
const faces = '015 054 023 031 457 476 046 062 137 175 267 273'.match(/\d/g).map(Number);
const [positions, indices] = [put(Float64Array, corners.flat()), put(Uint32Array, faces)];
like(wasm.plimsoll_hull_create(positions, 8, indices, 10), 0);
const hull = wasm.plimsoll_hull_create(positions, 8, indices, 12);
assert(hull !== 0);
wasm.plimsoll_free(positions);
wasm.plimsoll_free(indices);
like(wasm.plimsoll_hull_volume(hull), 6);

// The box is centred on (2, 1.25, 1) and the water is at y = 1, so 0.25 m of it is wet.
const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 2, 1.25, 1, 1];
const query = put(Float64Array, [...matrix, 1, 0, 3, 1000, 10, ...GUARD]);
const levels = put(Float64Array, Array(8).fill(1));
const [result, submersion] = [room(Float64Array, 10), room(Uint8Array, 12)];
like(wasm.plimsoll_hull_buoyancy(hull, query, levels, result, 0), 0);
const values = get(Float64Array, result, 18);
like(
  values.slice(0, 6).map((load) => load / 15000),
  [0, 1, 0, 2, 0, 1],
  1e-4,
);
like(values.slice(6), [1.5, 2, 0.875, 1, ...GUARD], 1e-4);
like(wasm.plimsoll_hull_buoyancy(hull, query, levels, result, submersion), 0);
const wetCorners = Array.from(
  { length: 12 },
  (_, i) => faces.slice(3 * i, 3 * i + 3).filter((corner) => !(corner & 2)).length,
);
like(get(Uint8Array, submersion, 20), [...wetCorners, ...GUARD]);
const badQuery = put(Float64Array, Array(21).fill(NaN));
like(wasm.plimsoll_hull_buoyancy(hull, badQuery, levels, result, 0), 1);
wasm.plimsoll_hull_destroy(hull);

// The other functions of the headers, which c/ calls, are exported too. Their layouts may change.
const called = (...names) =>
  names.flatMap((name) => {
    const source = readFileSync(new URL(`c/${name}.c`, import.meta.url), 'utf8');
    return source.match(/\bplimsoll_\w+(?=\()/g);
  });
for (const name of called('sea', 'bodies', 'world', 'draw'))
  like(typeof wasm[name], 'function', 0, name);

const host = { simplify: () => 0, progress() {} };
const reader = readFileSync(new URL('../../../web/sim/plimsoll_import.wasm', import.meta.url));
const importer = (await WebAssembly.instantiate(reader, { host })).instance.exports;
const stages = called('mesh').filter((name) => name.includes('_mesh_'));
for (const name of [...stages, 'plimsoll_alloc', 'plimsoll_free', 'plimsoll_host_callbacks'])
  like(typeof importer[name], 'function', 0, name);
console.log('Done');
