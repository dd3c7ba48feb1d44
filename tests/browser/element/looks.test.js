// A model's own colours, and the figure's styles.
import { dataUri, toGltf } from '../../files/gltf.js';
import { linearPng } from '../../files/png.js';
import { box } from '../../meshes.js';
import { shareOfColor, useBrowser, whenReady } from '../helpers.js';

const session = useBrowser({ draws: 'when asked' });

/** Runs in the page. It reads back a texel of each image that goes to the GPU. */
function watchUploads() {
  const GL = WebGL2RenderingContext.prototype;
  const { texSubImage2D } = GL;
  window.texels = [];
  GL.texSubImage2D = function (...args) {
    texSubImage2D.apply(this, args);
    if (!(args.at(-1) instanceof ImageBitmap)) return;
    const [target, texel] = [this.READ_FRAMEBUFFER, new Uint8Array(4)];
    const before = this.getParameter(this.READ_FRAMEBUFFER_BINDING);
    const texture = this.getParameter(this.TEXTURE_BINDING_2D);
    this.bindFramebuffer(target, this.createFramebuffer());
    this.framebufferTexture2D(target, this.COLOR_ATTACHMENT0, this.TEXTURE_2D, texture, 0);
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, texel);
    this.bindFramebuffer(target, before);
    window.texels.push([...texel]);
  };
}

let page;
beforeEach(async () => {
  const html = `<!doctype html><script defer src="dist/plimsoll.js"></script><iframe></iframe>
    <plimsoll-sea style="width: 160px" controls="print" scene='{ "view": { "quality": "low" } }'></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html } });
  page = await session.open(`${url}a.html`, { before: watchUploads });
  await whenReady(page);
});

const show = (...images) =>
  page.evaluate(
    (files) => {
      const bodies = files.map((data, i) => ({ mesh: { data }, position: [3 * i, 1, 0] }));
      return Object.assign(window.figure, { scene: { bodies, view: { quality: 'low' } } }).ready;
    },
    images.map((image) =>
      toGltf(box(), (json, add, primitive) => {
        primitive.attributes.TEXCOORD_0 = add(Array(16).fill(0.5), 2);
        primitive.material = 0;
        json.materials = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }];
        Object.assign(json, { textures: [{ source: 0 }], images: [{ uri: dataUri(image) }] });
      }).toString('base64'),
    ),
  );
const whenUploaded = (count) => page.waitForFunction((n) => window.texels.length >= n, count);

test('a texture keeps its stored numbers, whatever its profile, alpha and size', async () => {
  const texel = [40, 120, 200, 0];
  await show(linearPng(2, texel), linearPng(4096, texel));
  await whenUploaded(2);
  expect(await page.evaluate(() => window.texels)).toEqual([texel, texel]);
});

test('a 3D print keeps its colours, and another material covers them', async () => {
  await show(linearPng(2, [0, 255, 0, 255]));
  await whenUploaded(1);
  const green = () => shareOfColor(page, [0, 220, 0], 110);
  expect(await green()).toBeGreaterThan(0.01);
  await page.getByLabel('3D print').check();
  expect(await green()).toBeGreaterThan(0.01);
  await page.evaluate(() => void window.figure.selected.set({ material: 'brick' }));
  expect(await green()).toBe(0);
});

test('a figure keeps its styles and its sim in another document, and back again', async () => {
  const seen = await page.evaluate(() => {
    const { figure } = window;
    const { sim } = figure;
    const other = document.querySelector('iframe').contentDocument;
    return [document, other, document].map((home) => {
      home.createElement('template').content.append(figure);
      home.body.append(figure);
      const { width, height } = figure.shadowRoot.querySelector('.stage').getBoundingClientRect();
      return [width, Math.round(height), figure.sim === sim];
    });
  });
  expect(seen).toEqual(Array(3).fill([160, 90, true]));
});
