import { readFileSync } from 'node:fs';
import { axeFindings, sceneOf, shrink, useBrowser } from '../helpers.js';

const session = useBrowser();
const BOX = { mesh: { box: [4, 1, 2] }, name: '<b>Box</b>', density: 400 };

async function openTab(scene) {
  const page = await session.playground({ unfolded: false, viewport: { width: 800, height: 900 } });
  await shrink(page);
  await page.evaluate((given) => Object.assign(window.figure, { scene: given }).ready, scene);
  await page.locator('#more').click();
  await page.getByRole('tab', { name: 'Trials' }).click();
  const tab = page.getByRole('tabpanel');
  const press = (name) => tab.getByRole('button', { name, exact: true }).click();
  async function run(name) {
    await press(name);
    await tab.getByRole('progressbar').waitFor({ state: 'hidden' });
  }
  async function csv() {
    const [download] = await Promise.all([page.waitForEvent('download'), press('Save CSV')]);
    const lines = readFileSync(await download.path(), 'utf8').trim();
    return lines.split('\r\n');
  }
  return { page, tab, press, run, csv };
}

const fetched = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));

test('a trial loads on demand, runs in workers, and plays a point as one edit', async () => {
  const { page, tab, press, run, csv } = await openTab({ bodies: [BOX], view: { units: 'us' } });
  expect((await fetched(page)).join()).not.toContain('trials');
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await run('Resistance');
  // One from a blob unpacks the core.
  expect(workers.find((url) => !url.startsWith('blob:'))).toMatch(
    /dist\/plimsoll-trials-worker\.js$/,
  );
  const lines = await csv();
  expect(lines[0]).toContain('"Speed (ft/s)","Resistance (lbf)"');
  expect(await tab.locator('.point').count()).toBe(lines.length - 1);
  expect(await tab.locator('.legend strong').textContent()).toBe('<b>Box</b>, 7,055 lb');
  expect(await axeFindings(page)).toEqual([]);

  const before = await sceneOf(page);
  await tab.locator('.point').first().focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  const { water, bodies } = await sceneOf(page);
  expect(water.current[0]).toBeCloseTo(-0.3048 * /",([\d.]+)/.exec(lines[2])[1], 3);
  expect(bodies.map(({ name }) => name)).toEqual([BOX.name, `${BOX.name} on trial`]);
  await page.evaluate(() => (window.figure.paused = true));
  await press('End the run');
  const after = await sceneOf(page);
  expect([after.sea, after.water]).toEqual([before.sea, before.water]);
  expect(after.bodies.map(({ fixed }) => Boolean(fixed))).toEqual([false]);
  await page.getByRole('button', { name: 'Undo: End the run' }).click();
  await page.getByRole('button', { name: /^Undo: Watch: Speed/ }).click();
  expect({ ...(await sceneOf(page)), view: null }).toEqual({ ...before, view: null });

  await press('Response');
  await press('Stop the trial');
  await tab.getByRole('progressbar').waitFor({ state: 'hidden' });
  await Promise.all(
    page.workers().map((worker) => new Promise((done) => worker.on('close', done))),
  );
});

test('a second loading is laid over the first, a lab keeps its secret, and a refusal is said', async () => {
  const { page, tab, run, csv } = await openTab({ bodies: [BOX] });
  const load = (density) => page.evaluate((to) => window.figure.selected.set(to), { density });
  await run('Criteria');
  await load(900);
  await run('Criteria');
  expect(await tab.locator('thead th').allTextContents()).toEqual([
    'Criterion',
    '<b>Box</b>, 3,200 kg',
    '<b>Box</b>, 7,200 kg',
  ]);
  const outcomes = await tab.locator('tbody tr').first().locator('strong').allTextContents();
  expect(outcomes).toEqual(['Passes', 'Fails']);

  await page.evaluate(() => (window.figure.view = { lab: { hidden: ['density'] } }));
  await run('Resistance');
  expect([await tab.innerText(), ...(await csv())].join()).not.toMatch(/kg|\(N\)|\(W\)/);
  expect(await tab.getByRole('button', { name: 'Save report' }).count()).toBe(0);

  await load(3000);
  await run('Decay');
  await tab.getByText('This body sinks').waitFor();

  await page.evaluate(() => (window.figure.view = { lab: { hidden: [] } }));
  const [download] = await Promise.all([page.waitForEvent('download'), run('Save report')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('<h1>&#60;b&#62;Box');
});
