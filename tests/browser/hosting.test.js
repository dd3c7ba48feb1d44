import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { figures, shareOfColor, useBrowser, whenReady } from './helpers.js';

const session = useBrowser();
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const BOAT = {
  '/boat.obj': read('assets/samples/boat.obj'),
  '/dinghy.obj': read('assets/samples/dinghy.obj'),
};
const POSTER = 'icon.svg';

const pageWith = (script) =>
  `<!doctype html><script ${script}></script><plimsoll-sea mesh="boat.obj" poster="${POSTER}"></plimsoll-sea>`;

async function host(script, { before, ...options } = {}) {
  const url = await session.serve({ ...options, pages: { ...BOAT, '/a.html': pageWith(script) } });
  return session.open(`${url}a.html`, {
    before,
    viewport: { width: 320, height: 240 },
    draws: 'when asked',
  });
}

/** Returns whether a worker read the mesh. */
async function expectAfloat(page) {
  await whenReady(page);
  const share = await page.evaluate(() => {
    window.figure.sim.advance(5);
    return (1025 * window.figure.selected.displacedVolume) / window.figure.selected.mass;
  });
  // It displaces its own mass, give or take its heave.
  expect(share).toBeGreaterThan(0.5);
  expect(share).toBeLessThan(1.5);
  expect(await shareOfColor(page, [0, 0, 0], 256)).toBe(1);
  return page.evaluate(() => window.answered === true);
}

function watchWorkers() {
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        window[data instanceof Uint8Array ? 'unpacked' : 'answered'] = true;
      });
    }
  };
}

describe.each([
  ['a classic script', 'defer', {}],
  ['a module', 'type="module"', { 'access-control-allow-origin': '*' }],
])('as %s', (_, kind, cors) => {
  test('it works from a subpath', async () => {
    const options = { prefix: 'blog/2026/', before: watchWorkers };
    expect(await expectAfloat(await host(`${kind} src="dist/plimsoll.js"`, options))).toBe(true);
  });

  test('it works from a second origin, and still imports in a worker', async () => {
    const other = await session.serve({ headers: cors });
    const page = await host(`${kind} src="${other}dist/plimsoll.js"`, { before: watchWorkers });
    expect(await expectAfloat(page)).toBe(true);
  });

  test("it works under a policy that adds only 'wasm-unsafe-eval'", async () => {
    const headers = {
      'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    };
    const page = await host(`${kind} src="dist/plimsoll.js"`, { headers, before: watchWorkers });
    expect(await expectAfloat(page)).toBe(true);
    expect(await page.evaluate(() => window.unpacked)).toBeUndefined();
    for (const error of session.errors.splice(0)) expect(error).toMatch(/blob:.*Security Policy/);
  });

  test('a policy that also allows a worker from a blob has the core unpacked in one', async () => {
    const policy =
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
    const headers = { 'content-security-policy': policy };
    const page = await host(`${kind} src="dist/plimsoll.js"`, { headers, before: watchWorkers });
    expect(await expectAfloat(page)).toBe(true);
    expect(await page.evaluate(() => window.unpacked)).toBe(true);
  });
});

test('a policy that forbids the worker leaves the import to the main thread', async () => {
  const other = await session.serve();
  const policy = `default-src 'self'; script-src ${other} 'wasm-unsafe-eval'`;
  const page = await host(`defer src="${other}dist/plimsoll.js"`, {
    headers: { 'content-security-policy': policy },
    before: watchWorkers,
  });
  expect(await expectAfloat(page)).toBe(false);
  for (const error of session.errors.splice(0)) expect(error).toMatch(/Content Security Policy/);
});

test('no wasm file is fetched, so its MIME type cannot be wrong', async () => {
  const page = await host('defer src="dist/plimsoll.js"');
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await page.reload();
  await expectAfloat(page);
  expect(fetched.filter((url) => /\.obj$|\.wasm/.test(url))).toEqual([
    expect.stringMatching(/boat\.obj$/),
  ]);
});

test.each([
  ['WebGL2', { before: () => (HTMLCanvasElement.prototype.getContext = () => null) }],
  ['WebAssembly with SIMD', { before: () => delete window.WebAssembly }],
  ['wasm-unsafe-eval', { headers: { 'content-security-policy': "default-src 'self'" } }],
])('without %s it shows its poster and says so', async (reason, options) => {
  const page = await host('defer src="dist/plimsoll.js"', options);
  await expect(whenReady(page)).rejects.toThrow(reason);
  expect(await page.getByRole('alert').textContent()).toContain(reason);
  expect(await page.locator(`img[src="${POSTER}"]`).isVisible()).toBe(true);
  for (const error of session.errors.splice(0)) expect(error).toMatch(/Content Security Policy/);
});

/** The bytes that a default figure downloads, gzipped, by file. */
async function downloads() {
  const html = '<script src="dist/plimsoll.js"></script><plimsoll-sea></plimsoll-sea>';
  const page = await session.open(`${await session.serve({ pages: { '/a.html': html } })}a.html`);
  await whenReady(page);
  const urls = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map((e) => e.name)
      .filter((url) => !/favicon|^blob:/.test(url)),
  );
  return Promise.all(
    urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
}

test('a default figure downloads one file, of the size that docs/embedding.md gives', async () => {
  const [, stated] = /That is (\d+) kB gzipped/.exec(read('docs/embedding.md'));
  const sizes = await downloads();
  expect(sizes).toHaveLength(1);
  expect(Math.abs(sizes[0] / 1000 - stated)).toBeLessThan(1);
});

test('a default figure downloads at most 300 kB gzipped in all', async () => {
  expect((await downloads()).reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(300_000);
});

describe('the examples in docs/embedding.md', () => {
  const examples = [...read('docs/embedding.md').matchAll(/```html\n(.*?)```/gs)].map((m) => m[1]);
  async function run(marker) {
    const html = `<!doctype html>${examples.find((text) => text.includes(marker))}`;
    const url = await session.serve({ pages: { ...BOAT, '/a.html': html } });
    const page = await session.open(`${url}a.html`, { viewport: { width: 400, height: 400 } });
    expect(await figures(page)).toBe(1);
    await whenReady(page);
    return page;
  }

  test('are the six below', () => expect(examples).toHaveLength(6));

  test('two lines float a mesh, with only the named controls', async () => {
    const page = await run('boat.obj');
    expect(await page.evaluate(() => window.figure.selected.name)).toBe('boat.obj');
    expect(await page.locator('[part~=label]').allTextContents()).toEqual(['Density', 'Steepness']);
  });

  test('the prose drives the figure and reads it', async () => {
    const page = await run('Make it ice');
    // The reader has asked for reduced motion, so there has been no tick.
    await page.getByText(/^\d\.\d\d m³$/).waitFor();
    await page.getByText('Make it ice').click();
    await page.evaluate(() => {
      window.figure.sim.advance(120);
      window.figure.paused = false;
    });
    await page.getByText(`${((2.4 * 1.8 * 917) / 1025).toFixed(2)} m³`).waitFor();
    expect(await page.evaluate(() => window.figure.selected.density)).toBe(917);
  });

  test('a figure that lasts 12 s can be scrubbed to its end', async () => {
    const page = await run('timeline');
    await page.locator('[part~=timeline] input, input[part~=timeline]').press('End');
    await page.waitForFunction(() => Math.abs(window.figure.sim.time - 12) < 1e-6);
    expect(await page.evaluate(() => window.figure.selected.name)).toMatch(/dinghy/);
  });

  test('the helm drives the block', async () => {
    const page = await run('helm');
    await page.getByRole('slider', { name: 'Throttle' }).fill('100');
    const speed = await page.evaluate(() => {
      const { sim, selected } = window.figure;
      sim.advance(10);
      return Math.hypot(selected.velocity[0], selected.velocity[2]);
    });
    expect(speed).toBeGreaterThan(1);
  });

  test('the boat is rigged and gets a breeze', async () => {
    const page = await run('under sail');
    await page.getByRole('slider', { name: 'Sheet' }).waitFor();
    const speed = await page.evaluate(() => {
      const { sim, selected } = window.figure;
      sim.advance(10);
      return Math.hypot(selected.velocity[0], selected.velocity[2]);
    });
    expect(await page.evaluate(() => window.figure.selected.sails.length)).toBeGreaterThan(0);
    expect(speed).toBeGreaterThan(0.3);
  });

  test('properties and parts theme it', async () => {
    const page = await run('crimson');
    const { width, height } = await page.locator('[part=stage]').boundingBox();
    expect(width / height).toBeCloseTo(2, 1);
    const style = (selector, name) =>
      page.locator(selector).evaluate((node, key) => getComputedStyle(node)[key], name);
    expect(await style('[part~=label]', 'fontWeight')).toBe('700');
    expect(await style('[type=range]', 'accentColor')).toBe('rgb(220, 20, 60)');
  });
});
