import { withSite } from '../../scripts/chromium.js';
import { TWENTY_WAVES, gerstner } from '../reference.js';
import { median, report } from './measure.js';

/** Runs in the page. Times whole frames of each sea in turn, up to reading a pixel back. */
async function timeFrames(seas) {
  const GL = WebGL2RenderingContext.prototype;
  const { drawElementsInstanced } = GL;
  let gl, sampled;
  GL.drawElementsInstanced = function (...args) {
    gl = this;
    sampled = !!gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), 'displacementNow');
    drawElementsInstanced.apply(gl, args);
  };
  const frame = () => new Promise(requestAnimationFrame);
  const figures = [...document.querySelectorAll('plimsoll-sea')];
  for (const [i, figure] of figures.entries())
    await Object.assign(figure, { scene: { sea: seas[i], bodies: [] } }).ready;
  const results = seas.map(() => ({ times: [] }));
  for (let round = -3; round < 15; round++) {
    for (const [i, figure] of figures.entries()) {
      let start;
      requestAnimationFrame(() => (start = performance.now()));
      figure.sim.step();
      figure.view = {};
      await frame();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      if (round >= 0) results[i].times.push(performance.now() - start);
      results[i].sampled = sampled;
    }
  }
  return results;
}

export const benchBaking = () =>
  withSite('bench-site', async (browser, url) => {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    await page.goto(`${url}embed.html`);
    await page.setContent(
      `<body style="display: flex; margin: 0">${'<plimsoll-sea style="width: 640px"></plimsoll-sea>'.repeat(2)}`,
    );
    const sea = gerstner(TWENTY_WAVES);
    const [summed, baked] = await page.evaluate(timeFrames, [sea, { ...sea, bake: {} }]);
    if (!baked.sampled) throw new Error('The baked sea was not drawn from its atlases.');
    const [theirs, ours] = [summed, baked].map(({ times }) => median(times));
    report(
      'A frame of a baked sea, speed over the 20-wave shader',
      theirs / ours,
      ['at least', 1],
      `${ours.toFixed(0)} ms at 640 × 360 in Chromium ${browser.version()} with no GPU; 20 waves ${theirs.toFixed(0)} ms`,
    );
  });
