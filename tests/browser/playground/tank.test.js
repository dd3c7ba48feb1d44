import { axeFindings, sceneOf, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();
const sea = (page) => page.evaluate('[figure.sim.sea.level, figure.sim.sea.spilled]');

test('a tank gathers the bodies, spills, survives a reload, and gives the waves back', async () => {
  const page = await session.playground();
  const before = await sceneOf(page);
  await page.getByLabel('A tank, with walls').check();
  const { tank } = (await sceneOf(page)).water;
  await page.evaluate(() => window.figure.sim.advance(40));
  const displaced = await page.evaluate(() =>
    window.figure.sim.bodies.reduce((sum, body) => sum + body.displacedVolume, 0),
  );
  expect((await sea(page))[0]).toBeCloseTo(displaced / (tank.length * tank.width), 4);
  expect(await page.locator('.sea-state input').isDisabled()).toBe(true);

  await page.getByRole('spinbutton', { name: 'Tank length' }).fill('0.5');
  await page.keyboard.press('Enter');
  await page.getByText(/The tank is too small for "Boat"/).waitFor();
  await page.getByLabel('Spills over a rim').check();
  await page.evaluate(() => window.figure.sim.advance(40));
  await page.getByRole('button', { name: 'Step one tick' }).click();
  const [level, spilled] = await sea(page);
  expect(level).toBeLessThanOrEqual(0);
  // The change empties the jug of what the bodies had pushed out.
  const { tare } = (await sceneOf(page)).water.tank;
  expect(tare + spilled + level * tank.length * tank.width).toBeCloseTo(displaced, 1);
  await page.getByLabel('Read-out').check();
  await page.locator('.readout').getByText('Spilled').waitFor();
  expect(await axeFindings(page)).toEqual([]);

  await page.waitForTimeout(1500);
  await page.reload();
  await whenReady(page);
  expect((await sea(page))[1]).toBeCloseTo(spilled, 6);
  await page.getByLabel('A tank, with walls').uncheck();
  const after = await sceneOf(page);
  expect([after.water, after.sea]).toEqual([before.water, before.sea]);
});

test('a tank grows to give each new body clear water', async () => {
  const page = await session.playground({ unfolded: false });
  await page.evaluate(() => {
    const bodies = [{ mesh: { box: [2, 1, 1.5] } }];
    const scene = { water: { depth: 2, tank: { length: 3, width: 3 } }, bodies };
    return Object.assign(window.figure, { scene }).ready;
  });
  for (let i = 0; i < 2; i++) await page.getByLabel('Add a block', { exact: true }).click();
  await page.waitForFunction(() => window.figure.sim.bodies.length === 3);
  const { bodies, water } = await sceneOf(page);
  expect(water.tank.length).toBeGreaterThan(6);
  for (const { position } of bodies) expect(position[1]).toBeLessThan(2);
});
