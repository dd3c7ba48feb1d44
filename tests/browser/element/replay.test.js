import { build } from 'esbuild';
import { SCRIPT } from '../../../scripts/bundle.js';
import { ROOT } from '../../../scripts/run.js';
import { useBrowser } from '../helpers.js';

const session = useBrowser({ draws: 'always' });

/** Runs in the page. It draws a frame, then a later one, and then the first again with no sim. */
async function replay(scene) {
  const { ENGLISH, createSim, describeFrame, drawMarks, posesOf, sharedRenderer } = window.parts;
  const [sim, renderer, client] = [await createSim(scene), sharedRenderer(), { redraw() {} }];
  const size = { width: 160, height: 100 };
  const pen = Object.assign(document.createElement('canvas'), size).getContext('2d');
  function next() {
    sim.advance(1);
    const orbit = { target: [0, 0, 0], distance: 8, azimuth: 60, elevation: 20 };
    const shot = { orbit, margins: { top: 0, right: 0, bottom: 0 }, lag: 0, quality: 0, ...size };
    return describeFrame(sim, { ...shot, view: scene.view, poses: posesOf(sim, 0) });
  }
  async function draw(frame) {
    while (!renderer.draw(client, frame, pen)) await renderer.linking;
    drawMarks(pen, frame, 1, { words: ENGLISH, weight: -1 }, { right: 0, taken: [] });
    return pen.canvas.toDataURL();
  }
  const first = next();
  const pictures = [await draw(first), await draw(next())];
  sim.dispose();
  return [...pictures, await draw(first)];
}

test('a frame is drawn again, to the pixel, after its sim has moved on and been disposed of', async () => {
  const contents = `export * from './web/render/index.js';
    export { ENGLISH } from './web/locale/index.js';
    export { createSim, posesOf } from './web/sim/index.js';`;
  const options = { stdin: { contents, resolveDir: ROOT }, globalName: 'parts', write: false };
  const { outputFiles } = await build({ ...SCRIPT, ...options });
  const pages = { '/a.html': '<script src="parts.js"></script>', '/parts.js': outputFiles[0].text };
  const page = await session.open(`${await session.serve({ pages })}a.html`);
  const [first, later, again] = await page.evaluate(replay, {
    sea: { model: 'fft', windSpeed: 14, fetch: 5000 },
    physics: { wakes: true },
    bodies: [{ mesh: { box: [2, 1, 1] }, motor: { thrust: 800 } }],
    view: { overlays: ['waterline', 'forces', 'centers'] },
  });
  expect([later === first, again === first]).toEqual([false, true]);
});
