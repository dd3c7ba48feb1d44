import { frames, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();
const SCRIPT = '<!doctype html><script defer src="dist/plimsoll.js"></script>';

async function open(html, options) {
  const url = await session.serve({ pages: { '/a.html': html } });
  return session.open(`${url}a.html`, { deviceScaleFactor: 0.25, ...options });
}

test('properties that are set before the element is defined, or ready, are kept', async () => {
  const page =
    await open(`${SCRIPT}<plimsoll-sea controls="depth" overlays="forces"></plimsoll-sea><script>
    const box = { mesh: { box: [1, 1, 1] } };
    Object.assign(document.querySelector('plimsoll-sea'), {
      view: { opacity: 0.9, selected: 1, camera: { azimuth: 10 } },
      scene: { bodies: [box, { ...box, name: 'B', position: [3, 0, 0] }], view: { opacity: 0.1, follow: false } },
      speed: '0.5', sea: 'calm', density: 333, controls: ['density', 'gravity'], alt: 'Two boxes',
    });
    customElements.whenDefined('plimsoll-sea').then(() => {
      document.querySelector('plimsoll-sea').view = { units: 'us' };
    });
  </script>`);
  await whenReady(page);
  const read = () =>
    page.evaluate(async () => {
      await window.figure.ready;
      const { view, speed, selected, sim, density, alt } = window.figure;
      return { view, speed, name: selected.name, densities: [density, sim.bodies[0].density], alt };
    });
  const expected = {
    view: {
      opacity: 0.9,
      follow: false,
      units: 'us',
      camera: { azimuth: 10 },
      overlays: ['forces'],
      controls: ['density', 'gravity'],
    },
    speed: 0.5,
    name: 'B',
    densities: [333, 333],
    alt: 'Two boxes',
  };
  expect(await read()).toMatchObject(expected);
  await page.evaluate(() => window.figure.reset());
  expect(await read()).toMatchObject(expected);

  // A new scene has a view of its own, and a removed JSX prop arrives as undefined.
  const after = await page.evaluate(async () => {
    const gone = { speed: undefined, view: undefined, density: undefined, controls: null };
    await Object.assign(window.figure, { scene: {}, ...gone }).ready;
    return [window.figure.view, window.figure.speed, window.figure.getAttributeNames()];
  });
  expect(after).toEqual([{ overlays: ['forces'] }, 1, ['overlays', 'sea', 'alt']]);
});

test('a small figure shows the name that is wrong, and starts once it is corrected', async () => {
  const page = await open(
    `${SCRIPT}<plimsoll-sea style="width: 200px" controls="depth densty"></plimsoll-sea>`,
  );
  const message = page.getByText(/^"densty" is not one of the controls. They are .*density/);
  const [box, stage] = [await message.boundingBox(), await page.locator('.stage').boundingBox()];
  expect(box.y).toBeGreaterThanOrEqual(stage.y);
  expect(box.y + box.height).toBeLessThanOrEqual(stage.y + stage.height);
  await page.evaluate(() =>
    document.querySelector('plimsoll-sea').setAttribute('controls', 'density'),
  );
  await whenReady(page);
  expect(await page.getByRole('slider', { name: 'Density' }).isEnabled()).toBe(true);
  expect(await message.count()).toBe(0);
});

test.each([320, 760])(
  'with a probe, a figure %i px wide keeps its height as it starts',
  async (width) => {
    const page = await open(
      `${SCRIPT}<plimsoll-sea sea="choppy" controls="probe"></plimsoll-sea><script>
      window.heights = [];
      const figure = document.querySelector('plimsoll-sea');
      customElements.whenDefined('plimsoll-sea').then(() => {
        heights.push(figure.offsetHeight);
        new ResizeObserver(() => heights.push(figure.offsetHeight)).observe(figure);
      });
    </script>`,
      { viewport: { width, height: 900 } },
    );
    await whenReady(page);
    await page.getByText('Waiting for waves.').waitFor();
    await page.getByRole('button', { name: 'Run 50 waves' }).click();
    await page.getByText('Peak period').waitFor();
    await frames(page);
    const heights = await page.evaluate(() => window.heights);
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThanOrEqual(1);
  },
);
