import { frames, useBrowser, whenReady } from './helpers.js';

const session = useBrowser();

async function show(attributes, options) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <script src="dist/plimsoll.js"></script><body style="height: 3000px">
    <plimsoll-sea style="width: 300px" ${attributes}></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html } });
  const page = await session.open(`${url}a.html`, options);
  await whenReady(page);
  return page;
}

const camera = (page) => page.evaluate(() => window.figure.view.camera);

test('the wheel scrolls the page until the reader clicks the figure, and again after Escape', async () => {
  const page = await show('');
  await page.mouse.move(40, 100);
  await page.mouse.wheel(0, 20);
  await page.waitForFunction(() => scrollY === 20);
  expect(await camera(page)).toBeUndefined();
  await page.mouse.click(40, 100);
  await page.mouse.wheel(0, 20);
  await page.waitForFunction(() => window.figure.view.camera?.distance);
  expect(await page.evaluate(() => scrollY)).toBe(20);
  await page.keyboard.press('Escape');
  await page.mouse.wheel(0, 20);
  await page.waitForFunction(() => scrollY === 40);
});

test('a vertical swipe scrolls the page until the reader taps the figure', async () => {
  const page = await show('', { hasTouch: true, isMobile: true });
  const cdp = await page.context().newCDPSession(page);
  async function swipe() {
    await page.evaluate(() => scrollTo(0, 0));
    const touch = (type, y) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 290, y }] : [] });
    await touch('touchStart', 160);
    for (let y = 150; y > 60; y -= 10) await touch('touchMove', y);
    await frames(page, 10);
    const scrolled = await page.evaluate(() => scrollY);
    await touch('touchCancel');
    return scrolled;
  }
  expect(await swipe()).toBeGreaterThan(30);
  await page.evaluate(() => scrollTo(0, 0));
  await page.touchscreen.tap(30, 100);
  await page.locator('.engaged').waitFor();
  expect(await swipe()).toBe(0);
});

test('reduced motion starts it paused, with a way to play', async () => {
  const page = await show('');
  await frames(page, 4);
  expect(await page.evaluate(() => window.figure.sim.time)).toBe(0);
  await page.getByRole('button', { name: 'Play' }).click();
  await page.waitForFunction(() => window.figure.sim.time > 0);
});

test('the keyboard turns, steps, tosses and sets, and the page hears of each', async () => {
  const page = await show('controls="density"');
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener('change', ({ detail }) => window.heard.push(detail.control));
  });
  for (const key of ['Tab', 'ArrowLeft', '.', 'Enter']) await page.keyboard.press(key);
  expect(await camera(page)).toMatchObject({ azimuth: 83 });
  expect(await page.evaluate(() => window.figure.sim.time)).toBeCloseTo(1 / 60);
  expect(await page.evaluate(() => window.figure.selected.velocity[1])).toBeGreaterThan(3);
  await page.getByRole('slider').press('End');
  expect(await page.evaluate(() => window.heard)).toEqual(['camera', 'paused', 'body', 'density']);
  await page.getByRole('status').filter({ hasText: 'sinks' }).waitFor({ state: 'attached' });
});

test('a screen reader hears what is floating and how', async () => {
  const page = await show('sea="calm" density="410" alt="A crate"');
  const { nodes } = await (
    await page.context().newCDPSession(page)
  ).send('Accessibility.getFullAXTree');
  const node = nodes.find(({ name }) => name?.value === 'A crate');
  expect(node.description.value).toMatch(/floats upright, 40% under water.*calm/);
});

test('a move keeps the sim, and a bad attribute leaves it running and says why', async () => {
  const page = await show('');
  const [same, code] = await page.evaluate(async () => {
    const { figure } = window;
    const { sim } = figure;
    document.body.append(figure);
    const failed = new Promise((resolve) => figure.addEventListener('error', resolve));
    figure.setAttribute('sea', '<b>rough</b>');
    const { detail } = await failed;
    return [figure.sim === sim, detail.code];
  });
  expect([same, code]).toEqual([true, 'invalid-value']);
  expect(await page.getByRole('alert').textContent()).toContain('"<b>rough</b>"');
});
