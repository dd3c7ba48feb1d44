import { readFileSync } from 'node:fs';
import {
  figures,
  frames,
  axeFindings,
  sceneOf,
  shrink,
  type,
  useBrowser,
  whenReady,
} from '../helpers.js';

const session = useBrowser();
const height = (page) => page.evaluate(() => window.figure.sim.sea.significantHeight);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** A tiny figure with no bodies, since software rendering is slow. */
async function figureOf(sea, controls) {
  const html = `<!doctype html><html lang="en"><title>Sea</title><script defer src="dist/plimsoll.js"></script>
    <style>plimsoll-sea::part(stage) { width: 96px }</style>
    <plimsoll-sea controls="${controls}" scene='${JSON.stringify({ sea })}'></plimsoll-sea>`;
  const page = await session.open(`${await session.serve({ pages: { '/a.html': html } })}a.html`);
  await figures(page);
  await whenReady(page);
  return page;
}

async function playground() {
  const page = await session.playground({ sea: null });
  await shrink(page);
  return page;
}

test.each([
  ['gerstner', { preset: 'gentle' }],
  ['layered', { model: 'layered' }],
  ['spectrum', { model: 'spectrum', windSpeed: 9, fetch: 50000 }],
])('height, wavelength and wind act on a %s sea', async (model, sea) => {
  const page = await figureOf(sea, 'height period wavelength direction wind');
  await type(page, 'Height', 0);
  expect(await height(page)).toBe(0);
  await type(page, 'Height', 0.5);
  expect(await height(page)).toBeCloseTo(0.5, 2);

  // At one steepness, twice the length is twice the height and √2 times the period.
  const read = async (name) => Number(await page.getByRole('spinbutton', { name }).inputValue());
  const period = await read('Period');
  await type(page, 'Wavelength', 2 * (await read('Wavelength')));
  expect(await height(page)).toBeCloseTo(1, 1);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect((await read('Period')) / period).toBeCloseTo(Math.SQRT2, 1);

  await type(page, 'Direction', -70);
  const turned = (await sceneOf(page)).sea;
  expect([turned.model, (turned.waves?.[0] ?? turned).direction]).toEqual([model, -70]);
  await type(page, 'Wind', 14);
  expect((await sceneOf(page)).sea).toMatchObject({ windSpeed: 14, direction: -70 });
});

test('the probe measures a regular wave, and saves its record and spectrum', async () => {
  const [wavelength, amplitude] = [39, 0.1];
  const period = Math.sqrt((2 * Math.PI * wavelength) / 9.81);
  const page = await figureOf({ waves: [{ wavelength, amplitude }] }, 'probe');
  await press(page, 'Run 50 waves');
  const facts = await page.getByText(/from (4[89]|50) waves/).innerText();
  const [hs, tz] = facts.match(/[\d.]+/g).map(Number);
  expect(hs / (2 * Math.SQRT2 * amplitude)).toBeCloseTo(1, 1.7);
  expect(tz / period).toBeCloseTo(1, 2);

  async function saved(index) {
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save CSV' }).nth(index).click();
    const rows = readFileSync(await (await download).path(), 'utf8')
      .trim()
      .split('\r\n');
    return rows.slice(1).map((row) => row.split(',').map(Number));
  }
  expect(await page.evaluate(() => window.figure.sim.time)).toBe(0);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 40; frame++) {
      window.figure.sim.advance(0.5);
      window.figure.view = {};
    }
  });
  const [time, last] = (await saved(0)).at(-1);
  expect([time, last]).toEqual(
    await page.evaluate(() => [window.figure.sim.time, window.figure.sim.sea.height(0, 0)]),
  );
  // The area under a spectrum is the variance, a² / 2.
  const spectrum = await saved(1);
  const area = spectrum.reduce((sum, [, density]) => sum + density * spectrum[1][0], 0);
  expect(area / (amplitude ** 2 / 2)).toBeCloseTo(1, 1);
  const [peak] = spectrum.reduce((a, b) => (b[1] > a[1] ? b : a));
  expect(Math.abs(peak - 1 / period)).toBeLessThan(spectrum[1][0]);

  await type(page, 'Probe x', 5);
  await page.getByText('Waiting for waves').waitFor();
  expect((await sceneOf(page)).view.probe).toEqual([5, 0]);

  await type(page, 'Probe x', 0);
  await page.getByText(facts).waitFor();
  await page.evaluate((then) => window.figure.seek(then), time / 2);
  expect((await saved(0)).at(-1)[0]).toBeCloseTo(time / 2, 9);
});

test('a new preset or model takes over with no jump in the surface', async () => {
  const page = await playground();
  await page.getByText('Wave model').click();
  const jumps = await page.evaluate(() => {
    const { figure } = window;
    const chip = [...document.querySelectorAll('button')].find((b) => b.textContent === 'Rough');
    const menu = [...document.querySelectorAll('select')].find((s) => s.value === 'spectrum');
    const choose = (value) => Object.assign(menu, { value }).dispatchEvent(new Event('change'));
    const acts = [() => chip.click(), () => choose('layered'), () => choose('gerstner')];
    figure.paused = false;
    const found = acts.map((act) => {
      const before = figure.sim.sea.height(3, 2);
      act();
      const jump = Math.abs(figure.sim.sea.height(3, 2) - before);
      figure.sim.advance(2.1);
      return [figure.scene.sea.preset ?? figure.scene.sea.model, jump < 1e-3];
    });
    figure.paused = true;
    return found;
  });
  expect(jumps).toEqual([
    ['rough', true],
    ['layered', true],
    ['gerstner', true],
  ]);
});

test('the playground sets fields, a bake, a beach and a storm', async () => {
  const page = await playground();
  await page.getByText('Wave model').click();
  await page.getByLabel('Set by').selectOption('wind');
  await type(page, 'Waves fetch', 20000);
  await page.getByText('Bake to a loop').click();
  await page.getByLabel('Bake the sea').check();
  await type(page, /^Loop/, 20);
  expect((await sceneOf(page)).sea).toMatchObject({ fetch: 20000, bake: { loop: 20 } });

  await page.getByLabel('A beach', { exact: true }).check();
  await type(page, 'Slope', 5);
  await type(page, 'Shore at x', 100);
  const { water, sea } = await sceneOf(page);
  expect([water.depth, sea.bake]).toEqual([
    [
      [-700, 40],
      [180, -4],
    ],
    undefined,
  ]);

  await press(page, 'Start a storm');
  await type(page, 'Peak wind', 30);
  await type(page, 'Duration', 120);
  const { storm } = (await sceneOf(page)).sea;
  expect([storm.at(-1)[0], Math.max(...storm.map(([, wind]) => wind))]).toEqual([120, 30]);
  expect(await axeFindings(page)).toEqual([]);
  await press(page, 'End the storm');
  expect((await sceneOf(page)).sea).toEqual(sea);
});

test('a fluid brings its viscosity, and a viscosity of your own is no named fluid', async () => {
  const page = await figureOf({}, 'fluid viscosity');
  const [menu, box] = [
    page.getByLabel('Fluid'),
    page.getByRole('spinbutton', { name: 'Viscosity' }),
  ];
  const shown = async () => [await menu.inputValue(), await box.inputValue()];
  expect(await shown()).toEqual(['1025', '0.00107']);

  await menu.selectOption('1261');
  await frames(page);
  expect((await sceneOf(page)).water).toMatchObject({ density: 1261, viscosity: 1.49 });
  expect(await shown()).toEqual(['1261', '1.49']);

  await type(page, 'Viscosity', 0.2);
  await frames(page);
  expect((await sceneOf(page)).water).toMatchObject({ density: 1261, viscosity: 0.2 });
  expect(await shown()).toEqual(['', '0.2']);
});

test('the page states the sea that is there, through a blend, another model and shallow water', async () => {
  const page = await playground();
  const stated = () => page.locator('.sea-state input').getAttribute('aria-valuetext');
  const settle = () => page.evaluate(() => window.figure.sim.advance(2.1));
  await page.evaluate(() => window.figure.sim.bodies.forEach((body) => body.remove()));
  await press(page, 'Rough');
  await page.evaluate(() => {
    window.figure.paused = false;
    [...document.querySelectorAll('button')].find((b) => b.textContent === 'Smooth').click();
    window.figure.paused = true;
  });
  expect(await stated()).toMatch(/ (0\.3 m|300 mm) /);
  await settle();
  await page.getByRole('checkbox', { name: 'Put a probe in the water' }).check();
  await press(page, 'Run 50 waves');
  await page.getByText(/^Hs 0\.(29\d?|3|30\d|31) m, .* from \d\d waves/).waitFor();

  await press(page, 'Pond');
  await page.getByText('Wave model').click();
  const choose = (model) => page.getByRole('combobox', { name: 'Model' }).selectOption(model);
  for (const model of ['layered', 'gerstner']) {
    await choose(model);
    expect(await height(page)).toBeCloseTo(0.05, 3);
  }
  await page.getByText('Edit each wave').click();
  await page.getByRole('button', { name: 'Remove wave 2', exact: true }).click();
  const lengths = async () => (await sceneOf(page)).sea.waves.map(({ wavelength }) => wavelength);
  const edited = await lengths();
  await choose('fft');
  await choose('gerstner');
  expect(await lengths()).toEqual(edited);

  await press(page, 'Moderate');
  await choose('fft');
  await type(page, /^Depth, m/, 2);
  await page.getByText('Here the waves reach only 1.2 m').waitFor();
  expect(await stated()).toMatch(/ 1\.2 m /);
});

test('a drag turns no camera that is not seen, and a recording keeps its Cancel', async () => {
  const page = await session.playground();
  await press(page, 'Side-on');
  await frames(page);
  await page.mouse.move(30, 120);
  await page.mouse.down();
  await page.mouse.move(90, 20, { steps: 3 });
  await page.mouse.up();
  expect((await sceneOf(page)).view.camera).toBeUndefined();

  await page.getByRole('combobox', { name: 'Clip length' }).selectOption('60');
  await page.getByRole('button', { name: /^(Save|Record).* (clip|video)/i }).click();
  await page.locator('.time button').first().click();
  await page.getByText(/^Undid/).waitFor();
  await press(page, 'Cancel');
  await page.locator('#notices progress').waitFor({ state: 'detached' });
});
