import { axeFindings, figures, hashOf, type, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();

test('each figure speaks the language of the nearest lang, and fetches only that', async () => {
  const tag = (lang) =>
    `<plimsoll-sea ${lang} style="width: 300px" sea="calm" density="512.5" controls="density stability" overlays="readout verdict"></plimsoll-sea>`;
  const html = `<!doctype html><html lang="de-AT"><script defer src="dist/plimsoll.js"></script>
    ${tag('')}<div lang="zh-CN">${tag('')}</div>${tag('lang="fr"')}`;
  const page = await session.open(`${await session.serve({ pages: { '/a.html': html } })}a.html`, {
    deviceScaleFactor: 0.25,
  });
  await figures(page);
  const [first, second, third] = await page.locator('plimsoll-sea').all();
  const shows = (figure, text) => figure.getByText(text).first().waitFor();
  await shows(first, /^Schwimmt aufrecht, 50\s% unter Wasser/);
  await shows(first, '4,32 m³');
  await shows(first, 'Als CSV');
  await shows(second, '正立漂浮，50% 在水下');
  await shows(second, '4.32 m³');
  await shows(third, /^Floats upright, 50\s% under water/);
  await shows(third, '4,32 m³');
  expect(await third.locator('.controls').getAttribute('lang')).toBe('en');
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(fetched.flatMap((url) => /plimsoll-(..)\.js/.exec(url)?.[1] ?? []).sort()).toEqual([
    'de',
    'zh',
  ]);

  await whenReady(page);
  await page.evaluate(() => {
    window.before = window.figure.sim;
    document.documentElement.lang = 'es';
  });
  await first.getByRole('slider', { name: 'Densidad' }).waitFor();
  await shows(first, 'Flota sin escora');
  expect(await page.evaluate(() => window.before === window.figure.sim)).toBe(true);
});

test('a table that does not load leaves a figure running in English', async () => {
  const html =
    '<script defer src="dist/plimsoll.js"></script><plimsoll-sea lang="de" controls="density"></plimsoll-sea>';
  const url = await session.serve({ pages: { '/a.html': html, '/dist/plimsoll-de.js': '' } });
  const page = await session.open(`${url}a.html`, { deviceScaleFactor: 0.25 });
  await whenReady(page);
  expect(await page.getByRole('slider', { name: 'Density' }).isEnabled()).toBe(true);
});

test("the playground opens in the browser's language, takes its numbers, and keeps the work in another", async () => {
  const page = await session.playground({ locale: 'de-DE' });
  const density = () => page.evaluate(() => window.figure.selected.density);
  async function enter(keys) {
    await page.getByRole('spinbutton', { name: /^Dichte/ }).fill('');
    await page.keyboard.type(`${keys}\n`);
  }
  await enter('1.025');
  await page.getByText('Das kann 1,025 oder 1025 sein.').waitFor();
  await type(page, /^Dichte/, -2.5);
  await page.getByText(/^Dichte muss zwischen .* ist aber -2,5\.$/).waitFor();
  await enter('312,125');
  expect(await density()).toBe(312.125);
  expect(await axeFindings(page)).toEqual([]);

  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('link', { name: '简体中文' }).click(),
  ]);
  await page.getByText('放入你的模型…').waitFor();
  await whenReady(page);
  expect([await density(), await page.getAttribute('html', 'lang')]).toEqual([312.125, 'zh']);
});

test('an embed is in English unless its address says otherwise', async () => {
  const hash = hashOf({ view: { controls: ['gravity'] } });
  for (const [query, name] of [
    ['', 'Gravity'],
    ['?lang=es', 'Gravedad'],
  ]) {
    const page = await session.open(`${session.url}embed.html${query}${hash}`, {
      locale: 'de',
      deviceScaleFactor: 0.25,
    });
    await whenReady(page);
    expect(await page.getByRole('slider', { name }).count()).toBe(1);
  }
});
