import axe from 'axe-core';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { ROOT } from '../../scripts/run.js';
import { listen, staticFiles } from '../../scripts/serve.js';
import { findHeadlessChromium, hasMesa } from '../../scripts/toolchain.js';
import { skipDrawing } from './drawing.js';

export const SITE = join(ROOT, 'build/test-site');

/** The GPU is emulated, so the rest of a page is drawn faster without it. */
const ONLY_WEBGL_ON_THE_GPU = [
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
];

export const launchForTests = (driver = hasMesa() ? 'llvmpipe' : 'swiftshader') =>
  globalThis.launchChromium({
    flags: ONLY_WEBGL_ON_THE_GPU,
    executablePath: findHeadlessChromium(),
    driver,
  });

/**
 * Runs in the playground before Plimsoll does. Scenes that name no quality get the one given, and
 * the opening scene gets the sea given. `unfolded` shows every tab's panel at once, and keeps the
 * sea from under them.
 */
function economize({ sea, quality, unfolded }) {
  const { define } = CustomElementRegistry.prototype;
  CustomElementRegistry.prototype.define = function (name, Figure) {
    const { get, set } = Object.getOwnPropertyDescriptor(Figure.prototype, 'scene');
    Object.defineProperty(Figure.prototype, 'scene', {
      get,
      set(scene) {
        const opening = !scene.version && ['Boat', 'Boot'].includes(scene.bodies?.[0]?.name);
        const view = { quality, ...scene.view };
        set.call(this, { ...scene, ...(opening && sea && { sea }), view });
      },
    });
    define.call(this, name, Figure);
    if (!unfolded) return;
    document.querySelector('main').style.marginRight = 'var(--covered)';
    document.querySelector('#over').style.right = 0;
    addEventListener('DOMContentLoaded', function unfold() {
      // The panels wait for a language's table.
      if (!document.querySelector('[role=tabpanel]')) return void setTimeout(unfold);
      document.querySelector('#more').click();
      for (const panel of document.querySelectorAll('[role=tabpanel]')) panel.hidden = false;
    });
  };
}

/**
 * A browser and a server for one test file. Every test fails on a console error that it does not
 * take. Its pages draw `never`, `when asked` or `always`, as `draws` says here or for one page.
 */
export function useBrowser({ draws: usually = 'never', driver } = {}) {
  const servers = [];
  const session = {
    errors: [],
    /** Serves the site, with `pages` (path to content) on top, and returns its URL. */
    async serve({ pages = {}, headers = {}, prefix = '' } = {}) {
      const files = staticFiles(SITE);
      const { url, server } = await listen((request, response) => {
        for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
        if (request.url === '/favicon.ico') return response.writeHead(204).end();
        if (!request.url.startsWith(`/${prefix}`)) return response.writeHead(404).end();
        request.url = request.url.slice(prefix.length);
        const page = pages[request.url];
        if (page === undefined) return files(request, response);
        const type = request.url.endsWith('.html') ? 'text/html; charset=utf-8' : 'text/plain';
        return response.writeHead(200, { 'content-type': type }).end(page);
      }, 0);
      servers.push(server);
      return url + prefix;
    },
    /** Figures start paused unless `reducedMotion` says otherwise, since software rendering is slow. */
    async open(url, { before, economy, draws = usually, ...options } = {}) {
      const context = await session.browser.newContext({
        viewport: { width: 760, height: 420 },
        reducedMotion: 'reduce',
        ...options,
      });
      // Playwright's 30 s is too short for software rendering that shares its cores with other tests.
      context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 90_000));
      if (draws !== 'always') await context.addInitScript(skipDrawing, draws);
      if (economy) await context.addInitScript(economize, economy);
      const page = await context.newPage();
      page.on('pageerror', (error) => session.errors.push(error.message));
      page.on('console', (message) => {
        if (message.type() === 'error' || /GL_INVALID|INVALID_/.test(message.text()))
          session.errors.push(message.text());
      });
      if (before) await page.addInitScript(before);
      await page.goto(url);
      return page;
    },
    /**
     * The playground, once it has drawn. Its element is `window.figure`. By default it is cheap to
     * draw and every tab is open. `sea: null` leaves the opening sea as it is.
     */
    async playground(
      { sea = { preset: 'gentle' }, quality = 'low', unfolded = true, ...options } = {},
      hash = '',
    ) {
      const page = await session.open(session.url + hash, {
        deviceScaleFactor: 0.5,
        economy: { sea, quality, unfolded },
        ...options,
      });
      await whenReady(page);
      return page;
    },
  };
  beforeAll(async () => {
    session.browser = await launchForTests(driver);
    session.url = await session.serve();
  });
  afterEach(async () => {
    for (const context of session.browser.contexts()) await context.close();
    expect(session.errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await session.browser.close();
    for (const server of servers) server.close();
  });
  return session;
}

export const whenReady = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined('plimsoll-sea');
    window.figure = document.querySelector('plimsoll-sea');
    await window.figure.ready;
  });

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** The share of a figure's pixels that are near a colour. */
export const shareOfColor = (page, rgb, tolerance = 50) =>
  page.evaluate(
    async ([color, slack]) => {
      await window.drawFrame?.();
      const canvas = window.figure.shadowRoot.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4)
        count +=
          data[i + 3] > 0 && color.every((value, c) => Math.abs(data[i + c] - value) < slack);
      return (4 * count) / data.length;
    },
    [rgb, tolerance],
  );

/** Shrinks the playground's picture to next to nothing, for a test that does not look at it. */
export const shrink = (page) =>
  page.addStyleTag({
    content: 'plimsoll-sea { width: 96px; height: 64px } #hint { display: none }',
  });

export const sceneOf = (page) => page.evaluate(() => window.figure.scene);

export const hashOf = (scene) =>
  `#s1=${deflateSync(typeof scene === 'string' ? scene : JSON.stringify(scene)).toString('base64url')}`;

/** Types a value into a slider's box. */
export async function type(page, name, value) {
  await page.getByRole('spinbutton', { name }).fill(`${value}`);
  await page.keyboard.press('Enter');
}

/** Reloads the playground once it has kept what it holds. */
export async function reload(page) {
  await page.waitForFunction(() => history.state?.work);
  await page.evaluate(async () => {
    const settled = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await settled(indexedDB.open('plimsoll'));
    const kept = () =>
      settled(database.transaction('scenes').objectStore('scenes').get(history.state.work));
    const stamp = ({ time, view, sea, bodies }) => JSON.stringify([time, view, sea, bodies.length]);
    while (stamp((await kept()).scene) !== stamp(window.figure.scene));
  });
  await page.reload();
  await whenReady(page);
}

export const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** Scrolls to each figure in turn until it has drawn, and returns how many there are. */
export const figures = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined('plimsoll-sea');
    const all = document.querySelectorAll('plimsoll-sea');
    for (const figure of all) {
      figure.scrollIntoView();
      await figure.ready;
    }
    return all.length;
  });

export async function axeFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
