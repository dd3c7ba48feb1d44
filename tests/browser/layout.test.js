import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import * as en from '../../web/locale/en.js';
import * as de from '../../web/locale/translations/de.js';
import { box, toObj } from '../meshes.js';
import { file, frames, useBrowser, whenReady } from './helpers.js';

const SIZES = [
  [390, 720],
  [760, 600],
  [900, 600],
  [1024, 700],
  [1366, 768],
];
const TABLES = { en, de };
const CASES = Object.keys(TABLES).flatMap((lang) => SIZES.map((size) => [lang, ...size]));
const STAGINGS = ['ocean', 'tank', 'side'];
const GREEN_BOX = toObj(box([120, 40, 50])).replace(/^v .*/gm, '$& 0 0.8 0');
/** With SCREENSHOTS=1, each case is also saved in build/layout, at full sharpness. */
const SAVING = Boolean(process.env.SCREENSHOTS);
const deviceScaleFactor = SAVING ? 1 : 0.25;
const session = useBrowser({ draws: SAVING ? 'always' : 'when asked' });

/** Runs in a page. Keeps the box of each word that was drawn on the last picture. */
function recordMarks() {
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage } = pen;
  pen.drawImage = function (...args) {
    window.marks = [];
    drawImage.apply(this, args);
  };
  pen.fillText = function (text, x, y) {
    const size = this.measureText(text);
    const scale = this.canvas.clientWidth / this.canvas.width;
    const [from, to] = [
      { x: x - size.actualBoundingBoxLeft, y: y - size.actualBoundingBoxAscent },
      { x: x + size.actualBoundingBoxRight, y: y + size.actualBoundingBoxDescent },
    ].map((point) => this.getTransform().transformPoint(point));
    window.marks.push([text, [from.x, from.y, to.x, to.y].map((pixels) => scale * pixels)]);
    fillText.call(this, text, x, y);
  };
}

/** Runs in a page. What overlaps, what is cut, and whether the green body is out of sight. */
async function findFaults(expected) {
  await window.drawFrame?.();
  const roots = [document, window.figure.shadowRoot];
  const all = (selector) =>
    roots
      .flatMap((root) => [...root.querySelectorAll(selector)])
      .filter((node) => node.checkVisibility());
  const edgesOf = (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return [left, top, right, bottom];
  };
  const overlap = (a, b) =>
    [0, 1].every((i) => Math.min(a[i + 2], b[i + 2]) - Math.max(a[i], b[i]) > 1);
  const within = (a, b) => [0, 1].every((i) => a[i] > b[i] - 1 && a[i + 2] < b[i + 2] + 1);
  const [canvas] = all('canvas');
  const picture = edgesOf(canvas);
  const placed = (edges) => edges.map((edge, i) => edge + picture[i % 2]);

  const things = all('aside, #hint, #notices, .playback, .readout, .verdict, .controls > *')
    .filter((node) => !node.parentElement.closest('aside'))
    .map((node) => [node.id || node.className || node.localName, edgesOf(node), node]);
  const faults = expected
    .filter((name) => !things.some(([found]) => found === name))
    .map((name) => `${name} is missing`);
  const marks = window.marks.map(([text, edges]) => [`"${text}"`, placed(edges)]);

  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const green = [[], []];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 1] < 60 + Math.max(data[i], data[i + 2])) continue;
    green[0].push((i / 4) % canvas.width);
    green[1].push(Math.floor(i / 4 / canvas.width));
  }
  const scale = canvas.clientWidth / canvas.width;
  const body = placed(
    [Math.min, Math.max].flatMap((end) =>
      green.map((along) => scale * along.reduce((a, b) => end(a, b), along[0])),
    ),
  );
  if (!(body[2] - body[0] > 24)) faults.push('the body cannot be seen');
  const inset = picture.map((edge, i) => edge + (i < 2 ? 6 : -6));
  if (!within(body, inset)) faults.push('the body is cut');
  for (const [name, edges] of marks) if (!within(edges, picture)) faults.push(`${name} is cut`);

  const page = [0, 0, innerWidth, document.documentElement.scrollHeight];
  things.forEach(([name, edges, node], i) => {
    const frame = node.closest('.layer, #over') ? picture : page;
    if (!within(edges, frame)) faults.push(`${name} is cut`);
    for (const [other, its] of [...things.slice(i + 1), ...marks, ['the body', body]])
      if (overlap(edges, its)) faults.push(`${name} covers ${other}`);
  });
  for (const node of all(
    '#notices, [role=tablist], [role=tabpanel], aside, header, button, .readout, input, .plot, .label, .toggle',
  ))
    if (node.scrollWidth > node.clientWidth + 1)
      faults.push(`${node.outerHTML.slice(0, 80)} is too narrow`);
  for (const node of all('#notices, aside:has([aria-expanded=true])'))
    if (node.scrollHeight > node.clientHeight + 1) faults.push(`${node.localName} is too low`);
  for (const node of all('.plot text'))
    if (node.textContent && !within(edgesOf(node), edgesOf(node.closest('svg'))))
      faults.push(`the plot's "${node.textContent}" is cut`);
  return faults;
}

async function faultsIn(page, name, expected) {
  await frames(page);
  // The verdict's code is fetched when it is first shown.
  if (expected.includes('verdict'))
    await page.locator('plimsoll-sea .verdict').waitFor({ state: 'attached' });
  // An answer that is being worked out for the first time is laid out, but cannot be seen yet.
  await page.waitForFunction(() =>
    [document, window.figure.shadowRoot]
      .flatMap((root) => [...root.querySelectorAll('[aria-busy]')])
      .every((node) => !node.checkVisibility()),
  );
  await frames(page, 3);
  const { width, height } = page.viewportSize();
  const lang = await page.evaluate(() => window.figure.lang);
  const path = join(ROOT, 'build/layout', `${lang}-${width}x${height}-${name}.png`);
  if (SAVING) await page.screenshot({ path, fullPage: true });
  return (await page.evaluate(findFaults, expected)).map((fault) => `${name}: ${fault}`);
}

const stage = (page, view) => page.evaluate((changes) => (window.figure.view = changes), view);

test.each(CASES)('the playground in %s at %i × %i has no overlap', async (lang, width, height) => {
  const { LAUNCH, COMMON, TABS, TIME_PLOT } = TABLES[lang];
  const page = await session.playground({
    unfolded: false,
    locale: lang,
    viewport: { width, height },
    deviceScaleFactor,
    before: recordMarks,
  });
  await page.setInputFiles('input[type=file]', file('hull.obj', GREEN_BOX));
  await page.getByText(LAUNCH.askUnits).waitFor();
  await page.evaluate(() => window.figure.sim.advance(3));
  const faults = [];
  for (const staging of STAGINGS) {
    await stage(page, { staging });
    faults.push(...(await faultsIn(page, `${staging}-new`, ['notices', 'hint', 'playback'])));
  }

  await page.getByRole('button', { name: COMMON.keep }).click();
  await page.getByRole('button', { name: COMMON.more }).click();
  for (const staging of STAGINGS) {
    await stage(page, { staging, overlays: ['readout', 'verdict'] });
    faults.push(
      ...(await faultsIn(page, `${staging}-read`, [
        'readout',
        width > 720 ? 'verdict' : 'aside',
        'playback',
      ])),
    );
  }

  await stage(page, { staging: 'ocean', overlays: [] });
  for (const name of [TABS.waves, TABS.measure, TABS.look, TABS.share]) {
    await page.getByRole('tab', { name }).click();
    if (name === TABS.measure) await page.getByLabel(TIME_PLOT.record).check();
    faults.push(...(await faultsIn(page, name, ['aside'])));
    expect(await page.getByRole('button', { name: 'hull.obj' }).isVisible()).toBe(true);
  }
  expect(faults).toEqual([]);
});

test.each(CASES)('a figure in %s at %i × %i has no overlap', async (lang, width, height) => {
  const { EQUILIBRIA, ATTITUDES } = TABLES[lang];
  const html = `<!doctype html><script defer src="dist/plimsoll.js"></script>
    <plimsoll-sea lang="${lang}" style="max-width: 46em" mesh="a.obj" length="4" sea="calm"
      overlays="readout verdict" controls="playback density mass plot stability"></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html, '/a.obj': GREEN_BOX } });
  const page = await session.open(`${url}a.html`, {
    viewport: { width, height },
    deviceScaleFactor,
    before: recordMarks,
  });
  await whenReady(page);
  await page.getByText(EQUILIBRIA.floatsOnly(ATTITUDES.upright)).first().waitFor();
  const faults = [];
  for (const staging of STAGINGS) {
    await stage(page, { staging });
    faults.push(...(await faultsIn(page, `figure-${staging}`, ['readout', 'verdict', 'playback'])));
  }
  // As low in the picture as a trough takes it, but dry, since only dry green is found.
  await stage(page, { staging: 'ocean', overlays: [] });
  await page.evaluate(() => {
    window.figure.paused = true;
    window.figure.sim.bodies[0].set({ position: [0, 0.7, 0], rotation: [0, 0, 0, 1] });
    window.figure.view = { camera: { target: [0, 2.4, 0] } };
  });
  faults.push(...(await faultsIn(page, 'figure-low', ['playback'])));
  expect(faults).toEqual([]);
});
