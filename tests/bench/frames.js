// Frame time by pass and quality, beside three.js's Water. It also runs alone: node tests/bench/frames.js
import { build } from 'esbuild';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withSite } from '../../scripts/chromium.js';
import { ROOT } from '../../scripts/run.js';
import { median, report } from './measure.js';

const ROUNDS = 7;
/** What each changes in the scene of a bare <plimsoll-sea>. */
const SCENES = { 'the default figure': {}, 'a spectral sea': { sea: { preset: 'slight' } } };

function fragmentShaders() {
  const folder = join(ROOT, 'shaders');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.frag'));
  return Object.fromEntries(
    files.map((name) => [basename(name, '.frag'), readFileSync(join(folder, name), 'utf8')]),
  );
}

export const benchFrames = () =>
  withSite('bench-site', async (browser, url) => {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    await page.goto(`${url}embed.html`);
    await page.setContent('<plimsoll-sea style="width: 640px"></plimsoll-sea>');
    const entryPoints = [join(ROOT, 'tests/bench/frames-page.js')];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
    await page.addScriptTag({ content: outputFiles[0].text });
    const bare = await page.evaluate(async () => {
      const figure = document.querySelector('plimsoll-sea');
      await figure.ready;
      return figure.scene;
    });
    const shaders = fragmentShaders();

    for (const [name, changes] of Object.entries(SCENES)) {
      for (const quality of ['low', 'medium', 'high']) {
        const scene = { ...bare, ...changes, view: { ...bare.view, quality } };
        const { width, height, results } = await page.evaluate((job) => window.timeFrames(job), {
          scene,
          shaders,
          rounds: ROUNDS,
        });
        const [ours, theirs] = ['ours', 'theirs'].map((who) => median(results.map((r) => r[who])));
        if (quality === 'low') {
          report(
            `A frame of ${name} at low quality, time over three.js's Water`,
            ours / theirs,
            ['at most', 1],
            `${width} × ${height} in Chromium ${browser.version()} with no GPU; three.js ${theirs.toFixed(0)} ms`,
          );
        }
        const passes = Object.keys(results[0].passes).map(
          (pass) => `${pass} ${median(results.map((r) => r.passes[pass] ?? 0)).toFixed(1)}`,
        );
        console.log(`  ${quality}: ${ours.toFixed(0)} ms. By pass: ${passes.join(', ')}`);
      }
    }
  });

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchFrames();
