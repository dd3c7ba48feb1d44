import { readFile } from 'node:fs/promises';
import { box, mapPoints, openBox, toBinaryStl, toObj, without } from '../../meshes.js';
import { file, frames, type, useBrowser } from '../helpers.js';

const session = useBrowser();
const open = (page, scene) =>
  page.evaluate((given) => Object.assign(window.figure, { scene: given }).ready, scene);
const verdict = (page, text) => page.locator('aside .verdict').filter({ hasText: text }).waitFor();

const asFile = (mesh) => ({ data: btoa(toObj(mesh)) });
const LOADED = { mass: 3280, centerOfMass: [0, 0.3, 0] };

test('a millimetre, Z-up print gets a verdict, and the suggested ballast rights it', async () => {
  const page = await session.playground();
  // A narrow, deep hull with a raked bow and stern and flared sides.
  const hull = mapPoints(box([100, 30, 44], [0, 0, 22]), ([x, y, z]) =>
    z > 0 ? [x, y, z] : [0.8 * x, 0.8 * y, z],
  );
  await page.setInputFiles('input[type=file]', file('boat.stl', toBinaryStl(hull)));
  await page.getByRole('button', { name: 'Millimetres: 100 mm long' }).click();
  await page.getByText('The sea is now calm').waitFor();
  await page.getByLabel('3D print').check();
  await type(page, 'Infill', '10');
  await page.getByText(/will not float upright\. [\d.]+ g of ballast/).waitFor();
  await verdict(page, /^Floats (?!upright).*% under water/);
  await page.getByRole('button', { name: 'Add this ballast' }).click();
  await verdict(page, 'Floats upright');
  const { mast, spec } = await page.evaluate(() => {
    const { sim, selected } = window.figure;
    selected.set({ rotation: [0.05, 0, 0, 1] });
    sim.advance(5);
    return { mast: selected.matrix[5] / selected.scale, spec: sim.toJSON().bodies[2] };
  });
  expect(spec).toMatchObject({ scale: 0.001, material: 'pla', print: { infill: 0.1 } });
  expect(mast).toBeGreaterThan(0.98);
});

test('the sea that was calmed for a small body comes back', async () => {
  const page = await session.playground();
  const height = () => page.evaluate(() => window.figure.sim.sea.significantHeight);
  const before = await height();
  await type(page, 'Size', '0.1');
  expect(await height()).toBe(0);
  await page.getByRole('button', { name: 'Bring the waves back' }).click();
  expect(await height()).toBe(before);
});

test("a barge's GZ curve saves as CSV with units", async () => {
  const page = await session.playground();
  await open(page, {
    bodies: [
      { mesh: { box: [10, 3, 4] }, name: '=1+"a"', mass: 61500, centerOfMass: [0, -0.3, 0] },
    ],
  });
  await verdict(page, 'Floats upright, 50% under water');
  await page.getByText('0.439 m').waitFor();
  await page.locator('[aria-busy]').first().waitFor({ state: 'detached' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save CSV' }).click(),
  ]);
  const rows = (await readFile(await download.path(), 'utf8')).trim().split('\r\n');
  expect(rows[0]).toBe('"Heel (°)","Righting arm GZ (m)"');
  const [, gz] = rows.find((row) => row.startsWith('20,')).split(',');
  // The wall-sided formula.
  expect(Number(gz)).toBeCloseTo(0.1702, 3);
});

test('the scale weighs a brick in air and under fresh water', async () => {
  const page = await session.playground();
  await open(page, { bodies: [{ mesh: { box: [0.25, 0.1, 0.2] }, mass: 10 }] });
  await page.getByRole('combobox', { name: 'Fluid', exact: true }).selectOption('1000');
  await page.getByLabel('Hang from a scale').check();
  await type(page, 'Lowered by, mm', '-300');
  await page.getByText('The scale reads 98.1 N').waitFor();
  await type(page, 'Lowered by, mm', '300');
  await page.getByText('The scale reads 49.05 N').waitFor();
});

test('a weight moves with the pointer and with the keys', async () => {
  const page = await session.playground();
  await open(page, {
    bodies: [{ mesh: { box: [4, 2, 3] }, ballast: [{ mass: 100, position: [0, 0, 0] }] }],
    view: { overlays: ['ballast'], camera: { target: [0, 0, 0], distance: 12, azimuth: 90 } },
  });
  // With nothing over the picture, the camera's target is in its middle.
  await page.addStyleTag({ content: '#foot > * { display: none }' });
  await frames(page, 3);
  const place = () => page.evaluate(() => window.figure.scene.bodies[0].ballast[0].position);
  await page.mouse.move(204, 210);
  await page.mouse.down();
  await page.mouse.move(254, 210);
  await page.mouse.up();
  const [x, y] = await place();
  expect(x).toBeGreaterThan(0.5);
  await page.keyboard.press('b');
  await page.keyboard.press('ArrowDown');
  expect((await place())[1]).toBeLessThan(y - 0.05);
  await page.getByLabel('Remove weight 1').click();
  expect(await page.evaluate(() => window.figure.selected.mass)).toBeCloseTo(12000);
});

test('a figure loads its verdict and its plot on demand', async () => {
  const html = `<!doctype html><script defer src="dist/plimsoll.js"></script>
    <plimsoll-sea sea="calm" density="205" overlays="verdict" controls="stability"></plimsoll-sea>`;
  const page = await session.open(`${await session.serve({ pages: { '/a.html': html } })}a.html`);
  await page.locator('.verdict').getByText('Floats upright, 20% under water').waitFor();
  expect(await page.locator('.plot').innerText()).toContain('Now 0°');
});

test('the verdict and the figures count the water aboard, and follow it', async () => {
  const page = await session.playground();
  const mesh = asFile(openBox(4, 1, 2, 0.05));
  await open(page, { bodies: [{ mesh, ...LOADED, floodedVolume: 0.741 }] });
  const figure = (text) => page.locator('.figures').getByText(text, { exact: true }).waitFor();
  await verdict(page, 'With the water aboard, it floats upright');
  await figure('0.566 m');
  await page.evaluate(() => window.figure.selected.set({ floodedVolume: 1.76 }));
  // The draft is (3.2 + 1.76) / 8.
  await figure('0.62 m');
  await page.getByRole('button', { name: 'Bail out' }).click();
  await verdict(page, /^Floats upright/);
  await figure('0.733 m');
  // Its section displaces 0.8 m²: the wall, and a wedge up to the rim, whose tangent is 1 / 1.5.
  await page.locator('.plot').getByText('Floods at 34°, and sinks').waitFor();
});

test('a capped mesh with no freeboard is said to look like the wetted part only', async () => {
  const page = await session.playground();
  const mesh = asFile(without(box([4, 0.4, 2], [0, 0.2, 0]), 3));
  await open(page, { bodies: [{ mesh, ...LOADED }] });
  await verdict(page, /^Floats upright.*only the wetted part/);
  await page.locator('.figures').getByText('0.733 m').waitFor();
  await page.evaluate(() => window.figure.selected.set({ mass: 1640 }));
  await verdict(page, /50% under water$/);
});

test('the hydrostatic table saves as CSV, in the units shown and without what a lab hides', async () => {
  const page = await session.playground();
  async function table(view) {
    const barge = { mesh: { box: [10, 3, 4] }, name: '=1+"a"', centerOfMass: [0, -0.3, 0] };
    await open(page, { bodies: [barge], view });
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Save table as CSV' }).click(),
    ]);
    const lines = (await readFile(await download.path(), 'utf8')).trim().split('\r\n');
    const [headings, ...rows] = lines.map((line) => line.split(','));
    return rows.map((row) =>
      Object.fromEntries(row.map((cell, i) => [JSON.parse(headings[i]), cell])),
    );
  }
  const metric = await table({});
  expect(metric).toHaveLength(15);
  expect(metric[4]).toMatchObject({
    Body: `"'=1+""a"""`,
    'Draft (m)': '1',
    'Displacement (kg)': '41000',
    'Wetted area (m²)': '68',
    'Waterline beam (m)': '4',
    'LCB (m)': '0',
    'GM (m)': (0.5 + 4 ** 2 / 12 - 1.2).toFixed(5),
  });
  expect(metric[14]).toMatchObject({ 'Draft (m)': '3', 'Waterplane area (m²)': '40' });

  const [, foot] = await table({ units: 'us' });
  expect(foot['Draft (ft)']).toBe('1');
  expect(Number(foot['Displacement (lb)'])).toBeCloseTo((1025 * 40 * 0.3048) / 0.45359237, -1);

  const [veiled] = await table({ lab: { hidden: ['water-density'] } });
  expect(veiled['Displaced volume (m³)']).toBe('8');
  expect(Object.keys(veiled).join()).not.toContain('(kg)');
});

test('a body that cannot hold the water that it is given says so', async () => {
  const page = await session.playground();
  await open(page, { bodies: [{ mesh: { box: [4, 1, 2] }, floodedVolume: 1 }] });
  const note = page.getByText('It has no hollow, so it cannot hold the water');
  await note.waitFor();
  await page.locator('.answer').getByRole('button', { name: 'OK' }).click();
  await note.waitFor({ state: 'hidden' });
  await open(page, { bodies: [{ mesh: asFile(without(box(), 3)), floodedVolume: 1 }] });
  await page.getByText('It is not set to be open').waitFor();
});
