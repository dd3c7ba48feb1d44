// Main-thread time from the script's arrival to a running sim, beside earlier releases'.
// docs/performance.md defines the measure. It also runs alone: node tests/bench/startup.js
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withSite } from '../../scripts/chromium.js';
import { ROOT } from '../../scripts/run.js';
import { listen, staticFiles } from '../../scripts/serve.js';
import { median, report } from './measure.js';

/** Each release, and the greatest share of its time that ours may take. */
const PEERS = { '05f497d': 0.33, '6b04c70': 1 };
const ROUNDS = 9;
const PAGE = '<!doctype html><plimsoll-sea style="display: block; width: 640px"></plimsoll-sea>';

/** The folder that holds the peer's dist/, or nothing in a checkout without that commit. */
function buildPeer(commit) {
  const folder = join(ROOT, 'build', `peer-${commit}`);
  if (existsSync(join(folder, 'dist/plimsoll.js'))) return folder;
  const sources = ['assets', 'scripts', 'shaders', 'web', 'NOTICES.txt', 'package.json'];
  const archive = spawnSync('git', ['archive', commit, ...sources], {
    cwd: ROOT,
    maxBuffer: 1 << 28,
  });
  if (archive.status !== 0) return undefined;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  execFileSync('tar', ['-xf', '-'], { cwd: folder, input: archive.stdout });
  execFileSync(process.execPath, ['scripts/bundle.js'], { cwd: folder, stdio: 'inherit' });
  return folder;
}

/**
 * Runs in the page. It adds the script, and marks the start, each call into WebGL, and the end. A
 * figure draws as soon as it has its sim, so the end is the first such call that finds one.
 */
async function markStartUp() {
  const figure = document.querySelector('plimsoll-sea');
  const { promise, resolve, reject } = Promise.withResolvers();
  let running = false;

  function watch(prototype, name) {
    const call = prototype[name];
    prototype[name] = function (...args) {
      if (name === 'getContext' && args[0] !== 'webgl2') return call.apply(this, args);
      if (!running && figure.sim?.bodies.length > 0) {
        performance.mark('running');
        running = true;
        figure.sim.step();
        resolve(figure.sim.time);
      }
      if (running) throw new Error('Drawing is not measured.');
      performance.mark('into WebGL');
      const result = call.apply(this, args);
      performance.mark('out of WebGL');
      return result;
    };
  }
  const { prototype } = WebGL2RenderingContext;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype)))
    if (typeof value === 'function' && name !== 'constructor') watch(prototype, name);
  watch(HTMLCanvasElement.prototype, 'getContext');
  figure.addEventListener('error', ({ detail }) => reject(detail));

  // The page's own first frame is not the script's doing.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const script = document.createElement('script');
  Object.assign(script, {
    src: 'dist/plimsoll.js',
    onerror: () => reject(new Error('No script.')),
  });
  performance.mark('start');
  document.head.append(script);
  return promise;
}

/** Milliseconds on the main thread's own clock, and on the wall's, in a context with nothing cached. */
async function timeStartUp(browser, site) {
  const context = await browser.newContext({ reducedMotion: 'reduce' });
  const page = await context.newPage();
  await page.route('**/startup.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: PAGE }),
  );
  await page.goto(`${site}startup.html`);
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  const stepped = await page.evaluate(markStartUp);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await context.close();

  const sum = (name, clock) =>
    traceEvents.reduce((total, event) => total + (event.name === name ? event[clock] : 0), 0);
  const span = (from, to, clock) => (sum(to, clock) - sum(from, clock)) / 1000;
  const outsideWebGl = (clock) =>
    span('start', 'running', clock) - span('into WebGL', 'out of WebGL', clock);
  const times = { thread: outsideWebGl('tts'), wall: outsideWebGl('ts') };
  if (!(stepped > 0 && times.thread > 0)) throw new Error(`${site} gave no start-up to time.`);
  return times;
}

async function benchBeside(commit, most) {
  const peer = buildPeer(commit);
  if (!peer)
    return console.log(`Start-up: skipped, since this checkout's history lacks ${commit}.`);
  const { url: peerUrl, server } = await listen(staticFiles(peer), 0);
  await withSite('bench-site', async (browser, url) => {
    const [ours, theirs] = [[], []];
    // Round -1 warms the browser itself.
    for (let round = -1; round < ROUNDS; round++) {
      const turns = [
        [url, ours],
        [peerUrl, theirs],
      ];
      for (const [site, results] of round % 2 ? turns.toReversed() : turns) {
        const times = await timeStartUp(browser, site);
        if (round >= 0) results.push(times);
      }
    }
    const [thread, wall] = ['thread', 'wall'].map((clock) =>
      [ours, theirs].map((results) => median(results.map((times) => times[clock]))),
    );
    const both = (pair) => pair.map((ms) => `${ms.toFixed(1)} ms`).join(' against ');
    report(
      `Start-up of the default figure, main-thread time over ${commit}'s`,
      thread[0] / thread[1],
      ['at most', most],
      `${both(thread)} in Chromium ${browser.version()}; with the waits, ${both(wall)}`,
    );
  }).finally(() => server.close());
}

export async function benchStartUp() {
  for (const [commit, most] of Object.entries(PEERS)) await benchBeside(commit, most);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchStartUp();
