import { GREEN_PNG } from '../../files/cases.js';
import { PLY_FORMATS, plyElements, toPly, widened, writePly } from '../../files/ply.js';
import { box, toObj } from '../../meshes.js';
import { createSim, errorOf } from '../helpers.js';
import { hex, looksOf } from './looks.js';

const { vertex, face } = plyElements(box());
const rgb = (type) => ['red', 'green', 'blue'].map((name) => `${type} ${name}`);
const TEXT = toPly(box()).toString();
const CLEAN = { volume: 6, area: 22, triangles: 12, repairs: [] };
let sim;
beforeAll(async () => {
  sim = await createSim();
});

describe.each(PLY_FORMATS)('in %s', (format) => {
  const quads = [...'0231 4576 0154 2673 0462 1375'.split(' ')].map((q) => [[...q].map(Number)]);
  test.each([
    ['triangles', { vertex, face }],
    ['quads', { vertex, face: { ...face, rows: quads } }],
    ['faces before vertices', { face, vertex }],
    [
      'doubles in another order, among normals',
      {
        vertex: {
          properties: ['float nx', 'double z', 'double x', 'short flags', 'double y'],
          rows: vertex.rows.map(([x, y, z]) => [1, z, x, -3, y]),
        },
        face: { ...face, properties: ['list ushort uint vertex_index'] },
      },
    ],
    [
      'other elements and lists',
      {
        camera: { properties: ['float a', 'list uchar double b'], rows: [[1, [2, 3]]] },
        vertex,
        face: widened(face, ['list uchar short near', 'float quality'], () => [[1, 2], 0.5]),
        edge: { properties: ['int vertex1', 'int vertex2'], rows: [[0, 1]] },
      },
    ],
    [
      'strips',
      {
        vertex,
        tristrips: {
          properties: ['list int int vertex_indices'],
          rows: [[[0, 2, 1, 3, 5, 7, 4, 6, 0, 2, -1, 0, 1, 4, 5, -1, 2, 6, 3, 7]]],
        },
      },
    ],
  ])('a box of %s is clean', async (_, elements) => {
    expect(await sim.loadMesh(writePly(elements, format))).toMatchObject(CLEAN);
  });

  test.each([
    ['uchar', [255, 0, 51]],
    ['ushort', [65535, 0, 13107]],
    ['float', [1, 0, 0.2]],
  ])('vertex colours of %s are kept', async (type, color) => {
    const file = writePly({ vertex: widened(vertex, rgb(type), () => color), face }, format);
    expect((await looksOf(file)).colors).toEqual(['ff0033']);
  });

  test('face colours are kept', async () => {
    const painted = widened(face, rgb('uchar'), (_, i) => (i < 6 ? [255, 0, 0] : [0, 0, 255]));
    const file = writePly({ vertex, face: painted }, format);
    expect((await looksOf(file)).colors).toEqual(['0000ff', 'ff0000']);
    expect(await sim.loadMesh(file)).toMatchObject({ volume: 6, triangles: 12 });
  });

  test('a file that is cut short is refused as one', async () => {
    const error = await errorOf(() => sim.loadMesh(toPly(box(), format).subarray(0, -30)));
    expect(error.message).toMatch(/truncated/);
  });

  test('a point cloud is refused as one', async () => {
    const error = await errorOf(() => sim.loadMesh(writePly({ vertex }, format)));
    expect(error).toMatchObject({
      code: 'nothing-to-float',
      message: expect.stringMatching(/point/),
    });
  });
});

test.each([
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['a byte order mark', `\ufeff${TEXT}`],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['empty lines and tabs', TEXT.replaceAll('\n', ' \n\n').replaceAll(' ', '\t')],
  ['no last line end', TEXT.trimEnd()],
  ['sized type names', TEXT.replaceAll('float', 'float32').replace('uchar int', 'uint8 int32')],
])('text with %s is clean', async (_, file) => {
  expect(await sim.loadMesh(file)).toMatchObject(CLEAN);
});

test("a scan's texture comes from the file that came along", async () => {
  const mapped = widened(face, ['list uchar float texcoord'], () => [[0, 0, 1, 0, 0, 1]]);
  const file = writePly({ vertex, face: mapped }, 'ascii', ['comment TextureFile my scan.png']);
  const { runs } = await looksOf(file, { 'my scan.png': GREEN_PNG });
  expect(runs.map(({ image }) => hex(image))).toEqual([hex(GREEN_PNG)]);
});

test.each([
  ['an index past the vertices', TEXT.replace('3 0 2 3', '3 0 2 8'), /^Line 18: .*index 8/],
  ['a count past the limit', TEXT.replace('face 12', 'face 4000000000'), /limit|truncated/],
  ['no z', TEXT.replace('float z', 'float w'), /x, y and z/],
  ['an unknown type', TEXT.replace('float z', 'quad z'), /^Line 6: /],
])('%s is refused with its cause', async (_, file, message) => {
  expect((await errorOf(() => sim.loadMesh(file))).message).toMatch(message);
});

test('a colour that is not a number costs a mesh only that colour', async () => {
  const ply = writePly({ vertex: widened(vertex, rgb('float'), () => ['nan', 0, 0]), face });
  for (const file of [ply, toObj(box()).replace(/^v .*/gm, '$& nan nan -nan')])
    expect(await sim.loadMesh(file)).toMatchObject(CLEAN);
});
