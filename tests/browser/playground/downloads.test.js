import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CASES, GREEN_PNG, caseFile } from '../../files/cases.js';
import { toPackedGlb } from '../../files/gltf.js';
import { toZip } from '../../files/zip.js';
import { box, toObj, torus } from '../../meshes.js';
import { useFolder } from '../../programs.js';
import { file, frames, reload, shareOfColor, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();
const folder = useFolder();
const GREEN = [30, 170, 40];
const PAINTED = {
  'source/boat.obj': `mtllib boat.mtl\nusemtl m\n${toObj(box())}`,
  'source/boat.mtl': 'newmtl m\nmap_Kd skin.png\n',
  'textures/skin.png': GREEN_PNG,
};
const small = { viewport: { width: 560, height: 200 } };

async function emptyPlayground(options) {
  const page = await session.playground(options);
  await page.evaluate(() => Object.assign(window.figure, { scene: {} }).ready);
  return page;
}

const volumes = (page) =>
  page.evaluate(() => window.figure.sim.bodies.map(({ mesh }) => mesh.volume));
const holding = (page, count) =>
  page.waitForFunction((wanted) => window.figure.sim?.bodies.length === wanted, count);

async function expectGreen(page) {
  await holding(page, 1);
  await page.evaluate(() => window.figure.sim.advance(3));
  while ((await shareOfColor(page, GREEN, 60)) < 0.004) await frames(page);
}

test('every case floats or is refused, and then survives a reload and going offline', async () => {
  const page = await emptyPlayground(small);
  const expected = [];
  for (const { file: name, volume, refusalNames } of CASES) {
    await page.setInputFiles('input[type=file]', file(name, caseFile(name)));
    if (volume)
      await holding(page, expected.push(expect.closeTo(volume, -Math.log10(0.004 * volume))));
    else await page.getByRole('alert').getByText(refusalNames).waitFor();
  }
  expect(await volumes(page)).toEqual(expected);

  await reload(page);
  expect(await volumes(page)).toEqual(expected);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save offline page' }).dispatchEvent('click');
  await (await saving).saveAs(join(folder, 'offline.html'));
  const url = pathToFileURL(join(folder, 'offline.html')).href;
  const offline = await session.open(url, { ...small, offline: true });
  await whenReady(offline);
  expect(await volumes(offline)).toEqual(expected);
});

test('the page asks which of the models in an archive should float', async () => {
  const page = await emptyPlayground(small);
  const kit = toZip({ 'hull.obj': toObj(box()), '<b>lid</b>.ply': caseFile('text.ply') });
  await page.setInputFiles('input[type=file]', file('kit.zip', kit));
  await page.getByLabel('kit.zip holds 2 models').selectOption('<b>lid</b>.ply');
  await page.getByRole('button', { name: 'Float it' }).dispatchEvent('click');
  await holding(page, 1);
  expect(await volumes(page)).toEqual([1]);
});

test('a dropped folder floats its model, with its texture', async () => {
  for (const [path, content] of Object.entries(PAINTED)) {
    mkdirSync(dirname(join(folder, 'boat', path)), { recursive: true });
    writeFileSync(join(folder, 'boat', path), content);
  }
  const page = await emptyPlayground({ draws: 'when asked' });
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, 'boat')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 99, y: 99, data });
  await expectGreen(page);
  expect(await volumes(page)).toEqual([6]);
});

describe("a figure, under a policy that adds only 'wasm-unsafe-eval'", () => {
  async function host(attributes, files, script = '') {
    const html = `<!doctype html><script defer src="${script}dist/plimsoll.js"></script>
      <plimsoll-sea sea="calm" ${attributes}></plimsoll-sea>`;
    const pages = Object.entries({ ...files, 'a.html': html }).map(([path, page]) => [
      `/${path}`,
      page,
    ]);
    const policy = `default-src 'self'; script-src 'self' ${script} 'wasm-unsafe-eval'; worker-src 'self' blob:`;
    const url = await session.serve({
      pages: Object.fromEntries(pages),
      headers: { 'content-security-policy': policy },
    });
    const page = await session.open('about:blank', {
      viewport: { width: 320, height: 240 },
      draws: 'when asked',
    });
    const asked = [];
    page.context().on('request', (request) => asked.push(request.url().split('/').pop()));
    const workers = [];
    page.on('worker', (worker) => workers.push(worker));
    await page.goto(`${url}a.html`);
    await whenReady(page);
    return { page, workers, asked: asked.filter((name) => /\.(?!html|ico)/.test(name)).sort() };
  }

  test.each([
    ['an attribute', 'mesh="source/boat.obj" files="source/boat.mtl textures/skin.png"', PAINTED],
    ['a ZIP', 'mesh="a.zip" entry="boat.obj"', { 'a.zip': toZip({ ...PAINTED, 'b.obj': '' }) }],
  ])('takes its colours from %s', async (_, attributes, files) => {
    const { page } = await host(attributes, files);
    await expectGreen(page);
    expect(await volumes(page)).toEqual([6]);
  });

  test.each([
    ['draco', 'its own origin'],
    ['meshopt', 'a second origin'],
  ])('fetches only the %s decoder, in a worker, from %s', async (packing, origin) => {
    const glb = await toPackedGlb(torus(2, 0.7, 20, 20), packing);
    const padded = Buffer.concat([glb, Buffer.alloc(30000)]);
    const script = origin === 'a second origin' ? await session.serve() : '';
    const { asked, workers, page } = await host('mesh="a.glb"', { 'a.glb': padded }, script);
    const parts = ['gltf', 'import', packing].map((name) => `plimsoll-${name}.js`);
    expect(asked).toEqual(['a.glb', ...parts, 'plimsoll.js'].sort());
    // The first unpacks the core.
    expect(workers).toHaveLength(2);
    expect((await volumes(page))[0]).toBeCloseTo(2 * Math.PI ** 2 * 2 * 0.49 * 0.9675, 1);
  });
});
