import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { file, reload, shrink, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'plimsoll-random-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** SEEDS=1,2,3 tries others. */
const SEEDS = (process.env.SEEDS ?? '1,2').split(',').map(Number);
const TUG = file(
  'tug.stl',
  readFileSync(new URL('../../cases/prints/tug_mm.stl', import.meta.url)),
);
const small = { viewport: { width: 200, height: 120 }, deviceScaleFactor: 0.25 };

/** Runs in a page. Drive sets the sea running, and a busy machine's long frames would run it further. */
function steadyFrames() {
  const request = requestAnimationFrame;
  let [last, frames] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== last) [last, frames] = [now, frames + 1];
      callback((1000 * frames) / 60);
    });
}

/** Runs in the playground. Works its controls, other than those that leave the page or its scene. */
async function useAtRandom({ seed, steps }) {
  let state = seed * 7919;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const nameOf = (node) => node.ariaLabel ?? node.closest('label')?.textContent ?? node.textContent;
  const LEAVES =
    /^(Save|Copy|Preview|Open scene|Start over|Float your|Try the|Bench$|Fewer|Go back|Undo|Redo|Quality|Play$|To copy)/;
  // These are slow in software, and a link has room for only so much.
  const MOST = { Boats: 12, 'Hull triangles': 1500, Frames: 16 };
  const tell = (node) => ['input', 'change'].forEach((type) => node.dispatchEvent(new Event(type)));
  const done = [];
  for (let i = 0; i < steps; i++) {
    for (const fold of document.querySelectorAll('details')) fold.open = true;
    const controls = [
      ...document.querySelectorAll(':is(aside, #over) :is(button, input, select)'),
    ].filter(
      (node) =>
        node.checkVisibility() &&
        !node.disabled &&
        node.role !== 'tab' &&
        // A trial takes every core for seconds, and has tests of its own.
        !node.closest('.earlier, .trials') &&
        !LEAVES.test(nameOf(node).trim()),
    );
    // Each part of the page is as likely as another, however many controls it has.
    const partOf = (node) => node.closest('details, .section, .shelf, .answer, .bodies, #over');
    const part = pick([...new Set(controls.map(partOf))]);
    const node = pick(controls.filter((control) => partOf(control) === part));
    const most = MOST[nameOf(node).split(',')[0]] ?? Infinity;
    if (node.localName === 'select') {
      node.selectedIndex = Math.floor(random() * node.length);
    } else if (node.type === 'range') {
      const value = Number(node.min) + random() * (node.max - node.min);
      node.value = most < Infinity ? node.min : value;
    } else if (node.type === 'number') {
      const value = pick([0, -1, 0.5, 2, 10, 1e30, NaN]) * (node.valueAsNumber || 1);
      node.value = Number.isNaN(value) ? '' : value < 1e20 ? Math.min(most, value) : value;
    } else if (node.type === 'text') {
      node.value = pick(['', '<b>A & B</b>']);
    }
    if (['button', 'checkbox'].includes(node.type)) node.click();
    else tell(node);
    done.push(`${nameOf(node).slice(0, 30)} ${node.value}`);
    // Each wait costs about the same, however many bodies have been added.
    const { sim } = window.figure;
    if (random() < 0.2) sim.advance(0.3 / Math.max(1, sim.bodies.length));
    if (random() < 0.1) {
      const key = pick(['ArrowLeft', 'ArrowUp', '+', 'n']);
      const surface = window.figure.shadowRoot.querySelector('.surface');
      surface.dispatchEvent(new KeyboardEvent('keydown', { key }));
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return done;
}

const stateOf = (page) =>
  page.evaluate(() => {
    const { scene, sim, selected } = window.figure;
    return { scene, selected: sim.bodies.indexOf(selected) };
  });
/** Runs in the playground. Presses Undo or Redo for as long as it can, and returns how often that was. */
function travel(way) {
  const button = document.querySelector(`.time [aria-label^=${way}]`);
  let steps = 0;
  for (; button.ariaDisabled === 'false'; steps++) button.click();
  return steps;
}
/** Where the reader looks is no part of the history. */
async function editedOf(page) {
  const { scene } = await stateOf(page);
  const looking = { camera: null, selected: null, paused: null, follow: null };
  return { ...scene, view: { ...scene.view, ...looking } };
}
const press = (page, name) =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');

async function copied(page, name) {
  const box = page.getByLabel('To copy').first();
  await box.evaluate((node) => (node.value = ''));
  await press(page, name);
  await page.waitForFunction((node) => node.value, await box.elementHandle());
  return box.inputValue();
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** @param first The scene before any edit. */
async function expectHistory(page, first) {
  await press(page, 'Add a block');
  await page.locator('[aria-label="Undo: Add a block"]').waitFor();
  // A frame may or may not have begun the block's solves, which evict a spare one. A tick always has.
  await press(page, 'Step one tick');
  const last = await editedOf(page);
  const edits = await page.evaluate(travel, 'Undo');
  expect(edits).toBeGreaterThanOrEqual(200);
  expect(await editedOf(page)).toEqual(first);
  expect(await page.evaluate(travel, 'Redo')).toBe(edits);
  await press(page, 'Step one tick');
  expect(await editedOf(page)).toEqual(last);
}

test.each(SEEDS)(
  'random use throws nothing, can be undone and redone, and what is reloaded or shared is what was seen (seed %i)',
  async (seed) => {
    // About two steps in three are edits, so the first seed has over 200 to undo.
    const undoes = seed === SEEDS[0];
    const page = await session.playground({ deviceScaleFactor: 0.25, before: steadyFrames });
    await shrink(page);
    const first = await editedOf(page);
    await page.setInputFiles('input[type=file]', TUG);
    await page.getByText('What are its units?').waitFor();
    const done = await page.evaluate(useAtRandom, { seed, steps: undoes ? 320 : 200 });
    expect(new Set(done).size).toBeGreaterThan(100);
    await page.locator('progress').first().waitFor({ state: 'hidden' });
    if (undoes) await expectHistory(page, first);
    // A worksheet gives each student a page and a scene of their own, and has tests of its own.
    await page.evaluate(() => {
      const { worksheet, ...lab } = window.figure.view.lab ?? {};
      if (worksheet) window.figure.view = { lab };
    });
    await press(page, 'Step one tick');
    const seen = await stateOf(page);
    expect(seen.scene.view.paused).toBe(true);

    // A lab that hides density hands its bodies out under numbers.
    const { lab } = seen.scene.view;
    const numbered = seen.scene.bodies.map((body, i) => ({ ...body, name: `Body ${i + 1}` }));
    const hidesNames = lab?.hidden?.includes('density') && !lab.names;
    const shared = hidesNames ? { ...seen, scene: { ...seen.scene, bodies: numbered } } : seen;

    async function expectSame(other, frame = other, expected = shared) {
      await whenReady(frame);
      expect(await stateOf(frame)).toEqual(expected);
      await other.context().close();
    }
    await expectSame(await session.open(await copied(page, 'Copy link'), small));
    const pages = {
      '/tag.html': await copied(page, 'Copy embed code'),
      '/frame.html': await copied(page, 'Copy iframe code'),
    };
    const blog = await session.serve({ pages });
    await expectSame(await session.open(`${blog}tag.html`, small));
    const framed = await session.open(`${blog}frame.html`, small);
    await framed.frameLocator('iframe').locator('canvas').waitFor();
    await expectSame(framed, framed.frames()[1]);
    const offline = pathToFileURL(await saved(page, 'Save offline page')).href;
    await expectSame(await session.open(offline, small));
    const opener = await session.playground({ ...small, unfolded: false });
    await opener.setInputFiles('input[type=file]', await saved(page, 'Save scene file'));
    await opener.waitForFunction(() => history.state?.work);
    await expectSame(opener, opener, seen);
    await reload(page);
    await expectSame(page, page, seen);
  },
  // Most of its time is in ticks that undo and redo run again.
  480_000,
);
