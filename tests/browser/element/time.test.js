import { frames, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();

async function show(attributes, options) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <script src="dist/plimsoll.js"></script><plimsoll-sea style="width: 340px" ${attributes}></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html } });
  const page = await session.open(`${url}a.html`, options);
  await whenReady(page);
  return page;
}
const timeOf = (page) => page.evaluate(() => window.figure.sim.time);

/** A tall box that is let go with a lean, and is on its side two seconds later. */
const CAPSIZE = { bodies: [{ mesh: { box: [2, 1.6, 1] }, rotation: [0.02, 0, 0, 1] }] };

test('a capsize is scrubbed back and forth by mouse, by keyboard and by touch', async () => {
  const page = await show(`scene='${JSON.stringify(CAPSIZE)}' controls="timeline"`, {
    hasTouch: true,
  });
  const heels = await page.evaluate(() =>
    Array.from({ length: 241 }, (_, tick) => {
      if (tick > 0) window.figure.sim.step();
      return window.figure.selected.heel;
    }),
  );
  expect(Math.max(...heels)).toBeGreaterThan(80);
  async function expectAt(time, within) {
    await frames(page, 3);
    const [now, heel] = await page.evaluate(() => [
      window.figure.sim.time,
      window.figure.selected.heel,
    ]);
    expect(Math.abs(now - time)).toBeLessThan(within);
    expect(heel).toBe(heels[Math.round(60 * now)]);
  }
  const scrubber = page.getByRole('slider', { name: 'Timeline' });
  await scrubber.waitFor();
  await frames(page);
  const { x, y, width, height } = await scrubber.boundingBox();
  const at = (share) => ({ x: x + share * width, y: y + height / 2 });

  await page.mouse.move(at(0.97).x, at(0.97).y);
  await page.mouse.down();
  for (const share of [0.25, 0.75]) {
    await page.mouse.move(at(share).x, at(share).y, { steps: 4 });
    await expectAt(4 * share, 0.2);
  }
  await page.mouse.up();

  for (const [key, time] of [
    ['Home', 0],
    ['ArrowRight', 0.1],
    ['Shift+ArrowRight', 1.1],
    ['End', 4],
  ]) {
    await scrubber.press(key);
    await expectAt(time, 1e-9);
  }
  await page.getByRole('button', { name: 'Back one tick' }).press('Enter');
  await expectAt(4 - 1 / 60, 1e-9);

  const finger = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    finger.send('Input.dispatchTouchEvent', { type, touchPoints: points });
  await touch('touchStart', at(0.97));
  for (const share of [0.8, 0.3, 0.6]) {
    await touch('touchMove', at(share));
    await expectAt(4 * share, 0.2);
  }
  await touch('touchEnd');
});

test("a seek replays the reader's change where it was made, and a wrong time is refused", async () => {
  const page = await show('controls="density"');
  await page.evaluate(() => window.figure.seek(1));
  await page.getByRole('slider', { name: 'Density' }).press('End');
  const seen = await page.evaluate(async () => {
    const { figure } = window;
    const at = (time) => figure.seek(time) && [figure.selected.density, figure.selected.position];
    const [later, earlier, again] = [2, 0.5, 2].map(at);
    const refused = ['2', NaN, 1e6].map((time) => {
      try {
        return figure.seek(time);
      } catch ({ code }) {
        return code;
      }
    });
    const ticked = await new Promise((resolve) => figure.addEventListener('tick', resolve));
    return { later, earlier, again, refused, time: ticked.detail.time };
  });
  expect([seen.earlier[0], seen.later[0], seen.time]).toEqual([500, 3000, 2]);
  expect(seen.again).toEqual(seen.later);
  expect(seen.refused).toEqual(Array(3).fill('invalid-value'));
});

test('a figure stops after its duration, and with a loop tells the same story again', async () => {
  const page = await show('duration="0.5" controls="density"', { reducedMotion: 'no-preference' });
  await page.waitForFunction(() => window.figure.paused);
  expect(await timeOf(page)).toBe(0.5);
  const ending = () =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          const { figure } = window;
          let again = false;
          figure.addEventListener('tick', ({ detail: { time } }) => {
            again ||= time === 0;
            if (again && time === 0.5) resolve([figure.selected.density, figure.selected.position]);
          });
        }),
    );
  const first = await page.evaluate(() => [500, window.figure.selected.position]);
  const [second] = await Promise.all([
    ending(),
    page.getByRole('button', { name: 'Play', exact: true }).click(),
  ]);
  expect(second).toEqual(first);

  await page.evaluate(() => Object.assign(window.figure, { loop: true, paused: false }));
  expect(await ending()).toEqual(first);
  await page.getByRole('slider', { name: 'Density' }).press('End');
  const heavy = await ending();
  expect(heavy[0]).toBe(3000);
  expect(await ending()).toEqual(heavy);
});
