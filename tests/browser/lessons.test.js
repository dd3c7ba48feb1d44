import { readdirSync } from 'node:fs';
import { figures, axeFindings, hashOf, useBrowser, whenReady } from './helpers.js';

const session = useBrowser();

const PAGES = readdirSync(new URL('../../web/app/lessons', import.meta.url)).filter((name) =>
  name.endsWith('.html'),
);
const PHONE = { viewport: { width: 360, height: 500 }, deviceScaleFactor: 0.5 };
const open = (name, options) =>
  session.open(`${session.url}lessons/${name}`, { ...PHONE, ...options });

async function show(page, id) {
  await page.locator(`#${id} plimsoll-sea`).evaluate(async (figure) => {
    await customElements.whenDefined('plimsoll-sea');
    figure.scrollIntoView();
    await (window.figure = figure).ready;
  });
  return page.locator(`figure#${id}`);
}

test.each(PAGES)('%s is accessible and fits a phone', async (name) => {
  const page = await open(name, { colorScheme: PAGES.indexOf(name) % 2 ? 'dark' : 'light' });
  if (!['index.html', 'notes.html'].includes(name)) {
    expect(await figures(page)).toBeGreaterThan(1);
    const notes = await (await fetch(`${session.url}lessons/notes.html`)).text();
    const meta = (key) => page.locator(`meta[name=${key}]`).getAttribute('content');
    for (const text of [
      await meta('description'),
      `${await meta('level')}; ${await meta('minutes')} minutes`,
    ])
      expect(notes.replace(/\s+/g, ' ')).toContain(text);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeFindings(page)).toEqual([]);
});

test.each(['embed.html', 'lab.html'])(
  '%s is accessible, with a scene and without',
  async (name) => {
    const scene = { bodies: [{ mesh: { box: [2, 1, 1] } }], view: { controls: ['plot', 'probe'] } };
    const page = await session.open(session.url + name + hashOf(scene), PHONE);
    await whenReady(page);
    await page.getByText('Waiting for waves').waitFor();
    expect(await axeFindings(page)).toEqual([]);
    const empty = await session.open(session.url + name, PHONE);
    await empty.getByText('holds no scene').waitFor();
    expect(await axeFindings(empty)).toEqual([]);
  },
);

test('"Open in playground" and "Copy embed" each reproduce a figure as the reader left it', async () => {
  const page = await open('archimedes.html', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const figure = await show(page, 'pressure');
  await figure.getByRole('slider').press('End');
  expect(await figure.locator('.live output').allTextContents()).toEqual([
    '19.62 kPa',
    '29.43 kPa',
    '9,810 N',
    '9,810 N',
  ]);
  const [scene, alt] = await page.evaluate(`[figure.scene, figure.getAttribute('alt')]`);

  await figure.getByRole('button', { name: 'Copy embed' }).click();
  await figure.getByText('Copied.').waitFor();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  const [playground] = await Promise.all([
    page.waitForEvent('popup'),
    figure.getByRole('button', { name: 'Open in playground' }).click(),
  ]);
  await playground.waitForFunction(
    () => document.querySelector('plimsoll-sea')?.sim?.bodies[0]?.name === 'Cube',
  );
  await whenReady(playground);
  expect(await playground.evaluate('figure.scene')).toMatchObject(scene);
  await page.context().close();

  const url = await session.serve({ pages: { '/mine.html': `<!doctype html>${snippet}` } });
  const mine = await session.open(`${url}mine.html`, PHONE);
  await whenReady(mine);
  expect(await mine.evaluate('figure.scene')).toEqual(scene);
  expect(await mine.evaluate(`figure.getAttribute('alt')`)).toBe(alt);
});

test('an outline is drawn by keyboard or pointer, and one that crosses itself is refused', async () => {
  const page = await open('which-way-up.html');
  const figure = await show(page, 'drawn');
  const pad = page.locator('#pad');
  async function float(words) {
    await figure.getByRole('button', { name: 'Float it' }).press('Enter');
    await figure.getByText(words).waitFor();
    return page.evaluate(() => {
      window.figure.paused = true;
      return window.figure.sim.bodies.map(({ mesh }) => mesh.volume);
    });
  }
  await pad.focus();
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowUp', 'Enter'])
    await page.keyboard.press(key);
  expect(await float('Launched.')).toEqual([expect.closeTo(5 * 0.01, 6)]);

  await figure.getByRole('button', { name: 'Clear' }).click();
  const { width } = await pad.boundingBox();
  for (const [x, y] of [
    [2, 2],
    [12, 2],
    [12, 12],
    [8, 1],
  ])
    await pad.click({ position: { x: (x * width) / 24, y: (y * width) / 24 } });
  expect(await float('crosses itself')).toEqual([expect.closeTo(5 * 0.01, 6)]);
  await figure.getByRole('button', { name: 'Undo' }).click();
  expect(await float('Launched.')).toEqual([expect.closeTo(5 * 0.5, 6)]);
});
