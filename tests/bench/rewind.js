// What it costs to go back in time. It also runs alone.
import { fileURLToPath } from 'node:url';
import { withSite } from '../../scripts/chromium.js';
import { createSim } from '../../web/sim/index.js';
import { skipDrawing } from '../browser/drawing.js';
import { random } from '../reference.js';
import { median, race, report } from './measure.js';

async function benchRestore() {
  const figure = {
    sea: { preset: 'gentle' },
    physics: { wakes: true },
    bodies: [{ mesh: { box: [2.4, 1, 1.8] } }],
  };
  const [sim, running] = [await createSim(figure), await createSim(figure)];
  sim.advance(5);
  const snapshot = sim.snapshot();
  const [restore, take, tick] = race([
    () => sim.restore(snapshot),
    () => sim.snapshot(),
    () => running.step(),
  ]);
  report(
    'A restore of the default figure, over one of its ticks',
    restore / tick,
    ['at most', 10],
    `${restore.toFixed(0)} µs, and ${take.toFixed(0)} to take the snapshot; a tick ${tick.toFixed(0)} µs`,
  );
}

/** From the call until the frame's last draw call, on the main thread's own clock. Nothing is rasterised. */
async function benchSeek(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 900, height: 500 },
    reducedMotion: 'reduce',
  });
  await page.addInitScript(skipDrawing);
  await page.goto(url);
  await page.evaluate(async () => {
    await customElements.whenDefined('plimsoll-sea');
    window.figure = document.querySelector('plimsoll-sea');
    await window.figure.ready;
    await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 60 * 240; frame++) window.figure.sim.step();
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const clock = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')
      .value;
  const [next, times] = [random(7919), []];
  for (let i = 0; i < 40; i++) {
    const start = await clock();
    await page.evaluate(
      (time) =>
        new Promise((drawn) => {
          window.figure.addEventListener('tick', () => drawn(), { once: true });
          window.figure.seek(time);
        }),
      120 + 120 * next(),
    );
    times.push(1000 * ((await clock()) - start));
  }
  report(
    'The worst seek in the last two minutes of the playground, over 0.25 s',
    Math.max(...times) / 250,
    ['at most', 1],
    `${Math.max(...times).toFixed(0)} ms of processor time; median of 40 seeks ${median(times).toFixed(0)} ms`,
  );
}

export async function benchRewind() {
  await benchRestore();
  await withSite('bench-site', benchSeek);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchRewind();
