import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { box, toAsciiStl, toBinaryStl, toGlb, toObj, torus } from '../../meshes.js';
import { PlimsollError, createSim, errorOf } from '../helpers.js';

const dialect = (name) => readFileSync(new URL(`../dialects/${name}`, import.meta.url));
const expected = Object.entries(JSON.parse(dialect('expected.json')));
const OBJ = toObj(box([2, 1, 3], [0.25, 0, 0]));
const STL = toAsciiStl(box());
let sim;
beforeAll(async () => {
  sim = await createSim();
});

test.each(expected.filter(([, { volume }]) => volume))(
  '%s has its volume and area',
  async (name, { volume, area }) => {
    const mesh = await sim.loadMesh(dialect(name));
    expect(mesh.volume).toBeCloseTo(volume, 6);
    expect(mesh.area).toBeCloseTo(area, 6);
  },
);

test.each(expected.filter(([, { error }]) => error))(
  '%s is refused with its cause',
  async (name, { error, line }) => {
    const thrown = await errorOf(() => sim.loadMesh(dialect(name)));
    expect(thrown.message).toContain(error);
    if (line) expect(thrown.line).toBe(line);
  },
);

test.each([
  ['CR CR LF line ends', OBJ.replaceAll('\n', '\r\r\n')],
  ['no-break spaces', OBJ.replaceAll(' ', '\u00a0')],
  ['capitals', OBJ.toUpperCase()],
  ['UTF-16 with no byte order mark', Buffer.from(OBJ, 'utf16le')],
  ['a DOS end-of-file mark', `${OBJ}\x1a`],
  ['padding with zeroes', OBJ + '\0'.repeat(300)],
  ['commas and no spaces', OBJ.replace(/(\d) /g, '$1,')],
  [
    'faces before their vertices',
    OBJ.split('\n')
      .toSorted((a, b) => a.charCodeAt(0) - b.charCodeAt(0) || 0)
      .join('\n')
      .replace(/^/, '# sorted\n'),
  ],
  ['ASCII STL', STL],
  ['ASCII STL in capitals with CRLF', STL.toUpperCase().replaceAll('\n', '\r\n')],
  [
    'ASCII STL on one line',
    toAsciiStl(box()).replaceAll('vertex box', 'box').replaceAll('\n', ' '),
  ],
  ['ASCII STL with no last line end', STL.trimEnd()],
  ['ASCII STL with CR line ends', STL.replaceAll('\n', '\r')],
  [
    'ASCII STL on one line that ends',
    `${STL.replaceAll('vertex box', 'box').replaceAll('\n', ' ')}\n`,
  ],
  ['ASCII STL in UTF-16', Buffer.from(`\ufeff${STL}`, 'utf16le')],
  ['binary STL whose header says solid', toBinaryStl(box())],
  ['binary STL with bytes after it', Buffer.concat([toBinaryStl(box()), Buffer.from('\r\n')])],
  ['binary STL whose header looks like JSON', toBinaryStl(box(), '{"made by": "a slicer"}')],
  ['GLB', toGlb(box())],
])('%s gives the clean result', async (_, source) => {
  expect(await sim.loadMesh(source)).toMatchObject({
    volume: 6,
    area: 22,
    triangles: 12,
    repairs: [],
  });
});

test("a GLB's nodes make one body, with nested and mirroring transforms applied", async () => {
  const mesh = await sim.loadMesh(
    toGlb(box([2, 1, 3]), (json) => {
      json.nodes = [
        { children: [1, 2], translation: [0, 10, 0], rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] },
        { mesh: 0 },
        { mesh: 0, translation: [10, 0, 0], scale: [-2, 1, 1] },
      ];
    }),
  );
  expect(mesh).toMatchObject({ volume: expect.closeTo(18, 9), triangles: 24, repairs: [] });
  expect(mesh.centroid).toEqual([0, 10, -20 / 3].map((value) => expect.closeTo(value, 9)));
});

const lyingStl = toBinaryStl(box());
lyingStl.writeUInt32LE(4e9, 80);

test.each([
  ['an empty file', '', 'nothing-to-float', /empty/],
  [
    'a flat sheet',
    'v 0 0 0\nv 1 0 1\nv 1 1 1\nv 0 1 0\nf 1 2 3 4\n',
    'nothing-to-float',
    /flat sheet.*thickness/,
  ],
  [
    'a PNG',
    Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), Buffer.alloc(200, 3)]),
    'unknown-format',
    /image/,
  ],
  [
    'a saved web page',
    '<!DOCTYPE html>\n<html>v 1 2 3</html>',
    'unknown-format',
    /web page.*Download/,
  ],
  ['an MTL file', '# Blender\nnewmtl a\nKd 1 0 0\n', 'unknown-format', /together with its OBJ/],
  ['prose', 'Dear Sir,\nplease find attached.\n', 'unknown-format', /not a mesh/],
  ['an OBJ cut in a face', OBJ.slice(0, -3), 'malformed-mesh', /^Line 20: .*truncated/],
  ['thousands separators', 'v 1,234.5 2 3\n', 'malformed-mesh', /^Line 1/],
  ['a cut ASCII STL', STL.slice(0, 300), 'malformed-mesh', /truncated/],
  ['a cut binary STL', toBinaryStl(box()).subarray(0, 500), 'malformed-mesh', /truncated/],
  ['an STL header that lies', lyingStl, 'malformed-mesh', /4,000,000,000/],
  ['a cut GLB', toGlb(box()).subarray(0, 600), 'malformed-mesh', /truncated/],
  [
    'a GLB count that lies',
    toGlb(box(), (json) => (json.accessors[0].count = 1e6)),
    'malformed-mesh',
    /more than its data/,
  ],
  [
    'a huge GLB count',
    toGlb(box(), (json) => (json.accessors[1].count = 4e9)),
    'too-large',
    /10,000,000/,
  ],
  [
    'a GLB with a cycle',
    toGlb(box(), (json) => (json.nodes[0].children = [0])),
    'malformed-mesh',
    /tree/,
  ],
  [
    'a GLB that points elsewhere',
    toGlb(box(), (json) => (json.buffers[0].uri = 'http://127.0.0.1:9/a.bin')),
    'malformed-mesh',
    /did not come with it/,
  ],
  [
    'a polygon of a million corners',
    `${OBJ}f${' 1 2 3 4'.repeat(250000)}\n`,
    'too-large',
    /^Line 21: .*65,536/,
  ],
  ['a file over the limit', { size: 2e9, arrayBuffer() {} }, 'too-large', /1000 MB/],
])('%s is refused with its cause', async (_, source, code, message) => {
  const error = await errorOf(() => sim.loadMesh(source));
  expect(error).toBeInstanceOf(PlimsollError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test('a GLB with any field replaced by any value loads, or is refused as a bad mesh', async () => {
  const paths = (value, path = []) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  const property = fc.asyncProperty(
    fc.nat(),
    fc.oneof(fc.integer({ min: -2, max: 40 }), fc.jsonValue({ maxDepth: 1 })),
    async (choice, value) => {
      const bytes = toGlb(box(), (json) => {
        const path = paths(json)[choice % paths(json).length];
        path.slice(0, -1).reduce((parent, key) => parent[key], json)[path.at(-1)] = value;
      });
      const result = await sim.loadMesh(bytes).catch((error) => error);
      expect(result.code ?? 'loaded').toMatch(
        /loaded|malformed-mesh|nothing-to-float|unknown-format|too-large|invalid-value/,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

describe.each([
  ['on this thread', toObj(torus(2, 1, 30, 30))],
  ['in a worker', toObj(torus(2, 1, 250, 250))],
])('an import %s', (_, text) => {
  test('reports progress that rises to 1', async () => {
    const seen = [];
    await sim.loadMesh(text, { onProgress: (fraction) => seen.push(fraction) });
    expect(seen.length).toBeGreaterThan(3);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect(seen.at(-1)).toBe(1);
  });

  test('can be cancelled', async () => {
    const stopper = new AbortController();
    const onProgress = (fraction) => fraction > 0.2 && stopper.abort();
    expect(
      (await errorOf(() => sim.loadMesh(text, { onProgress, signal: stopper.signal }))).name,
    ).toBe('AbortError');
  });

  test('names the line of a fault', async () => {
    const error = await errorOf(() => sim.loadMesh(`${text}v 1 2 x\n`));
    expect(error).toBeInstanceOf(PlimsollError);
    expect(error.line).toBe(text.split('\n').length);
  });
});
