import { GREEN_PNG } from '../../files/cases.js';
import { toGltf } from '../../files/gltf.js';
import { meshXml, modelXml, packageOf, toZip } from '../../files/zip.js';
import { box, toObj, triples } from '../../meshes.js';
import { createSim } from '../helpers.js';
import { hex, looksOf } from './looks.js';

const OBJ = Buffer.from(`mtllib a.mtl\nusemtl m\n${toObj(box())}`);
const mtl = (map, encoding) =>
  Buffer.from(`newmtl m\nmap_Kd ${map}\nnewmtl unused\nmap_Kd other.png\n`, encoding);

const GLTF = toGltf(box(), (json) => {
  json.meshes[0].primitives[0].material = 0;
  json.materials = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }];
  json.textures = [{ source: 0 }];
  json.images = [{ uri: 'art/old%20oak.png' }, { uri: 'normals.png' }];
});
const PLY = `ply\nformat ascii 1.0\ncomment TextureFile old oak.png\nelement vertex 8
${['x', 'y', 'z', 's', 't'].map((name) => `property float ${name}`).join('\n')}
element face 12\nproperty list uchar int vertex_indices\nend_header
${triples(box().positions)
  .map((point) => `${point.join(' ')} 0 0\n`)
  .join('')}${triples(box().indices)
  .map((face) => `3 ${face.join(' ')}\n`)
  .join('')}`;
const MODEL = modelXml(`<m:texture2d id="4" path="/old oak.png"/>
  <m:texture2dgroup id="5" texid="4"><m:tex2coord u="0" v="1"/></m:texture2dgroup>
  <object id="1">${meshXml(box(), () => 'pid="5" p1="0"')}</object>`);

let sim;
beforeAll(async () => {
  sim = await createSim();
});

test.each([
  ['OBJ', (files) => sim.loadMesh(OBJ, { files: { 'a.mtl': mtl('C:\\old oak.png'), ...files } })],
  ['PLY', (files) => sim.loadMesh(PLY, { files })],
  ['glTF', (files) => sim.loadMesh(GLTF, { files })],
  ['3MF', (files) => sim.loadMesh(toZip(packageOf(MODEL, files)))],
])('the texture of a file of %s is named if it is missing, and only then', async (_, load) => {
  expect((await load({})).repairs).toEqual([
    { kind: 'untextured', count: 1, message: expect.stringContaining('texture old oak.png,') },
  ]);
  expect((await load({ 'old oak.png': GREEN_PNG })).repairs).toEqual([]);
});

test('a texture that no browser shows is named', async () => {
  const files = { 'a.mtl': mtl('oak.tga'), 'oak.tga': GREEN_PNG };
  expect((await sim.loadMesh(OBJ, { files })).repairs).toMatchObject([
    { kind: 'untextured', message: expect.stringMatching(/oak\.tga.*PNG/) },
  ]);
});

test("a glTF file's KTX2 texture is named, unless it has another image", async () => {
  const json = JSON.parse(GLTF);
  const load = () => sim.loadMesh(JSON.stringify(json), { files: { 'old oak.png': GREEN_PNG } });
  Object.assign(json.textures[0], {
    name: 'Oak',
    extensions: { KHR_texture_basisu: { source: 1 } },
  });
  expect((await load()).repairs).toEqual([]);
  delete json.textures[0].source;
  expect((await load()).repairs).toMatchObject([
    { kind: 'untextured', message: expect.stringContaining('Oak') },
  ]);
});

test('an MTL file in an 8-bit encoding finds its texture, unless two could be meant', async () => {
  const files = { 'a.mtl': mtl('art\\grün.png', 'latin1'), 'grün.png': GREEN_PNG };
  expect(hex((await looksOf(OBJ, files)).runs[0].image)).toBe(hex(GREEN_PNG));
  const { repairs } = await sim.loadMesh(OBJ, { files: { ...files, 'grön.png': GREEN_PNG } });
  expect(repairs).toMatchObject([{ kind: 'untextured' }]);
});
