import { box, holedBox, openBox, toObj, without } from '../meshes.js';
import { frames, shareOfColor, useBrowser, whenReady } from './helpers.js';

const session = useBrowser();

/** Looks down into a 4 by 2 m hull, whose floor fills the picture and lies under the sea's level. */
async function lookInto(mesh, body) {
  const scene = {
    sea: { preset: 'calm' },
    bodies: [{ mesh: { url: 'hull.obj' }, material: 'pla', ...body }],
    view: { camera: { target: [0, 0, 0], distance: 1.5, elevation: 80 }, controls: [], opacity: 1 },
  };
  const html = `<!doctype html><script src="dist/plimsoll.js"></script>
    <plimsoll-sea style="width: 160px; height: 160px" scene='${JSON.stringify(scene)}'></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html, '/hull.obj': toObj(mesh) } });
  const page = await session.open(`${url}a.html`);
  await whenReady(page);
  await frames(page);
  return page;
}

/** The share of the picture that is the hull's own red, and not dimmed by water. */
const dryShare = (page) => shareOfColor(page, [215, 100, 75], 45);

test.each([
  ['an open box', openBox(4, 1, 2, 0.05)],
  ['a deckless sheet', without(box([4, 1, 2]), 3)],
])('no sea is drawn inside %s', async (_, mesh) => {
  expect(await dryShare(await lookInto(mesh, { position: [0, 0, 0] }))).toBeGreaterThan(0.95);
});

test('a box that has been pushed under is full of sea', async () => {
  const page = await lookInto(openBox(4, 1, 2, 0.05), { position: [0, -1, 0] });
  expect(await dryShare(page)).toBeLessThan(0.01);
});

test('water from a leak covers the floor', async () => {
  const page = await lookInto(holedBox(4, 1, 2, 0.05, 0.2), { position: [0, 0, 0] });
  expect(await dryShare(page)).toBeGreaterThan(0.9);
  await page.evaluate(() => window.figure.sim.advance(30));
  await frames(page);
  expect(await dryShare(page)).toBeLessThan(0.1);
});
