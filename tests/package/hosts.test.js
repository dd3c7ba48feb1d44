// The packed tarball where people use it: in three.js, in React, and in each recipe of the docs.
import { buildSync } from 'esbuild';
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, findProgram } from '../../scripts/run.js';
import { listen, staticFiles } from '../../scripts/serve.js';
import { findHeadlessChromium, provideQuarto } from '../../scripts/toolchain.js';
import { skipDrawing } from '../browser/drawing.js';
import { launchForTests, whenReady } from '../browser/helpers.js';
import { box, toObj } from '../meshes.js';
import { useFolder } from '../programs.js';
import { provideReader, readReleased } from '../released/release.js';
import { install, runIn } from './install.js';

const folder = useFolder();
const project = join(folder, 'project');
const BOAT = toObj(box([3, 0.5, 1]));
const OURS = ['three', '@types/three', '@types/react'];
const OTHERS = [
  'react@19',
  'react-dom@19',
  '@types/react-dom@19',
  '@mdx-js/rollup@3',
  'markdown-it@15',
];

const node = (...args) => runIn(project, process.execPath, ...args);
const tool = (path, ...args) => node(join(ROOT, 'node_modules', path), ...args);
const vite = (...args) => tool('vite/bin/vite.js', 'build', ...args);

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), content);
  }
}

/** The blocks of code under a heading of a page of the docs. */
function blocksIn(page, heading) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  const section = text.split(/^#+ /m).find((part) => part.startsWith(heading));
  return [...section.matchAll(/^(`{3,})\w+\n(.*?)^\1$/gms)].map((match) => match[2]);
}
const recipe = (heading) => blocksIn('docs/recipes.md', heading);

function copyScripts(to) {
  const dist = join(project, 'node_modules/plimsoll/dist');
  for (const name of readdirSync(dist).filter((each) => /^plimsoll.*\.js$/.test(each)))
    cpSync(join(dist, name), join(project, to, 'plimsoll', name));
}

let browser;
/** Opens a built site, and fails on any error in it but those that are expected. */
async function visit(site, path, before, use, expected = []) {
  const files = staticFiles(join(project, site));
  const { url, server } = await listen(
    (request, response) =>
      request.url === '/favicon.ico' ? response.end() : files(request, response),
    0,
  );
  browser ??= await launchForTests();
  const page = await browser.newPage({
    viewport: { width: 320, height: 480 },
    reducedMotion: 'reduce',
  });
  const errors = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  try {
    await page.addInitScript(before);
    await page.goto(url + path);
    await use(page);
  } finally {
    await page.close();
    server.close();
    expect(errors).toEqual(expected);
  }
}

async function expectBoat(page) {
  await whenReady(page);
  expect(await page.evaluate(() => window.figure.selected.mesh.volume)).toBeCloseTo(1.5, 9);
  expect(await page.getByRole('slider', { name: 'Density' }).isEnabled()).toBe(true);
}
const expectBoatIn = (site, path = '') => visit(site, path, skipDrawing, expectBoat);

/** Runs in a page. Its frames come only when `run` asks, and are a tenth of a second apart. */
function takeFrames() {
  let [next, now] = [undefined, 0];
  window.requestAnimationFrame = (callback) => void (next = callback);
  window.isRunning = () => Boolean(next);
  window.run = (count) => Array.from({ length: count }, () => next((now += 100)));
}
const whenRunning = (page) =>
  page.waitForFunction(() => window.isRunning(), null, { polling: 100 });

beforeAll(async () => {
  const versionOf = (name) =>
    JSON.parse(readFileSync(join(ROOT, 'node_modules', name, 'package.json'))).version;
  const packages = [
    process.env.PLIMSOLL_TARBALL,
    ...OURS.map((name) => `${name}@${versionOf(name)}`),
    ...OTHERS,
  ];
  await install(project, ...packages);
  await runIn(project, 'npm', 'pkg', 'set', 'type=module');
}, 300_000);
afterAll(() => browser?.close());

const testIf = (...needs) => (findHeadlessChromium() && needs.every(Boolean) ? test : test.skip);

describe('three.js', () => {
  test.each([
    ['import', 'await import'],
    ['require', 'require'],
  ])('all three exports can be called in bare Node, by %s', async (name, load) => {
    const file = `bare-${name}.${name === 'import' ? 'mjs' : 'cjs'}`;
    write({
      [file]: `(async () => {
        const [THREE, { createSim }] = [${load}('three'), ${load}('plimsoll')];
        const { createWater, follow, meshFrom } = ${load}('plimsoll/three');
        const [sim, model] = [await createSim(), new THREE.Mesh(new THREE.BoxGeometry(2, 1, 2))];
        const body = sim.addBody({ mesh: await sim.loadMesh(meshFrom(model)), density: 1025 / 4 });
        sim.advance(60);
        follow(model, body);
        const water = createWater(sim);
        water.update(new THREE.PerspectiveCamera());
        water.dispose();
        console.log(model.position.y.toFixed(2), water instanceof THREE.Mesh);
      })()`,
    });
    expect((await node(file)).stdout).toBe('0.25 true\n');
  });

  testIf()('the game builds with Vite and drives, on water within 2 mm of the sea', async () => {
    cpSync(join(ROOT, 'examples/three'), join(project, 'game'), {
      recursive: true,
      filter: (path) => !/(node_modules|dist)$/.test(path),
    });
    const reader = readFileSync(join(ROOT, 'tests/browser/three/read-water.js'), 'utf8');
    const html = readFileSync(join(project, 'game/index.html'), 'utf8');
    write({
      'game/read.js': `${reader}\nwindow.readWater = readWater;`,
      'game/index.html': html.replace(
        '</head>',
        '<script type="module" src="./read.js"></script>$&',
      ),
    });
    expect((await vite('game')).stderr).toBe('');
    await visit('game/dist', '', takeFrames, async (page) => {
      await whenRunning(page);
      const upright = page.viewportSize();
      await page.setViewportSize({ width: 568, height: 300 });
      await page.waitForFunction(() => window.game.camera.aspect > 1, null, { polling: 50 });
      const { buoyTop, panel, speeds } = await page.evaluate(() => {
        const { renderer, camera, boat, sim } = window.game;
        const { render } = renderer;
        renderer.render = () => {};
        const speeds = [1, 0].map((knots) => {
          boat.set({ velocity: [0.514 * knots, 0, 0] });
          window.run(1);
          return document.querySelector('output').textContent.split(' · ').at(-1);
        });
        renderer.render = render;
        camera.updateMatrixWorld();
        const top = camera.position.clone().fromArray(sim.bodies[1].position).setY(3);
        const panel = document.querySelector('header').getBoundingClientRect().bottom;
        return { buoyTop: (innerHeight * (1 - top.project(camera).y)) / 2, panel, speeds };
      });
      expect(panel).toBeLessThan(buoyTop);
      expect(speeds).toEqual(['1 knot', '0 knots']);
      await page.setViewportSize(upright);
      await page.waitForFunction(() => window.game.camera.aspect < 1, null, { polling: 50 });
      await page.keyboard.down('ArrowUp');
      const { speed, vertices, pixels } = await page.evaluate(() => {
        const { renderer, boat } = window.game;
        const { render } = renderer;
        renderer.render = () => {};
        window.run(50);
        renderer.render = render;
        window.run(1);
        return { speed: boat.velocity[0], ...window.readWater(window.game) };
      });
      expect(speed).toBeGreaterThan(4);
      expect(await page.textContent('#task')).toBe('Buoy 1 of 5');
      expect(Math.min(vertices.count, pixels.count)).toBeGreaterThan(2000);
      expect(vertices.error).toBeLessThan(0.002);
    });
    const withoutWebGl = () => void (HTMLCanvasElement.prototype.getContext = () => null);
    await visit(
      'game/dist',
      '',
      withoutWebGl,
      (page) => page.getByText('needs WebGL 2').waitFor(),
      ['No WebGL 2'],
    );
  });

  testIf()('the example of the docs floats a model', async () => {
    write({
      'lines/index.html': `<script type="module">
        import * as THREE from 'three';
        const [scene, camera] = [new THREE.Scene(), new THREE.PerspectiveCamera()];
        const renderer = Object.assign(new THREE.WebGLRenderer(), { render() {} });
        const model = (window.model = new THREE.Mesh(new THREE.BoxGeometry(400, 100, 200)));
        ${blocksIn('docs/three.md', 'three.js')[0]}</script>`,
    });
    await vite('lines');
    await visit('lines/dist', '', takeFrames, async (page) => {
      await whenRunning(page);
      const [scale, height] = await page.evaluate(
        () => window.run(50) && [window.model.scale.x, window.model.position.y],
      );
      expect(scale).toBeCloseTo(0.01, 9);
      expect(Math.abs(height)).toBeLessThan(1);
    });
  });
});

testIf()('a type-checked React app in StrictMode has no restart, error or leak', async () => {
  cpSync(join(ROOT, 'tests/package/react'), join(project, 'app'), { recursive: true });
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipDefaultLibCheck: true,
    jsx: 'react-jsx',
    target: 'es2022',
    module: 'preserve',
    types: [],
  };
  write({
    'app/Boat.tsx': recipe('React')[0],
    'app/water.ts': `import { Scene } from 'three'; import { createSim } from 'plimsoll';
      import { createWater } from 'plimsoll/three'; new Scene().add(createWater(await createSim()));`,
    'app/public/boat.obj': BOAT,
    'app/tsconfig.json': JSON.stringify({ compilerOptions }),
    // StrictMode does its work only in a development build.
    'app/.env': 'NODE_ENV=development',
  });
  await tool('typescript/bin/tsc', '-p', 'app');
  await vite('app');
  await visit('app/dist', '', skipDrawing, async (page) => {
    const show = (step) =>
      page.evaluate(async (at) => {
        window.show(at);
        const figures = [...document.querySelectorAll('plimsoll-sea')];
        await Promise.all(figures.map(({ ready }) => ready));
        window.held ??= [...figures, ...figures.map(({ sim }) => sim)].map((it) => new WeakRef(it));
        return figures.map(({ sim, view, speed, paused, selected, className }, i) => ({
          same: sim === window.held[2 + i].deref(),
          density: Math.round(selected.density),
          ...{ view, speed, paused, className },
        }));
      }, step);
    expect(await show(0)).toMatchObject([
      { className: 'wrapped', paused: true, view: { opacity: 0, controls: ['density', 'depth'] } },
      { speed: 0.5, density: 300, view: { opacity: 0.7, overlays: ['forces'], staging: 'tank' } },
    ]);
    await show(1);
    expect(await show(2)).toMatchObject([
      { same: true, view: { opacity: 0.2 } },
      { same: true, speed: 1, density: 302, view: { overlays: [] } },
    ]);
    expect(await show(3)).toMatchObject([{ same: false, view: { opacity: 0.3 } }, { same: true }]);
    expect((await page.evaluate(() => window.events)).sort()).toEqual([
      'ready 0 1',
      'ready 3 2',
      'the tag is ready',
    ]);

    // React keeps its last tree until it has rendered another.
    await show(null);
    await page.evaluate(() => window.show('recipe'));
    await expectBoat(page);
    const left = await page.evaluate(async () => {
      for (let i = 0; i < 5; i++) await window.gc({ type: 'major', execution: 'async' });
      return window.held.map((held) => Boolean(held.deref()));
    });
    expect(left).toEqual([false, false, false, false]);
  });
});

describe('the oldest hosts', () => {
  const old = join(folder, 'old');
  const run = async (code) =>
    (await runIn(old, process.execPath, '--input-type=module', '-e', code)).stdout.trim();
  beforeAll(
    () => install(old, process.env.PLIMSOLL_TARBALL, 'three@0.165', 'react@18', 'react-dom@18'),
    300_000,
  );

  test("three r165's batches count, but for what is hidden or deleted", async () => {
    const said = await run(`import * as THREE from 'three';
      import { createSim } from 'plimsoll'; import { meshFrom } from 'plimsoll/three';
      const batch = new THREE.BatchedMesh(9, 200, 200);
      for (const size of [1, 2, 4, 8]) {
        const id = batch.addGeometry(new THREE.BoxGeometry(1, size, 1));
        batch.setMatrixAt(id, new THREE.Matrix4().makeTranslation(2 * id, 0, 0));
      }
      batch.deleteGeometry(0).setVisibleAt(2, false);
      const { volume, centroid } = await (await createSim()).loadMesh(meshFrom(batch));
      console.log(volume.toFixed(3), centroid[0].toFixed(3));`);
    expect(said).toBe('10.000 5.200');
  });

  test('React 18 and 19 leave out a false prop, and spell it out where HTML does', async () => {
    const code = `import { createElement } from 'react'; import { PlimsollSea } from 'plimsoll/react';
      import { renderToStaticMarkup } from 'react-dom/server';
      const off = ['hidden', 'inert', 'autoFocus', 'paused', 'mesh', 'scene', 'className', 'aria-hidden'];
      const props = { ...Object.fromEntries(off.map((name) => [name, false])), 'aria-busy': true };
      console.log(renderToStaticMarkup(createElement(PlimsollSea, props)));`;
    const tag = '<plimsoll-sea aria-hidden="false" aria-busy="true"></plimsoll-sea>';
    expect(await run(code)).toBe(tag);
    expect((await node('--input-type=module', '-e', code)).stdout.trim()).toBe(tag);
  });
});

testIf()('the released React program works', async () => {
  write({
    'released/index.html': '<main></main><script type="module" src="react.js"></script>',
    'released/react.jsx': readReleased('6b04c70/react.jsx'),
  });
  const [source, outfile] = ['jsx', 'js'].map((end) => join(project, `released/react.${end}`));
  buildSync({
    entryPoints: [source],
    outfile,
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    logLevel: 'error',
  });
  await visit('released', '', `(${skipDrawing})(); (${provideReader})()`, async (page) => {
    const { seen, expected } = await page.evaluate(() => window.checked);
    expect(seen).toEqual(expected);
  });
});

describe('the recipe', () => {
  testIf()('for Markdown floats the boat', async () => {
    write({ 'plain/post.md': recipe('Markdown')[0], 'plain/boat.obj': BOAT });
    copyScripts('plain');
    await node('node_modules/.bin/markdown-it', '-o', 'plain/index.html', 'plain/post.md');
    await expectBoatIn('plain');
  });

  testIf(findProgram('hugo'))('for Hugo floats the boat', async () => {
    const [shortcode, post] = recipe('Hugo');
    write({
      'hugo/config.toml': 'baseURL = "/blog/"',
      'hugo/layouts/shortcodes/sea.html': shortcode,
      'hugo/layouts/_default/single.html': '<!doctype html>{{ .Content }}',
      'hugo/content/post/index.md': `---\ntitle: Post\n---\n${post}`,
      'hugo/content/post/boat.obj': BOAT,
    });
    copyScripts('hugo/static');
    await runIn(join(project, 'hugo'), 'hugo', '--destination', 'public/blog');
    await expectBoatIn('hugo/public', 'blog/post/');
  });

  const quarto = provideQuarto();
  testIf(quarto)('for Quarto floats the boat', async () => {
    write({
      'quarto/_quarto.yml': 'project: { type: website }',
      'quarto/index.qmd': recipe('Quarto')[0],
      'quarto/boat.obj': BOAT,
    });
    copyScripts('quarto');
    await runIn(join(project, 'quarto'), ...quarto, 'render');
    await expectBoatIn('quarto/_site');
  });

  testIf()('for MDX renders on a server, hydrates, and floats the boat', async () => {
    const page = "import { createElement } from 'react'; import Post from './post.mdx';";
    write({
      'mdx/post.mdx': recipe('MDX')[0],
      'mdx/public/boat.obj': BOAT,
      'mdx/vite.config.js':
        "import mdx from '@mdx-js/rollup'; export default { plugins: [mdx()] };",
      'mdx/server.js': `${page} import { renderToString } from 'react-dom/server';
        console.log(renderToString(createElement(Post)));`,
    });
    await vite('mdx', '--ssr', 'server.js');
    const { stdout, stderr } = await node('mdx/dist/server.js');
    expect([stdout, stderr]).toEqual([
      expect.stringContaining('<plimsoll-sea mesh="/boat.obj"'),
      '',
    ]);
    write({
      'mdx/index.html': `<!doctype html><main>${stdout.trim()}</main><script type="module">${page}
        import { hydrateRoot } from 'react-dom/client';
        hydrateRoot(document.querySelector('main'), createElement(Post));</script>`,
    });
    await vite('mdx');
    await expectBoatIn('mdx/dist');
  });
});
