import { figures, frames, axeFindings, useBrowser } from './helpers.js';

const session = useBrowser();

const FIGURE = `<figure><plimsoll-sea controls="density steepness" alt="A block"></plimsoll-sea></figure>`;
const article = (count) => `<!doctype html><html lang="en"><title>Article</title>
  <style>figure { width: 320px; margin: 0 0 400px }</style><script src="dist/plimsoll.js"></script>
  <main><h1>Figures</h1>${FIGURE.repeat(count)}</main>`;

/** Counts what figures cost: contexts, compiles, frames, and the GL objects that are alive. */
function countCosts() {
  const costs = (window.costs = { contexts: [], compiles: 0, draws: new Map(), objects: 0 });
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(this, result, ...args);
      return result;
    };
  };
  after(HTMLCanvasElement.prototype, 'getContext', (_, gl, kind) => {
    if (kind.startsWith('webgl')) costs.contexts.push(gl);
  });
  after(WebAssembly, 'compile', () => costs.compiles++);
  after(CanvasRenderingContext2D.prototype, 'drawImage', ({ canvas }) => {
    const index = [...document.querySelectorAll('plimsoll-sea')].indexOf(canvas.getRootNode().host);
    costs.draws.set(index, (costs.draws.get(index) ?? 0) + 1);
  });
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'VertexArray']) {
    after(WebGL2RenderingContext.prototype, `create${kind}`, () => costs.objects++);
    after(WebGL2RenderingContext.prototype, `delete${kind}`, (_, __, it) => it && costs.objects--);
  }
}

async function open(count, options) {
  const url = await session.serve({ pages: { '/a.html': article(count) } });
  return session.open(`${url}a.html`, { before: countCosts, ...options });
}

/** The figures that draw in the next few frames. */
async function drawing(page) {
  await frames(page, 3);
  await page.evaluate(() => window.costs.draws.clear());
  await frames(page, 4);
  return page.evaluate(() => [...window.costs.draws.keys()]);
}

test('twenty figures share one context and one module, and only those on screen draw', async () => {
  const page = await open(20, { reducedMotion: 'no-preference' });
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  const reserved = await height();
  expect(await page.evaluate(() => document.querySelectorAll('plimsoll-sea')[5].sim)).toBeFalsy();
  await figures(page);
  expect(await height()).toBe(reserved);
  expect(await drawing(page)).toEqual([19]);
  expect(await page.evaluate(() => [window.costs.contexts.length, window.costs.compiles])).toEqual([
    1, 1,
  ]);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await drawing(page)).toEqual([]);
  expect(await axeFindings(page)).toEqual([]);
});

test('a hundred mounts and unmounts leave no memory, instance or GL object behind', async () => {
  const page = await open(0);
  const cdp = await page.context().newCDPSession(page);
  async function cycle(count) {
    await page.evaluate(async (left) => {
      while (left-- > 0) {
        const figure = document.createElement('plimsoll-sea');
        figure.setAttribute('controls', 'density playback');
        figure.style.width = '64px';
        document.body.append(figure);
        await figure.ready;
        figure.remove();
      }
    }, count);
    await frames(page);
    for (let i = 0; i < 3; i++) await cdp.send('HeapProfiler.collectGarbage');
    const { result } = await cdp.send('Runtime.evaluate', {
      expression: 'WebAssembly.Instance.prototype',
    });
    const { objects } = await cdp.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
    });
    const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
    return {
      heap: (await cdp.send('Runtime.getHeapUsage')).usedSize,
      held: [objects.description, nodes, jsEventListeners, await page.evaluate('costs.objects')],
    };
  }
  const before = await cycle(30);
  const after = await cycle(100);
  expect(after.held).toEqual(before.held);
  // Compiled code still grows a little. One figure's objects alone are over 20 kB.
  expect((after.heap - before.heap) / 100).toBeLessThan(4000);
});

test('a figure keeps its state through a lost context, and draws the same picture after', async () => {
  const page = await open(1, { draws: 'always' });
  await figures(page);
  const [before, after] = await page.evaluate(async () => {
    const figure = document.querySelector('plimsoll-sea');
    const [gl] = window.costs.contexts;
    const frame = () => new Promise(requestAnimationFrame);
    const event = (type) => new Promise((resolve) => gl.canvas.addEventListener(type, resolve));
    const canvas = figure.shadowRoot.querySelector('canvas');
    const look = async () => {
      for (let i = 0; i < 3; i++) await frame();
      return [figure.scene, canvas.toDataURL()];
    };
    figure.view = { camera: { target: [0, 0, 0], distance: 9 } };
    figure.sim.advance(1);
    while ((await look())[1] !== (await look())[1]);
    const first = await look();
    const loser = gl.getExtension('WEBGL_lose_context');
    loser.loseContext();
    await event('webglcontextlost');
    canvas.getContext('2d').clearRect(0, 0, canvas.width, canvas.height);
    const blank = canvas.toDataURL();
    await frame();
    loser.restoreContext();
    await event('webglcontextrestored');
    // A driver may compile the shaders again in the background.
    while (canvas.toDataURL() === blank) await frame();
    return [first, await look()];
  });
  expect(after[0]).toEqual(before[0]);
  expect(after[1] === before[1]).toBe(true);
});

test.each(['light', 'dark'])('the example article works in %s', async (colorScheme) => {
  const page = await session.open(`${session.url}article.html`, {
    colorScheme,
    viewport: { width: 375, height: 600 },
  });
  expect(await figures(page)).toBe(4);
  await page.getByRole('button', { name: 'ice' }).click();
  expect(await page.evaluate(() => document.querySelector('#block').selected.density)).toBe(917);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(await axeFindings(page)).toEqual([]);
});
