// A scene as HTML: to paste into a page, or as a page of its own.
import { isStudyControl } from '../element/controls.js';
import { SHARE } from '../element/text.js';
import { PlimsollError } from '../sim/errors.js';
import { decodeText } from '../sim/encoding.js';
import { readUrl } from '../sim/load-mesh.js';
import { linkTo } from './link.js';
import { checkSelfContained } from './untrusted.js';

/** @typedef {import('../sim/api.js').Scene} Scene */

/** Editors and blog engines cope badly with more. */
const MAX_SNIPPET = 1e6;

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"'\r\n]/g, (c) => `&#${c.charCodeAt(0)};`);

/** The bodies' names. One without takes its file's. @param {Scene} scene @returns {string[]} */
export const namesIn = ({ bodies = [] }) =>
  bodies.flatMap(({ name, mesh }) => name || /** @type {{ name?: string }} */ (mesh).name || []);

/** @param {Scene} scene */
export function captionOf(scene) {
  const names = [...new Set(namesIn(scene))];
  const listed = names.length > 3 ? [...names.slice(0, 3), SHARE.more] : names;
  if (names.length === 0) return scene.bodies?.length ? SHARE.bodies : SHARE.sea;
  return SHARE.caption(listed);
}

/** @param {Scene} scene */
function figureTag(scene) {
  // JSON's own escapes hold even where an editor decodes entities.
  const json = JSON.stringify(scene).replace(
    /[&<>']/g,
    (c) => `\\u00${c.charCodeAt(0).toString(16)}`,
  );
  return `<plimsoll-sea alt="${escapeHtml(captionOf(scene))}" scene='${json}'></plimsoll-sea>`;
}

/** @param {Scene} scene @param {string | URL} site The site's root. */
export function embedSnippet(scene, site) {
  const tag = figureTag(scene);
  if (tag.length > MAX_SNIPPET) {
    throw new PlimsollError('too-large', SHARE.largeSnippet);
  }
  const script = escapeHtml(new URL('dist/plimsoll.js', site).href);
  return `<script defer src="${script}"></script>\n${tag}`;
}

/** @param {Scene} scene @param {string | URL} site The site's root. */
export async function iframeSnippet(scene, site) {
  const src = escapeHtml(await linkTo(scene, new URL('embed.html', site)));
  return `<iframe src="${src}" title="${escapeHtml(captionOf(scene))}" loading="lazy" style="width: 100%; aspect-ratio: 16 / 9; border: 0"></iframe>`;
}

/** One HTML file that needs nothing else. @param {Scene} scene @param {string | URL} site The site's root. */
export async function offlinePage(scene, site) {
  const parts = checkSelfContained(scene).bodies.flatMap(({ mesh }) =>
    mesh.sample ? ['import', mesh.sample] : mesh.data === undefined ? [] : ['import'],
  );
  const { controls = [], overlays = [] } = scene.view ?? {};
  if (overlays.includes('verdict') || controls.some((name) => isStudyControl(name, scene.sea)))
    parts.push('study');
  if (scene.sea?.bake) parts.push('bake');
  const files = [...[...new Set(parts)].map((part) => `plimsoll-${part}.js`), 'plimsoll.js'];
  const scripts = await Promise.all(
    files.map(async (file) => {
      const code = decodeText(await readUrl(new URL(`dist/${file}`, site)));
      return `<script>${code.replace(/<(?=\/?script|!--)/gi, '\\x3c')}</script>`;
    }),
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data: blob:">
<title>${escapeHtml(captionOf(scene))}</title>
<link rel="icon" href="data:,">
<style>
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif }
plimsoll-sea { --plimsoll-radius: 0; --plimsoll-aspect-ratio: auto; position: fixed; inset: 0 }
</style>
<main>${figureTag(scene)}</main>
<noscript>Plimsoll needs JavaScript.</noscript>
${scripts.join('\n')}
</html>
`;
}
