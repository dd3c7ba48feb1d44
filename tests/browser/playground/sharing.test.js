import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { box, toObj } from '../../meshes.js';
import { readReleased } from '../../released/release.js';
import { file, hashOf, sceneOf, shareOfColor, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'plimsoll-sharing-'));
afterAll(() => rmSync(folder, { recursive: true }));

const V1_LINK = readReleased('05f497d/stored/gerstner-link.txt').trim();
const V1_FILE = readReleased('05f497d/stored/gerstner.plimsoll.json');
const V1_NAMES = ['Duck', 'Crate', 'Ball'];

const MARKUP = `</script><img src=x onerror="window.ran=1">'&amp;<!-- é🌊`;
const small = { viewport: { width: 560, height: 200 } };
const press = (page, name) => page.getByRole('button', { name }).dispatchEvent('click');
const holds = (page, names) =>
  page.waitForFunction(
    (wanted) =>
      String(document.querySelector('plimsoll-sea').sim?.bodies.map((body) => body.name)) ===
      wanted,
    String(names),
  );
const whenKept = (page) => page.waitForFunction(() => history.state?.work);

async function copied(page, name) {
  await press(page, name);
  await page.getByText('Copied.').waitFor();
  await press(page, 'OK');
  return page.evaluate(() => navigator.clipboard.readText());
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** A box with a comment that does not compress. */
function heavyObj() {
  let state = 1;
  const noise = Array.from({ length: 30000 }, () => (state = (state * 48271) % 2147483647));
  return `# ${noise.join(' ')}\n${toObj(box([2, 1, 1]))}`;
}

test('a link, both snippets, a scene file and the offline page reopen to the same scene', async () => {
  const given = JSON.parse(V1_FILE);
  given.bodies[1].name = MARKUP;
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await session.playground(
    { ...small, permissions, deviceScaleFactor: 1 },
    hashOf(given),
  );
  await page.evaluate(() => window.figure.sim.advance(1));
  const scene = await sceneOf(page);
  async function expectSame(other) {
    await whenReady(other);
    expect(await sceneOf(other)).toEqual(scene);
    expect(await other.evaluate(() => [window.ran, document.querySelector('[src=x]')])).toEqual([
      undefined,
      null,
    ]);
  }

  await expectSame(await session.open(await copied(page, 'Copy link'), small));

  const pages = {
    '/tag.html': await copied(page, 'Copy embed code'),
    '/frame.html': await copied(page, 'Copy iframe code'),
  };
  const blog = await session.serve({ pages });
  await expectSame(await session.open(`${blog}tag.html`, small));
  const framed = await session.open(`${blog}frame.html`, small);
  await framed.frameLocator('iframe').getByText('Open in Plimsoll').waitFor();
  await expectSame(framed.frames()[1]);

  const opener = await session.playground(small);
  await opener.setInputFiles('input[type=file]', await saved(page, 'Save scene file'));
  await holds(opener, ['Duck', MARKUP, 'Ball']);
  await expectSame(opener);

  const url = pathToFileURL(await saved(page, 'Save offline page')).href;
  const offline = await session.open(url, { ...small, offline: true, draws: 'when asked' });
  await expectSame(offline);
  expect(await offline.title()).toContain(MARKUP);
  expect(await shareOfColor(offline, [40, 90, 120])).toBeGreaterThan(0.2);

  const png = readFileSync(await saved(page, 'Save PNG'));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(20)]).toEqual(['PNG', 200]);
});

test("a tank's iframe suits the page that it is for, whatever the reader's own theme", async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const tank = { view: { staging: 'tank', controls: ['depth'] } };
  const page = await session.playground({ ...small, permissions }, hashOf(tank));
  for (const [theme, colorScheme, ink] of [
    ['light', 'dark', 'rgb(0, 0, 0)'],
    ['dark', 'light', 'rgb(255, 255, 255)'],
  ]) {
    await page.getByLabel('Iframe for').selectOption(theme);
    const pages = { '/a.html': `<body bgcolor="red">${await copied(page, 'Copy iframe code')}` };
    const post = await session.open(`${await session.serve({ pages })}a.html`, {
      ...small,
      colorScheme,
      draws: 'always',
    });
    const label = post.frameLocator('iframe').getByText('Depth');
    expect(await label.evaluate((node) => getComputedStyle(node).color)).toBe(ink);
    await whenReady(post.frames()[1]);
    const corner = (x) => post.screenshot({ clip: { x, y: 10, width: 2, height: 2 } });
    expect(await corner(10)).toEqual(await corner(2));
  }
});

test('a mesh too large for a link survives a reload, a link, starting over and going offline', async () => {
  const page = await session.playground(small);
  await page.setInputFiles('input[type=file]', file('heavy.obj', heavyObj()));
  await whenKept(page);
  const scene = await sceneOf(page);
  const names = ['Boat', 'Buoy', 'heavy.obj'];
  await press(page, 'Copy link');
  await page.getByText(/heavy.* is too large for a link/).waitFor();
  const offline = await session.open(pathToFileURL(await saved(page, 'Save offline page')).href, {
    ...small,
    offline: true,
  });
  await whenReady(offline);
  expect(await sceneOf(offline)).toEqual(scene);

  await page.reload();
  await whenReady(page);
  expect(await sceneOf(page)).toEqual(scene);

  await page.goto(session.url + V1_LINK);
  await page.getByText('Your earlier scene is kept').waitFor();
  await press(page, 'Add a block');
  await whenKept(page);
  await page.reload();
  await holds(page, [...V1_NAMES, 'Block']);

  await press(page, 'Start over');
  await page.getByText('Started over').waitFor();
  await page.reload();
  await holds(page, ['Boat', 'Buoy']);
  await page.getByText('Earlier scenes').click();
  await press(page, /^Boat, Buoy and heavy/);
  await holds(page, names);
  await whenReady(page);
  expect(await sceneOf(page)).toEqual(scene);
});

test('two tabs that edit one scene each keep their own', async () => {
  const first = await session.playground(small);
  await press(first, 'Add a block');
  await whenKept(first);
  const second = await first.context().newPage();
  await second.goto(session.url);
  await holds(second, ['Boat', 'Buoy', 'Block']);
  await press(second, 'Add a ring');
  await whenKept(second);
  const shared = await first.evaluate(() => history.state.work);
  await press(first, 'Add a duck');
  await first.waitForFunction((id) => history.state.work !== id, shared);
  await Promise.all([first.reload(), second.reload()]);
  await holds(first, ['Boat', 'Buoy', 'Block', 'Duck']);
  await holds(second, ['Boat', 'Buoy', 'Block', 'Ring']);
  expect(await second.evaluate(() => history.state.work)).toBe(shared);
});

test('a bad link or file is refused with its reason, fetches nothing and leaves the scene', async () => {
  const page = await session.playground(small, V1_LINK.slice(0, -9));
  await page.getByText('cut short').waitFor();
  const scene = await sceneOf(page);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const many = (count, mesh) => ({ bodies: Array(count).fill({ mesh }) });
  for (const [hash, reason] of [
    ['#s2=abc', 'format 2, from a newer Plimsoll'],
    [hashOf({ version: 2, tide: 1 }), 'version 2, from a newer Plimsoll'],
    [hashOf('{'), 'not valid JSON'],
    [hashOf('"scene.json"'), 'The scene must be an object'],
    [hashOf({ [MARKUP]: 1 }), 'has no field "</script><img'],
    [hashOf(' '.repeat(3e6)), 'more than 2 MB'],
    [`#s1=${'A'.repeat(64001)}`, 'limit of 64,000 characters'],
    [hashOf(many(201, { sphere: 1 })), 'more than 200 bodies'],
    [hashOf(many(1, { url: `${session.url}boat.obj` })), 'is a URL'],
    [hashOf(many(200, { sphere: 1 })), 'more than 100,000 hull triangles'],
  ]) {
    await page.evaluate((next) => (location.hash = next), hash);
    await page.getByRole('alert').filter({ hasText: reason }).waitFor();
  }
  const broken = JSON.stringify(many(1, { data: btoa('v 0 0 0\nf 1 2 9\n') }));
  await page.setInputFiles('input[type=file]', file('broken.json', broken));
  await page.getByText(/Could not open broken\.json.*Line 2/).waitFor();
  await whenReady(page);
  expect(await sceneOf(page)).toEqual(scene);
  expect(requests.filter((url) => !/\/dist\/|\/icon\.svg$/.test(url))).toEqual([]);
});

test('without storage or a clipboard, the page runs and says so', async () => {
  const before = `IDBFactory.prototype.open = () => { throw new Error('Denied.'); };
    delete Navigator.prototype.clipboard;`;
  const page = await session.playground({ ...small, before });
  await press(page, 'Add a block');
  await page.getByText('could not keep your work').waitFor();
  await press(page, 'Copy link');
  await page.getByText('selected for you').waitFor();
  expect(await page.getByLabel('To copy').inputValue()).toContain(`${session.url}#s1=`);
});
