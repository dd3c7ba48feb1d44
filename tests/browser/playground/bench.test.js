import { benchScene } from '../../../web/element/bench/sets.js';
import { MATERIAL_NAMES } from '../../../web/locale/en.js';
import { axeFindings, frames, reload, sceneOf, type, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();
/** In m³: a litre of oak floats, and one of brick or aluminium sinks. */
const DISPLACED = [0.75e-3, 1e-3, 1e-3];

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const spilled = (page) => page.evaluate('figure.sim.sea.spilled');

/** Where a body or a point of the world is in the window. */
const seen = (page, what) =>
  page.evaluate((point) => {
    const { frame, canvas } = window.figure[Symbol.for('stage')];
    const { eye, forward, across, down } = frame.lens;
    const at = window.figure.sim.bodies[point]?.position ?? point;
    const along = (axis) => axis.reduce((sum, part, i) => sum + part * (at[i] - eye[i]), 0);
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const shareOf = (axis) => along(axis) / along(forward) / 2;
    return { x: x + width * (0.5 + shareOf(across)), y: y + height * (0.5 - shareOf(down)) };
  }, what);

/** Waits for the hand to let go, and gives what floats time to bob. */
const settle = (page) =>
  page.evaluate(async () => {
    while (window.figure.scene.bodies.some(({ lock }) => lock?.length))
      await new Promise(requestAnimationFrame);
    window.figure.sim.advance(1);
  });

async function byMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

async function byTouch(page, from, to) {
  const devtools = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ['touchStart', from],
    ['touchMove', { x: from.x, y: from.y - 40 }],
    ['touchMove', to],
    ['touchEnd'],
  ])
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

/** The floater is dragged to the bottom, and the others are let go high over the water. */
const dragging = (page, gesture) => async (i, wet) => {
  const to = wet ? [0.15 * (i - 1), i ? 0.15 : -0.2, 0] : [-0.75 + 0.15 * i, 0.08, 0];
  await gesture(page, await seen(page, i), await seen(page, to));
};

/** Each block goes into the full tank, and then each comes out. */
async function inAndOut(page, move) {
  for (const [i, volume] of DISPLACED.entries()) {
    const before = await spilled(page);
    await move(i, true);
    await settle(page);
    expect(Math.abs(((await spilled(page)) - before) / volume - 1)).toBeLessThan(0.02);
  }
  for (const i of DISPLACED.keys()) {
    await move(i, false);
    await settle(page);
  }
  for (const { position } of (await sceneOf(page)).bodies) expect(position[1]).toBeCloseTo(0.04, 3);
  expect(Math.abs((await spilled(page)) / 2.75e-3 - 1)).toBeLessThan(0.02);
}

const run = (page) =>
  page.evaluate(() => Object.assign(window.figure, { paused: false, speed: 8 }));

async function openBench() {
  const page = await session.playground({ unfolded: false, viewport: { width: 900, height: 640 } });
  await press(page, 'Try the buoyancy bench');
  await page.getByRole('button', { name: 'Put in' }).waitFor();
  await whenReady(page);
  return page;
}

test('three blocks go in and out by mouse and by keyboard, and spill what they displace', async () => {
  const page = await openBench();
  await inAndOut(page, dragging(page, byMouse));
  await press(page, 'Reset');
  await run(page);
  await inAndOut(page, dragging(page, byMouse));
  await page.keyboard.press('r');
  expect(await spilled(page)).toBe(0);
  await inAndOut(page, async () => {
    for (const key of ['n', 'Enter']) await page.keyboard.press(key);
  });
});

test('a block that is weighed while another is still in hand spills nothing', async () => {
  const page = await openBench();
  for (const name of ['Oak', 'Put in', 'Aluminium', 'Put in']) await press(page, name);
  await page.evaluate(() => {
    const { figure } = window;
    const surface = figure.shadowRoot.querySelector('.surface');
    figure.paused = false;
    for (const seconds of [0.4, 0.7, 1, 1.3, 1.6]) {
      for (const index of [2, 0]) {
        figure.selected = figure.sim.bodies[index];
        surface.dispatchEvent(new KeyboardEvent('keydown', { key: 'w' }));
        for (let i = 0; i < 20 * (index ? seconds : 6); i++) {
          figure.sim.advance(0.05);
          figure.dispatchEvent(new CustomEvent('tick', { detail: { time: figure.sim.time } }));
        }
      }
    }
    figure.paused = true;
  });
  const { bodies } = await sceneOf(page);
  expect(bodies[0].position[0]).toBeLessThan(-0.1);
  expect(Math.abs((await spilled(page)) / 1.75e-3 - 1)).toBeLessThan(0.02);
});

test('they do so by touch, in a figure on a page that scrolls', async () => {
  const scene = JSON.stringify(benchScene({ MATERIAL_NAMES }));
  const html = `<meta name="viewport" content="width=device-width"><body style="height: 300vh">
    <script src="dist/plimsoll.js"></script><plimsoll-sea scene='${scene}'></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/bench.html': html } });
  const page = await session.open(`${url}bench.html`, {
    viewport: { width: 390, height: 700 },
    hasTouch: true,
    isMobile: true,
  });
  await whenReady(page);
  await page.getByRole('button', { name: 'Put in' }).waitFor();
  await run(page);
  await inAndOut(page, dragging(page, byTouch));
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('an unknown block shows only its weight, and the instruments read in US units after a reload', async () => {
  const page = await openBench();
  await page.evaluate(() => (window.figure.view = { units: 'us' }));
  for (const name of ['Unknown', 'C', 'Weigh', 'Stopwatch', 'Start', 'Pressure gauge'])
    await press(page, name);
  await page.evaluate(() => window.figure.sim.advance(2.5));
  const gauge = page.locator('.handle.gauge');
  await frames(page);
  const from = await seen(page, (await sceneOf(page)).view.instruments.gauge.position);
  await byMouse(page, from, await seen(page, [0.1, -0.2, 0.1]));
  await press(page, 'Stop');
  expect(await axeFindings(page)).toEqual([]);
  await reload(page);
  // 400 mL of steel, and ρ g h.
  await page.getByText('The scale on the table reads 6.925 lbf').waitFor();
  await page.getByRole('timer').getByText('2.50 s').waitFor();
  await gauge.focus();
  for (const key of ['ArrowUp', 'ArrowDown']) await page.keyboard.press(key);
  await page.getByText(/^0\.28\d psi, 7\.\d+ in deep/).waitFor();
  await page.locator('#more').click();
  expect(await page.locator('aside').innerText()).not.toMatch(/lb\/ft³|lb in all/);
});

test('layers, a wall, a tank, a beach and a current give way to one another', async () => {
  const page = await session.playground();
  const [before, water] = [await sceneOf(page), async () => (await sceneOf(page)).water];
  const tick = (name, on = true) =>
    page.getByRole('checkbox', { name, exact: true }).setChecked(on);
  await tick('A beach');
  await tick('A wall');
  await type(page, /^Current/, 1);
  expect(await water()).toMatchObject({ depth: before.water.depth, current: [1, 0] });
  await tick('A wall');
  for (const fluid of ['olive oil', 'petrol'])
    await page.getByRole('combobox', { name: 'Add a layer' }).selectOption(fluid);
  await tick('A tank, with walls');
  await tick('A wall');
  await type(page, /^Water density/, 800);
  expect(await water()).toMatchObject({ wall: expect.any(Number), layers: [{ density: 740 }] });
  await press(page, 'Remove the layer of Petrol');
  expect((await sceneOf(page)).sea).toEqual(before.sea);

  await page.evaluate(() => window.figure.sim.bodies.forEach((body) => body.remove()));
  await tick('A tank, with walls');
  await tick('Spills over a rim');
  await press(page, 'Add a block');
  await page.waitForFunction('figure.sim.bodies.length === 1');
  await settle(page);
  expect(Math.abs((await spilled(page)) / ((3 * 500) / 800) - 1)).toBeLessThan(0.02);
  await press(page, 'Add a balloon');
  await page.evaluate(() => window.figure.sim.advance(3));
  expect((await sceneOf(page)).bodies[1].position[1]).toBeGreaterThan(1);
  expect((await page.locator('.complaint').allTextContents()).join('')).toBe('');
});
