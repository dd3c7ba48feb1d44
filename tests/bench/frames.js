// Frame time by scene, size, quality and pass, beside three.js's Water. It also runs alone, with
// the flags that docs/performance.md lists.
import { build } from 'esbuild';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { launchChromium } from '../../scripts/chromium.js';
import { SHOTS } from '../../scripts/gallery-scenes.js';
import { ROOT } from '../../scripts/run.js';
import { listen, staticFiles } from '../../scripts/serve.js';
import { writeSite } from '../../scripts/site.js';
import { SAMPLES } from '../../web/sim/index.js';
import { median, report } from './measure.js';

const boat = (x = 0, z = 0) => ({ mesh: { sample: 'boat' }, ...SAMPLES.boat, position: [x, 0, z] });
const SLIGHT = { sea: { preset: 'slight' }, physics: { wakes: true } };

/** With none, it is the scene of a bare <plimsoll-sea>. */
const SCENES = {
  default: undefined,
  slight: { ...SLIGHT, bodies: [boat()] },
  storm: SHOTS.storm.scene,
  underwater: SHOTS.underwater.scene,
  beach: SHOTS.beach.scene,
  fleet: {
    ...SLIGHT,
    bodies: Array.from({ length: 500 }, (_, i) => ({
      ...boat(12 * (i % 25), 8 * Math.floor(i / 25)),
      tier: 'pontoon',
    })),
  },
};
/** The most of three.js's time that a frame should take on a GPU. */
const TARGETS = { low: 1.5, high: 4 };

const FLAGS = {
  scenes: { type: 'string', default: Object.keys(SCENES).join() },
  qualities: { type: 'string', default: 'low,medium,high' },
  sizes: { type: 'string' },
  rounds: { type: 'string', default: '5' },
  driver: { type: 'string', default: 'swiftshader' },
  against: { type: 'string' },
};

/** The `main` of each pass's fragment shader, by the name of its file. */
async function fragmentShaders(root) {
  const minifier = join(root, 'scripts/pack/glsl.js');
  const { minifyGlsl = String } = existsSync(minifier) ? await import(minifier) : {};
  const folder = join(root, 'shaders');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.frag'));
  return Object.fromEntries(
    files.map((name) => [
      basename(name, '.frag'),
      minifyGlsl(readFileSync(join(folder, name), 'utf8')),
    ]),
  );
}

/** A page with one figure, from the site of the checkout at `root`. */
async function openFigure(browser, root, [width, height]) {
  const { url, server } = await listen(staticFiles(join(root, 'build/bench-site')), 0);
  server.unref();
  const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width, height } });
  page.on('pageerror', console.error);
  await page.goto(`${url}embed.html`);
  await page.setContent('<body style="margin: 0">');
  const entryPoints = [join(ROOT, 'tests/bench/frames-page.js')];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
  const first = await page.evaluate((job) => window.bench.open(job), {
    width,
    height,
    shaders: await fragmentShaders(root),
  });
  const call = (name, job) => page.evaluate(([n, j]) => window.bench[n](j), [name, job]);
  return { first, call, close: () => page.close() };
}

const ms = (value) => value.toFixed(value < 100 ? 1 : 0);

/** The median of each of the rounds' times. */
const mediansOf = (rounds) =>
  Object.fromEntries(
    Object.keys(rounds[0]).map((key) => [key, median(rounds.map((round) => round[key] ?? 0))]),
  );

async function compare(figures, name, quality, rounds) {
  const shown = [];
  for (const { call } of figures) shown.push(await call('show', { scene: SCENES[name], quality }));
  const [times, theirs] = [figures.map(() => []), []];
  for (let round = 0; round < rounds; round++) {
    for (const [i, { call }] of figures.entries()) times[i].push(await call('timeFrame'));
    theirs.push(await figures[0].call('timeOcean'));
  }
  const [ours, other] = times.map(mediansOf);
  const passes = Object.entries(await figures[0].call('timePasses'));
  const detail = [
    `${ms(ours.whole)} ms: the tick ${ms(ours.tick)}, the main thread ${ms(ours.main)}, the GPU ${ms(ours.gpu)}; three.js ${ms(median(theirs))}`,
    `It appeared in ${ms(shown[0].appeared)} ms, and its longest task took ${ms(shown[0].longest)}`,
    `By pass: ${passes.map(([pass, time]) => `${pass} ${ms(time)}`).join(', ')}`,
  ];
  if (other)
    detail.push(
      `${(other.whole / ours.whole).toFixed(2)} times as fast as the other's ${ms(other.whole)} ms, which had ${ms(other.main)} of the main thread and appeared in ${ms(shown[1].appeared)}`,
    );
  const [title, ratio] = [`${name} at ${quality}`, ours.whole / median(theirs)];
  if (!TARGETS[quality]) console.log(`${title}: ${ratio.toFixed(2)}x\n  ${detail.join('\n  ')}`);
  else report(title, ratio, ['at most', TARGETS[quality]], detail.join('\n  '));
}

export async function benchFrames(args = []) {
  const { scenes, qualities, sizes, rounds, driver, against } = parseArgs({
    args,
    options: FLAGS,
  }).values;
  await writeSite(join(ROOT, 'build/bench-site'));
  const browser = await launchChromium({ driver });
  // The browser's first context starts its GPU process, which is no page's own cost.
  await (
    await browser.newPage()
  ).evaluate(() => document.createElement('canvas').getContext('webgl2'));
  for (const size of (sizes ?? (driver === 'gpu' ? '640x360,1920x1080' : '640x360')).split(',')) {
    const figures = [];
    for (const root of [ROOT, ...(against ? [against] : [])])
      figures.push(await openFigure(browser, root, size.split('x').map(Number)));
    const firsts = figures.map(({ first }) => ms(first.appeared)).join(' against ');
    console.log(`Frames of ${size}, time over three.js's Water, on ${figures[0].first.device}`);
    console.log(`The first frame came after ${firsts} ms`);
    for (const name of scenes.split(','))
      for (const quality of qualities.split(',')) await compare(figures, name, quality, rounds);
    for (const { close } of figures) await close();
  }
  await browser.close();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchFrames(process.argv.slice(2));
