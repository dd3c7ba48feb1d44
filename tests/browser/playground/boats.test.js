import { CRAFT } from '../../craft.js';
import { mapPoints, toObj } from '../../meshes.js';
import { file, reload, type, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();
const SLOOP = toObj(CRAFT.sloop.mesh);
const [COS, SIN] = [Math.cos(0.7), Math.sin(0.7)];
const ASKEW = toObj(
  mapPoints(CRAFT.sloop.mesh, ([x, y, z]) => [COS * x - SIN * z, SIN * x + COS * z, -y]),
);
const loadingOf = (page) =>
  page.evaluate(() => {
    const body = window.figure.selected;
    return { kind: body.kind, density: body.density, draft: body.hydrostatics().draft };
  });

test('a dropped yacht is a boat, with a waterline to drag, and one click makes it a solid', async () => {
  const page = await session.playground({ unfolded: false, viewport: { width: 760, height: 800 } });
  await page.setInputFiles('input[type=file]', file('sloop.obj', SLOOP));
  await page
    .getByRole('button', { name: /^Metres: / })
    .first()
    .click();
  const card = page.locator('#verdict');
  await card.getByText(/^Loaded as a boat of/).waitFor();
  await card.getByText(/^Floats upright/).waitFor();
  const { draft } = await loadingOf(page);

  const handle = await card.locator('.profile .sea').boundingBox();
  await page.mouse.move(handle.x + 20, handle.y);
  await page.mouse.down();
  await page.mouse.move(handle.x + 20, handle.y - 5);
  await page.mouse.up();
  expect((await loadingOf(page)).draft).toBeGreaterThan(draft + 0.2);
  await type(page, 'Draft', 2.25);
  await reload(page);
  expect((await loadingOf(page)).draft).toBeCloseTo(2.25, 3);

  await card.getByRole('button', { name: 'Treat as a solid' }).click();
  expect(await loadingOf(page)).toMatchObject({ kind: 'solid', density: 500 });
  await card.getByRole('button', { name: 'Treat as a boat' }).click();
  expect(await loadingOf(page)).toMatchObject({ kind: 'boat', draft });
});

test("a figure's mesh is a boat unless it is given a density or a kind", async () => {
  const html = `<script src="dist/plimsoll.js"></script><plimsoll-sea mesh="a.obj" sea="calm"></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html, '/a.obj': SLOOP, '/b.obj': ASKEW } });
  const page = await session.open(`${url}a.html`);
  await whenReady(page);
  async function given(attributes) {
    await page.evaluate((changes) => Object.assign(window.figure, changes).ready, attributes);
    return loadingOf(page);
  }
  expect((await given({})).kind).toBe('boat');
  expect((await given({ draft: 2.2 })).draft).toBeCloseTo(2.2, 3);
  await given({ draft: null });
  expect(await given({ density: 300 })).toMatchObject({ kind: 'solid', density: 300 });
  expect(await given({ kind: 'boat' })).toMatchObject({ kind: 'boat', density: 300 });
  expect(await given({ kind: 'solid', density: null })).toMatchObject({
    kind: 'solid',
    density: 500,
  });
  // Drawn with Z down, and 40° off its axes.
  const { mass } = await page.evaluate(async () => {
    await Object.assign(window.figure, { kind: 'boat' }).ready;
    return { mass: window.figure.selected.mass };
  });
  await page.evaluate(() => {
    for (const [name, value] of Object.entries({ mesh: 'b.obj', up: '-z', forward: 'auto' }))
      window.figure.setAttribute(name, value);
    return window.figure.ready;
  });
  const turned = await page.evaluate(() => {
    const { mass, mesh } = window.figure.selected;
    return { mass, sides: mesh.bounds[1].map((high, i) => high - mesh.bounds[0][i]) };
  });
  expect(turned.mass / mass).toBeCloseTo(1, 1);
  expect(turned.sides[0]).toBeCloseTo(10, 1);
  expect(turned.sides[2]).toBeCloseTo(3.3, 1);
});
