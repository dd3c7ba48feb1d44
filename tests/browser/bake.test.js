import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { crc32, inflateSync } from 'node:zlib';
import { SCRIPT } from '../../scripts/bundle.js';
import { ROOT } from '../../scripts/run.js';
import { createSim } from '../../web/sim/index.js';
import { CLASSIC, gerstner } from '../reference.js';
import { useBrowser, whenReady } from './helpers.js';

const session = useBrowser({ draws: 'always' });
let script;
beforeAll(async () => {
  const contents = `export { downloadAtlases } from './web/app/export/atlases.js';
    export { bakeWarnings } from './web/element/index.js';`;
  const options = { stdin: { contents, resolveDir: ROOT }, globalName: 'atlases', write: false };
  script = (await build({ ...SCRIPT, ...options })).outputFiles[0].text;
});

async function open(sea) {
  const html = `<script src="dist/plimsoll.js"></script><script src="atlases.js"></script>
    <plimsoll-sea style="width: 200px" scene='${JSON.stringify({ sea })}'></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html, '/atlases.js': script } });
  const page = await session.open(`${url}a.html`);
  await whenReady(page);
  return page;
}

/** The files of a stored zip, by its central directory. */
function unzip(bytes) {
  const files = {};
  for (let at = bytes.readUInt32LE(bytes.length - 6); at < bytes.length - 22;) {
    const length = bytes.readUInt16LE(at + 28);
    const start = bytes.readUInt32LE(at + 42) + 30 + length;
    const data = bytes.subarray(start, start + bytes.readUInt32LE(at + 24));
    expect(crc32(data)).toBe(bytes.readUInt32LE(at + 16));
    files[bytes.toString('utf8', at + 46, (at += 46 + length))] = data;
  }
  return files;
}

/** A function from a pixel to its three samples, from 0 to 1. */
function readPng(bytes) {
  const stride = 1 + 6 * bytes.readUInt32BE(16);
  const rows = inflateSync(bytes.subarray(41, 41 + bytes.readUInt32BE(33)));
  for (let at = 0; at < rows.length; at++) if (at % stride > 6) rows[at] += rows[at - 6];
  return (x, y) => [1, 3, 5].map((i) => rows.readUInt16BE(y * stride + 6 * x + i) / 65535);
}

test('the downloaded atlases decode to the sea by their own JSON', async () => {
  const sea = { ...gerstner(CLASSIC), bake: { frames: 18, loop: 8 } };
  const page = await open(sea);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate(() => window.atlases.downloadAtlases(window.figure)),
  ]);
  const files = unzip(readFileSync(await download.path()));
  const json = JSON.parse(files['atlases.json']);
  const { frames, columns, rows, texels, loop, patch } = json;
  expect([frames, columns, rows, loop, patch]).toEqual([18, 5, 4, 8, 163.84]);
  const [displacement, gradient] = [json.displacement, json.gradient].map((atlas) => {
    const pixel = readPng(files[atlas.file]);
    return (frame, i, j) =>
      pixel(texels * (frame % columns) + i, texels * Math.floor(frame / columns) + j).map(
        (sample, c) => atlas.offset[c] + atlas.scale[c] * sample,
      );
  });

  for (const frame of [0, 7, 17]) {
    const sim = await createSim({ sea: json.sea, time: (frame * loop) / frames });
    const point = (i, j) => {
      const [x, y, z] = displacement(frame, i, j);
      return [x + ((i + 0.5) * patch) / texels, y, z + ((j + 0.5) * patch) / texels];
    };
    for (let n = 0; n < 200; n++) {
      const [i, j] = [2 + ((37 * n) % 251), 2 + ((101 * n) % 241)];
      const [x, y, z] = point(i, j);
      expect(Math.abs(y - sim.sea.height(x, z))).toBeLessThan(0.003 * sim.sea.significantHeight);

      const [slopeX, slopeZ, jacobian] = gradient(frame, i, j);
      const [east, south] = [point(i + 2, j), point(i, j + 2)];
      const [west, north] = [point(i - 2, j), point(i, j - 2)];
      const area =
        (east[0] - west[0]) * (south[2] - north[2]) - (east[2] - west[2]) * (south[0] - north[0]);
      expect(Math.abs(jacobian - area / ((4 * patch) / texels) ** 2)).toBeLessThan(0.03);
      const slope = (dx, dz) =>
        (sim.sea.height(x + dx, z + dz) - sim.sea.height(x - dx, z - dz)) / 0.1;
      expect(Math.hypot(slopeX - slope(0.05, 0), slopeZ - slope(0, 0.05))).toBeLessThan(0.03);
    }
    sim.dispose();
  }

  // A browser reads the same file.
  const width = await page.evaluate(
    async (base64) =>
      (await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob()))
        .width,
    files['gradient.png'].toString('base64'),
  );
  expect(width).toBe(columns * texels);
});

test('the warnings say whether frames or texels are too few, and a plain sea has no atlases', async () => {
  const page = await open(gerstner(CLASSIC));
  await expect(page.evaluate(() => window.atlases.downloadAtlases(window.figure))).rejects.toThrow(
    /not baked/,
  );
  const warnings = (bake) =>
    page.evaluate(
      (sea) => {
        window.figure.sim.set({ sea });
        return window.atlases.bakeWarnings(window.figure);
      },
      { ...gerstner(CLASSIC), bake },
    );
  expect(await warnings(undefined)).toEqual([]);
  expect(await warnings({})).toEqual([]);
  expect(await warnings({ frames: 16, loop: 60 })).toEqual([
    expect.stringMatching(/3\.3 s.*frames/),
  ]);
  expect(await warnings({ patch: 1310.72 })).toEqual([expect.stringMatching(/18 m.*texels/)]);
});
