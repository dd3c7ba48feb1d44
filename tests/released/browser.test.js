import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { useBrowser, whenReady } from '../browser/helpers.js';
import { RELEASE, readReleased } from './release.js';

const session = useBrowser();
const small = { viewport: { width: 560, height: 200 }, deviceScaleFactor: 0.5 };
const stored = (name) => JSON.parse(readReleased(`stored/${name}`));

/** The page's scene, once it has as many bodies as `expected`, has all of that scene's fields. */
async function expectScene(page, expected) {
  await page.waitForFunction(
    (count) => document.querySelector('plimsoll-sea').sim?.bodies.length === count,
    expected.bodies.length,
  );
  await whenReady(page);
  const roughly = (_, value) => (typeof value === 'number' ? expect.closeTo(value, 6) : value);
  const scene = await page.evaluate(() => window.figure.scene);
  expect(scene).toMatchObject(JSON.parse(JSON.stringify(expected), roughly));
}

/** Runs in a page. JSON has no `undefined`, so the dump spells it out. */
async function restoreDatabase(dump) {
  const { name, version, stores } = JSON.parse(dump);
  for (const files of Object.values(stores.files).flat())
    if (files.files === '(undefined)') files.files = undefined;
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

/** Runs in a page. How a control is built is not released, so only the runner knows it. */
function provideReader() {
  window.enterDensity = (density) => {
    const { shadowRoot } = document.querySelector('plimsoll-sea');
    const box = shadowRoot.querySelector('[part~=control] input[type=number]');
    box.value = density;
    box.dispatchEvent(new Event('change', { bubbles: true }));
  };
}

test('every released address is still served', async () => {
  const addresses = readReleased('addresses.txt').trim().split('\n');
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
    files.map((name) => [`/page/${name}`, readReleased(`page/${name}`)]),
  );
  const url = `${await session.serve({ pages })}page/${kind}.html`;
  const page = await session.open(url, { ...small, before: provideReader });
  expect(await page.evaluate(() => window.checked)).toEqual([]);
});

test('a stored link opens whole in the playground and in a frame, and so does a scene file', async () => {
  const link = readReleased('stored/gerstner-link.txt').trim();
  const page = await session.playground({ ...small, unfolded: false }, link);
  await expectScene(page, stored('gerstner.plimsoll.json'));

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'calm.plimsoll.json'));
    return transfer;
  }, readReleased('stored/calm.plimsoll.json'));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expectScene(page, stored('calm.plimsoll.json'));

  await page.goto(`${session.url}embed.html${link}`);
  await expectScene(page, stored('gerstner.plimsoll.json'));
});

test('kept work opens whole, both the last scene and an earlier one', async () => {
  const dump = readReleased('stored/kept-work.json');
  const { stores } = JSON.parse(dump, (_, value) => (value === '(undefined)' ? undefined : value));
  const [last, earlier] = Object.values(stores.scenes).sort((a, b) => b.saved - a.saved);
  for (const { id, scene } of [last, earlier])
    scene.bodies.forEach(({ mesh }, i) => Object.assign(mesh, stores.files[id][i]));

  const url = await session.serve({ pages: { '/blank.html': '<!doctype html>' } });
  const page = await session.open(`${url}blank.html`, { ...small, economy: { quality: 'low' } });
  await page.evaluate(restoreDatabase, dump);
  await page.goto(url);
  await expectScene(page, last.scene);
  await page.locator('button', { hasText: /Buoy and crate/ }).dispatchEvent('click');
  await expectScene(page, earlier.scene);
});
