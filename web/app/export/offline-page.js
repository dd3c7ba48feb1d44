// A scene as a page of its own.
import { partsFor } from '../../element/index.js';
import { decodeText, deflate, encodeText, readUrl, toBase64 } from '../../sim/index.js';
import { hasWorksheet } from '../labs/schema.js';
import { forStudents, hasSecrets } from '../labs/secrets.js';
import { words } from '../words.js';
import { checkSelfContained } from './link-limits.js';
import { sceneText } from './scene-text.js';
import { captionOf, escapeHtml, figureTag } from './snippets.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */

/** @param {Scene} scene @param {string} title Escaped. */
const figureContent = (scene, title) => `<style>
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif }
plimsoll-sea { --plimsoll-radius: 0; --plimsoll-aspect-ratio: auto; position: absolute; inset: 0 0 auto; min-height: 100% }
plimsoll-sea::part(stage) { min-height: 55vh }
h1 { position: fixed; clip-path: inset(50%) }
</style>
<main><h1>${title}</h1>${figureTag(scene)}</main>`;

/** As lab.html, with the scene packed so that the file's source does not show its values. @param {Scene} scene @param {string | URL} site */
async function labContent(scene, site) {
  const packed = toBase64(await deflate(encodeText(sceneText(forStudents(scene)))));
  return `<style>${decodeText(await readUrl(new URL('lab.css', site)))}</style>
<main class="lab"><h1>Plimsoll</h1><plimsoll-sea></plimsoll-sea><p role="alert"></p></main>
<script type="text/plain" id="scene">${packed}</script>`;
}

/** One HTML file that needs nothing else. @param {Scene} scene @param {import('../../sim/index.js').Mesh[]} meshes @param {string | URL} site The site's root. */
export async function offlinePage(scene, meshes, site) {
  const parts = partsFor(checkSelfContained(scene), meshes);
  if (words.language !== 'en') parts.push(words.language);
  const isLab = hasSecrets(scene) || hasWorksheet(scene.view?.lab);
  const files = [...parts.map((part) => `plimsoll-${part}.js`), isLab ? 'embed.js' : 'plimsoll.js'];
  const scripts = await Promise.all(
    files.map(async (file) => {
      const code = decodeText(await readUrl(new URL(`dist/${file}`, site)));
      return `<script>${code.replace(/<(?=\/?script|!--)/gi, '\\x3c')}</script>`;
    }),
  );
  const title = escapeHtml(scene.view?.lab?.title || captionOf(scene));
  return `<!doctype html>
<html lang="${words.locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:">
<title>${title}</title>
<link rel="icon" href="data:,">
${await (isLab ? labContent(scene, site) : figureContent(scene, title))}
<noscript>Plimsoll needs JavaScript.</noscript>
${scripts.join('\n')}
</html>
`;
}
