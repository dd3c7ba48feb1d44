import { readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import { useBrowser, whenReady } from '../helpers.js';

const session = useBrowser();

/** Runs in a page. Plays a video to its end, and tells what it was. */
async function play(bytes) {
  const video = Object.assign(document.createElement('video'), { muted: true, playbackRate: 2 });
  video.src = URL.createObjectURL(new Blob([Uint8Array.from(bytes)]));
  await new Promise((resolve, reject) => {
    Object.assign(video, { onended: resolve, onerror: () => reject(video.error.message) }).play();
  });
  const pen = document.createElement('canvas').getContext('2d');
  pen.drawImage(video, 0, 0, 20, 20);
  const [corner, water] = [0, 12].map((at) => [...pen.getImageData(at, at, 1, 1).data]);
  return { seconds: video.duration, size: [video.videoWidth, video.videoHeight], corner, water };
}

async function timesOf(bytes) {
  const input = new Input({
    source: new BufferSource(Uint8Array.from(bytes)),
    formats: ALL_FORMATS,
  });
  const times = [];
  for await (const { timestamp } of new EncodedPacketSink(
    await input.getPrimaryVideoTrack(),
  ).packets())
    times.push(timestamp);
  return times.sort((a, b) => a - b);
}

async function openFigure(options) {
  const html = `<!doctype html><script defer src="dist/plimsoll.js"></script>
    <plimsoll-sea style="width: 320px" scene='{"sea":{"preset":"choppy"},"view":{"quality":"low","staging":"tank"}}'></plimsoll-sea>`;
  const page = await session.open(
    `${await session.serve({ pages: { '/a.html': html } })}a.html`,
    options,
  );
  await whenReady(page);
  return page;
}

test("a clip plays for its length, at a steady rate, however slow the machine's frames are", async () => {
  const page = await openFigure({ reducedMotion: 'no-preference', draws: 'always' });
  const { bytes, steps } = await page.evaluate(async () => {
    const { figure } = window;
    const times = [];
    figure.speed = 0.5;
    function onProgress() {
      if (times.push(figure.sim.time) % 5 > 0) return;
      for (const end = performance.now() + 300; performance.now() < end;);
    }
    const clip = await figure.toClip({ seconds: 1.5, fps: 10, size: 162, onProgress });
    const steps = times.slice(1).map((time, i) => Math.round(60 * (time - times[i])));
    return { bytes: [...new Uint8Array(await clip.arrayBuffer())], steps };
  });
  expect(steps).toEqual(Array(14).fill(3));
  expect(await timesOf(bytes)).toEqual(
    Array.from({ length: 15 }, (_, i) => expect.closeTo(i / 10, 2)),
  );
  const { seconds, size, corner, water } = await page.evaluate(play, bytes);
  expect([seconds, size]).toEqual([expect.closeTo(1.5, 2), [162, 92]]);
  expect(Math.min(...corner)).toBeGreaterThan(240);
  expect(water[2] - water[0]).toBeGreaterThan(30);
  // The figure goes on afterwards.
  await page.evaluate(() => new Promise((done) => window.figure.addEventListener('tick', done)));
});

test('a clip can be cancelled, and says why it cannot be made', async () => {
  const page = await openFigure();
  const errors = await page.evaluate(async () => {
    const { figure } = window;
    const attempt = (options) =>
      figure
        .toClip({ size: 64, ...options })
        .catch((error) => error.name === 'AbortError' || error.code);
    const stop = new AbortController();
    return [
      await attempt({ seconds: 1e4 }),
      await attempt({ background: 'whit' }),
      await attempt({ signal: stop.signal, onProgress: () => stop.abort() }),
      await attempt({ onProgress: () => figure.remove() }),
    ];
  });
  expect(errors).toEqual(['invalid-value', 'invalid-value', true, 'disposed']);
  const old = await openFigure({ before: 'delete window.VideoEncoder' });
  await expect(old.evaluate(() => window.figure.toClip())).rejects.toThrow('needs WebCodecs');
});

test('the playground saves a clip of the length that is chosen', async () => {
  // The pictures are not looked at here, and are costly at the full size.
  const before = () => {
    for (const name of ['blitFramebuffer', 'clear'])
      WebGL2RenderingContext.prototype[name] = () => {};
  };
  const page = await session.playground({ before, viewport: { width: 1200, height: 260 } });
  await page.getByLabel('Clip length').selectOption('3');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save video clip' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^boat\.(mp4|webm)$/);
  expect(await timesOf(readFileSync(await download.path()))).toHaveLength(90);
});
