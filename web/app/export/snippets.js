// A scene as HTML to paste into a page.
import { hidesNames } from '../../element/index.js';
import { encodeText, toBase64 } from '../../sim/index.js';
import { hasWorksheet } from '../labs/schema.js';
import { forStudents, hasSecrets } from '../labs/secrets.js';
import { inLanguage, words } from '../words.js';
import { linkTo } from './link.js';
import { sceneText } from './scene-text.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */

/** Editors and blog engines cope badly with more. */
const MAX_SNIPPET = 1e6;

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"'\r\n]/g, (c) => `&#${c.charCodeAt(0)};`);

/** A body without a name takes its file's. @param {NonNullable<Scene['bodies']>[number]} [body] */
const nameOf = (body) => body?.name || /** @type {{ name?: string }} */ (body?.mesh)?.name;

/** The name of the selected body, or the title of a lab that hides it. @param {Scene} scene */
export const subjectOf = ({ bodies = [], view = {} }) =>
  hidesNames(view) ? view.lab?.title : nameOf(bodies[view.selected ?? 0]);

/** @param {Scene} scene */
export function captionOf(scene) {
  if (hidesNames(scene.view ?? {})) return subjectOf(scene) || words.SHARE.bodies;
  const names = [...new Set(scene.bodies?.flatMap((body) => nameOf(body) || []))];
  const first = [...new Set([subjectOf(scene) || names[0], ...names])].slice(0, 3);
  const listed = names.length > 3 ? [...first, words.SHARE.more] : names;
  if (names.length === 0) return scene.bodies?.length ? words.SHARE.bodies : words.SHARE.sea;
  return words.SHARE.caption(listed);
}

/** @param {Scene} scene */
export function figureTag(scene, alt = captionOf(scene)) {
  const json = sceneText(forStudents(scene));
  // A page's source does not show a lab's values. JSON's own escapes hold even where an editor decodes entities.
  const text = hasSecrets(scene)
    ? `data:application/json;base64,${toBase64(encodeText(json))}`
    : json.replace(/[&<>']/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`);
  return `<plimsoll-sea alt="${escapeHtml(alt)}" scene='${text}'></plimsoll-sea>`;
}

/** @param {Scene} scene @param {string | URL} site The site's root. @param {string} [alt] */
export function embedSnippet(scene, site, alt) {
  const tag = figureTag(scene, alt);
  if (tag.length > MAX_SNIPPET) {
    throw new Error(words.SHARE.largeSnippet);
  }
  const script = escapeHtml(new URL('dist/plimsoll.js', site).href);
  return `<script defer src="${script}"></script>\n${tag}`;
}

/**
 * @param {Scene} scene @param {string | URL} site The site's root.
 * @param {string} theme That of the page it is for: light, dark, or auto for the reader's own.
 */
export async function iframeSnippet(scene, site, theme) {
  const [page, shape] = hasWorksheet(scene.view?.lab)
    ? ['lab', 'height: 90vh']
    : ['embed', 'aspect-ratio: 16 / 9'];
  const src = escapeHtml(
    await linkTo(scene, inLanguage(new URL(`${page}.html?theme=${theme}`, site))),
  );
  // A frame is clear, and shows the page behind a tank, only if its scheme is that of its document.
  const scheme = theme === 'auto' ? 'light dark' : theme;
  const style = `width: 100%; ${shape}; min-height: 280px; border: 0; color-scheme: ${scheme}`;
  return `<iframe src="${src}" title="${escapeHtml(captionOf(scene))}" loading="lazy" allow="fullscreen" style="${style}"></iframe>`;
}
