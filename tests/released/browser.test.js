import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { useBrowser, whenReady } from '../browser/helpers.js';
import { withoutMemory } from './expect.cjs';
import { RELEASE, provideReader, readReleased } from './release.js';

const session = useBrowser();
const small = { viewport: { width: 560, height: 200 }, deviceScaleFactor: 0.5 };
const stored = (release, name) =>
  JSON.parse(readReleased(`${release}/stored/${name}.plimsoll.json`));

/** The page's scene, once it has as many bodies as `expected`, has all of that scene's fields. */
async function expectScene(page, expected) {
  await page.waitForFunction(
    (count) => document.querySelector('plimsoll-sea').sim?.bodies.length === count,
    expected.bodies.length,
  );
  await whenReady(page);
  const roughly = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 6) : value);
  const compact = 'meshes' in expected;
  const scene = await page.evaluate(
    (options) => ({
      ...window.figure.scene,
      ...(options.compact && window.figure.sim.toJSON(options)),
    }),
    { compact },
  );
  expect(scene).toMatchObject(JSON.parse(JSON.stringify(withoutMemory(expected)), roughly));
  expect(scene.bodies.filter(({ memory }) => memory).length).toBeGreaterThanOrEqual(
    expected.bodies.filter(({ memory }) => memory).length,
  );
}

/** Runs in a page. */
async function restoreDatabase({ name, version, stores }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [storeName, records] of Object.entries(stores)) {
      const store = request.result.createObjectStore(storeName);
      for (const [key, value] of Object.entries(records)) store.put(value, key);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
}

test('every released address is still served', async () => {
  const addresses = readReleased('6b04c70/addresses.txt').trim().split('\n');
  const statuses = {};
  for (const address of addresses) {
    const response = await fetch(new URL(address, session.url));
    statuses[address] = (await response.text()) && response.status;
  }
  expect(statuses).toEqual(Object.fromEntries(addresses.map((address) => [address, 200])));
});

test.each(['classic', 'module'])('the released page works with a %s script', async (kind) => {
  const files = readdirSync(join(RELEASE, 'page'));
  const pages = Object.fromEntries(
    files.map((name) => [`/page/${name}`, readFileSync(join(RELEASE, 'page', name))]),
  );
  const url = `${await session.serve({ pages })}page/${kind}.html`;
  const page = await session.open(url, { ...small, before: provideReader });
  expect(await page.evaluate(() => window.checked)).toEqual([]);
});

test.each([
  ['05f497d', 'gerstner', 'calm'],
  ['6b04c70', 'lines', 'compact'],
])(
  'a link from %s opens whole in the playground and in a frame, and so does a scene file',
  async (release, linked, dropped) => {
    const link = readReleased(`${release}/stored/${linked}-link.txt`).trim();
    const { hash } = new URL(link, session.url);
    const page = await session.playground({ ...small, unfolded: false }, hash);
    await expectScene(page, stored(release, linked));

    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'scene.plimsoll.json'));
        return transfer;
      },
      readReleased(`${release}/stored/${dropped}.plimsoll.json`),
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await expectScene(page, stored(release, dropped));

    await page.goto(`${session.url}embed.html${hash}`);
    await expectScene(page, stored(release, linked));
  },
);

test('the code of an embed and of an iframe each open whole', async () => {
  const pasted = (name) =>
    readReleased(`6b04c70/stored/${name}.html`).replaceAll('https://example.com/', session.url);
  const pages = { '/tag.html': pasted('compact-embed'), '/frame.html': pasted('tank-iframe') };
  const url = await session.serve({ pages });
  const page = await session.open(`${url}tag.html`, small);
  await expectScene(page, stored('6b04c70', 'compact'));
  await page.goto(`${url}frame.html`);
  await page.frameLocator('iframe').getByText('Find the volume.').waitFor();
  await expectScene(page.frames()[1], stored('6b04c70', 'tank'));
});

/** Opens the playground on a release's database, and gives its scenes, the newest first. */
async function openKeptWork(release) {
  const text = readReleased(`${release}/stored/kept-work.json`);
  const dump = () => JSON.parse(text, (_, value) => (value === '(undefined)' ? undefined : value));
  const { stores } = dump();
  const entries = Object.values(stores.scenes).sort((a, b) => b.saved - a.saved);
  for (const { id, scene } of entries)
    scene.bodies.forEach(({ mesh }, i) => Object.assign(mesh, stores.files[id][i]));

  const url = await session.serve({ pages: { '/blank.html': '<!doctype html>' } });
  const page = await session.open(`${url}blank.html`, small);
  await page.evaluate(restoreDatabase, dump());
  await page.goto(url);
  return [page, ...entries];
}
const press = (page, hasText) => page.locator('button', { hasText }).dispatchEvent('click');

test('work kept by 05f497d opens whole, both the last scene and an earlier one', async () => {
  const [page, last, earlier] = await openKeptWork('05f497d');
  await expectScene(page, last.scene);
  await press(page, /Buoy and crate/);
  await expectScene(page, earlier.scene);
});

test('work kept by 6b04c70 opens whole, with what it had set aside', async () => {
  const [page, last, earlier] = await openKeptWork('6b04c70');
  await expectScene(page, last.scene);
  await page.getByLabel('A tank, with walls').dispatchEvent('click');
  expect(await page.evaluate(() => window.figure.scene.sea)).toEqual({ preset: 'slight' });
  await press(page, /Buoy and punt/);
  await expectScene(page, earlier.scene);
  await page.getByText('What are its units?').waitFor();
});
