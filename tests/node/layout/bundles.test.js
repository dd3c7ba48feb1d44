import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { PACKAGE, SCRIPT, packFiles } from '../../../scripts/bundle.js';
import { samplePart } from '../../../scripts/samples/parts.js';
import { importMesh } from '../../../web/sim/import/index.js';

const READERS = [
  'web/sim/import/zip/archive.js',
  'web/sim/import/3mf/model.js',
  'web/sim/import/gltf/scene.js',
  'node_modules/meshoptimizer/meshopt_decoder.mjs',
  'node_modules/draco3dgltf/draco_decoder_gltf_nodejs.js',
];

/** One file from each thing that loads on demand. */
const LAZY = [
  'web/sim/import/index.js',
  ...READERS,
  'web/render/bake/baker.js',
  'shaders/bake/flip.frag',
  'web/element/controls/advanced/all.js',
  'web/element/controls/advanced/verdict.js',
];
/** These are parts in themselves, with no file in web/entries. */
const WHOLE_PARTS = ['web/element/clip/encoder.js', 'web/locale/translations/de.js'];

/** For each entry point, the source files whose code arrives with it. */
async function contentsOf(options) {
  const { metafile } = await build({ outdir: 'dist', ...options, write: false, metafile: true });
  const sourcesOf = ({ inputs, imports }) => [
    ...Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
    ...imports
      .filter(({ kind, external }) => kind === 'import-statement' && !external)
      .flatMap(({ path }) => sourcesOf(metafile.outputs[path])),
  ];
  return Object.fromEntries(
    Object.values(metafile.outputs)
      .filter(({ entryPoint }) => entryPoint)
      .map((output) => [output.entryPoint, [...new Set(sourcesOf(output))]]),
  );
}

const wasmIn = (sources) => sources.flatMap((path) => /\w+\.wasm/.exec(path) ?? []);
const lazyIn = (sources) =>
  sources.filter((path) => [...LAZY, ...WHOLE_PARTS].includes(path) || /\.obj/.test(path));

beforeAll(packFiles, 60_000);

test('the script holds the core, and leaves the rest to its parts', async () => {
  const bundles = await contentsOf({ ...SCRIPT, entryPoints: ['web/entries/script/*.js'] });
  const isReader = (path) => READERS.includes(path);
  expect(wasmIn(bundles['web/entries/script/plimsoll.js'])).toEqual(['plimsoll.wasm']);
  expect(lazyIn(bundles['web/entries/script/plimsoll.js'])).toEqual([]);
  expect(Object.values(bundles).flat().filter(isReader)).toEqual([]);
  expect(Object.values(bundles).flat()).toEqual(
    expect.arrayContaining(LAZY.filter((path) => !isReader(path))),
  );
});

test("the package's element leaves each wasm file to one chunk, and the rest to its parts", async () => {
  const bundles = await contentsOf(PACKAGE);
  const everything = Object.values(bundles).flat();
  expect(wasmIn(bundles['web/entries/package/element.js'])).toEqual([]);
  expect(wasmIn(everything).sort()).toEqual([
    'draco_decoder_gltf.wasm',
    'plimsoll.wasm',
    'plimsoll_import.wasm',
  ]);
  expect(lazyIn(bundles['web/sim/import/index.js'])).toEqual(['web/sim/import/index.js']);
  expect(lazyIn(bundles['web/entries/package/element.js'])).toEqual([]);
  expect(everything).toEqual(expect.arrayContaining(LAZY));
});

test.each([
  [
    'web/entries/script/plimsoll.js',
    { ...SCRIPT, entryPoints: ['web/entries/script/plimsoll.js'] },
  ],
  ['web/entries/package/element.js', PACKAGE],
])('%s holds nothing of the report or the command', async (entry, options) => {
  const sources = (await contentsOf(options))[entry];
  expect(
    sources.filter((path) => /^web\/(trials\/report|command)\/(?!on-demand)/.test(path)),
  ).toEqual([]);
});

test("the package's main entry holds nothing from the layers above the sim", async () => {
  const sources = (await contentsOf(PACKAGE))['web/entries/package/index.js'];
  expect(
    sources.filter((path) => !/^(web\/(sim|entries)|node_modules\/@exodus)\//.test(path)),
  ).toEqual([]);
});

test.each([
  ['script', SCRIPT],
  ['package', { ...PACKAGE, format: 'iife', splitting: false, inject: [] }],
])("the %s's core unpacks to the committed module", async (name, options) => {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [`web/sim/loaders/${name}-core.js`],
    globalName: 'loader',
    write: false,
  });
  const { coreWasm } = new Function(`${outputFiles[0].text}; return loader`)();
  expect(readFileSync('web/sim/plimsoll.wasm').equals(await coreWasm())).toBe(true);
});

test('no script that is loaded beside dist/plimsoll.js holds a second core', async () => {
  const entryPoints = ['web/entries/script/plimsoll-*.js', 'web/app/lessons/scripts/*.js'];
  const bundles = await contentsOf({ ...SCRIPT, entryPoints });
  expect(Object.keys(bundles).length).toBeGreaterThan(10);
  expect(wasmIn(Object.values(bundles).flat())).toEqual(['plimsoll_import.wasm']);
});

test.each(['dinghy', 'ring'])(
  'the part for the %s holds what its file imports as',
  async (name) => {
    const { file, arrays, geometry } = new Function(`return ${await samplePart(name)}`)();
    const [data, bytes] = [file, arrays].map(
      (text) => new Uint8Array(inflateSync(Buffer.from(text, 'base64'))),
    );
    const request = { data, files: {}, options: {}, drawn: true };
    expect(geometry(bytes.buffer)).toStrictEqual(await importMesh(request, () => {}));
  },
);
