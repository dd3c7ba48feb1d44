import { crc32 } from '@exodus/bytes/crc.js';
import { zipSync } from 'fflate';
import { GREEN_PNG, caseFile, exportFile } from '../../files/cases.js';
import { toGltf } from '../../files/gltf.js';
import { to3mf, toZip } from '../../files/zip.js';
import { box, toBinaryStl, toObj } from '../../meshes.js';
import { createSim, errorOf } from '../helpers.js';
import { hex, looksOf } from './looks.js';

const OBJ = toObj(box());
const PAINTED = {
  'boat/source/boat.obj': `mtllib boat.mtl\nusemtl m\n${OBJ}`,
  'boat/source/boat.mtl': 'newmtl m\nmap_Kd C:\\art\\Skin.tga\n',
  'boat/textures/skin.png': GREEN_PNG,
  'boat/photos/on the lake.jpg': 'A large picture',
  'boat/license.txt': 'CC BY',
};
let sim;
beforeAll(async () => {
  sim = await createSim();
});

const nested = (depth) =>
  depth === 1 ? toZip({ 'a.obj': OBJ }) : toZip({ 'inner.zip': nested(depth - 1) });

test.each([
  ['an STL among pictures', toZip({ 'files/Hull.STL': toBinaryStl(box()), 'a.png': GREEN_PNG })],
  ['a 3MF', toZip({ 'print.3mf': to3mf(box()), 'README.pdf': '%PDF-' })],
  ['an archive in an archive in an archive', nested(3)],
  ["macOS's copies", toZip({ 'a.obj': OBJ, '__MACOSX/._a.obj': 'x', '._a.obj': 'x' })],
  ["Windows' slashes", toZip({ 'a\\b.obj': OBJ })],
  ['a path that leaves its folder', toZip({ '../a.obj': OBJ, '/b.txt': '', 'C:/c.txt': '' })],
  ['no compression', toZip({ 'Båt 船.obj': OBJ }, 0)],
  ['a model of ours beside an FBX', toZip({ 'a.fbx': 'Kaydara FBX', 'a.obj': OBJ })],
])('a download with %s gives its model', async (_, file) => {
  expect(await sim.loadMesh(file)).toMatchObject({ volume: 6, repairs: [] });
});

test('a glTF finds its buffers in the archive', async () => {
  const files = {};
  const gltf = toGltf(box(), ({ buffers }) =>
    buffers.forEach((buffer, i) => {
      files[`a/data/part ${i}.bin`] = Buffer.from(buffer.uri.split(',')[1], 'base64');
      files[`b/data/part ${i}.bin`] = 'Of another model';
      buffer.uri = `data/part%20${i}.bin`;
    }),
  );
  expect((await sim.loadMesh(toZip({ ...files, 'a/scene.gltf': gltf }))).volume).toBe(6);
});

test('a model has its MTL and its texture, and a scene keeps only those', async () => {
  expect(hex((await looksOf(toZip(PAINTED))).runs[0].image)).toBe(hex(GREEN_PNG));
  const own = await createSim();
  own.addBody({ mesh: await own.loadMesh(toZip(PAINTED)) });
  const { name, data, files } = own.toJSON().bodies[0].mesh;
  expect([name, ...Object.keys(files)]).toEqual(['boat.obj', 'boat.mtl', '../textures/skin.png']);
  const bytes = Object.entries(files).map(([path, text]) => [path, Buffer.from(text, 'base64')]);
  const { runs } = await looksOf(Buffer.from(data, 'base64'), Object.fromEntries(bytes));
  expect(hex(runs[0].image)).toBe(hex(GREEN_PNG));
});

test('several models are listed, and `entry` chooses one', async () => {
  const file = toZip({ 'kit/hull.obj': OBJ, 'kit/lid.ply': caseFile('text.ply') });
  expect(await errorOf(() => sim.loadMesh(file))).toMatchObject({
    code: 'several-models',
    message: expect.stringMatching(/kit\/hull\.obj, kit\/lid\.ply.*"entry"/),
    models: ['kit/hull.obj', 'kit/lid.ply'],
  });
  expect((await sim.loadMesh(file, { entry: 'kit/lid.ply' })).volume).toBe(1);
  expect((await sim.loadMesh(file, { entry: 'hull.obj' })).volume).toBe(6);
  expect((await errorOf(() => sim.loadMesh(file, { entry: 'mast' }))).message).toMatch(/"mast"/);
});

test("macOS's names are listed as they are typed, and `entry` takes any spelling", async () => {
  const file = exportFile('zip-mac-two-models.zip');
  expect((await errorOf(() => sim.loadMesh(file))).models).toEqual(['Fähre.obj', '小船.obj']);
  const asStored = Buffer.from('Fa\u0308hre.obj').toString('latin1');
  for (const entry of ['Fähre.obj', 'Fa\u0308hre.obj', asStored])
    expect((await sim.loadMesh(file, { entry })).name).toBe('Fähre.obj');
});

test("a name in Info-ZIP's Unicode field is believed", async () => {
  const field = Buffer.concat([Buffer.from([1, 0, 0, 0, 0]), Buffer.from('лодка.obj')]);
  field.writeUInt32LE(crc32(Buffer.from('_____.obj')) >>> 0, 1);
  const file = zipSync({ '_____.obj': [Buffer.from(OBJ), { extra: { 0x7075: field } }] });
  expect((await sim.loadMesh(file)).name).toBe('лодка.obj');
});

/** Changes a field of each entry in the directory, by its offset there. */
function claiming(file, offset, value, width = 4) {
  for (let at = 0; (at = file.indexOf('PK\x01\x02', at + 1)) > 0;)
    file.writeUIntLE(value, at + offset, width);
  return file;
}
const [FLAGS, METHOD, SIZE] = [8, 10, 24];
const flipped = toZip({ 'a.obj': OBJ }, 0);
flipped[flipped.indexOf('v -1') + 3] = '7'.charCodeAt(0);
const many = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.txt`, '']));

test.each([
  ['no model', toZip({ 'a.txt': '' }), 'unknown-format', /no model.*a\.txt/],
  ['nothing', toZip({}), 'unknown-format', /no model/],
  ['only an FBX', toZip({ 'source/a.fbx': '' }), 'unknown-format', /source\/a\.fbx.*Export/],
  ['a bad model', toZip({ 'a.obj': `${OBJ}f 1 2 99` }), 'malformed-mesh', /^In a\.obj: Line 21/],
  ['its end cut off', toZip(PAINTED).subarray(0, -40), 'malformed-mesh', /truncated/],
  ['a changed byte', flipped, 'malformed-mesh', /a\.obj in it is damaged/],
  [
    'a size that is too small',
    claiming(toZip({ 'a.obj': OBJ }), SIZE, 150),
    'malformed-mesh',
    /damaged/,
  ],
  ['a password', claiming(toZip({ 'a.obj': OBJ }), METHOD, 99, 2), 'malformed-mesh', /password/],
  ['a weak password', claiming(toZip({ 'a.obj': OBJ }), FLAGS, 1, 2), 'malformed-mesh', /password/],
  ['LZMA', claiming(toZip({ 'a.obj': OBJ }), METHOD, 14, 2), 'malformed-mesh', /method 14/],
  ['4 GB in it', claiming(toZip({ 'a.obj': OBJ }, 0), SIZE, 4e9), 'too-large', /1,000 MB/],
  [
    'archives that come to 1.2 GB',
    claiming(toZip({ 'a.zip': nested(1), 'b.zip': nested(1) }, 0), SIZE, 6e8),
    'too-large',
    /1,000 MB/,
  ],
  ['four levels', nested(4), 'too-large', /3 deep/],
  ['too many entries', toZip(many(10001), 0), 'too-large', /10,000 entries/],
  [
    'too many entries in all',
    toZip({ 'a.zip': toZip(many(5001), 0), 'b.zip': toZip(many(5001), 0) }),
    'too-large',
    /10,000 entries/,
  ],
])('an archive with %s is refused with its cause', async (_, file, code, message) => {
  const error = await errorOf(() => sim.loadMesh(file));
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});
