// A scene as HTML to paste into a page.
import { SHARE } from '../../locale/index.js';
import { PlimsollError } from '../../sim/index.js';
import { linkTo } from './link.js';
import { sceneText } from './scene-text.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */

/** Editors and blog engines cope badly with more. */
const MAX_SNIPPET = 1e6;

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"'\r\n]/g, (c) => `&#${c.charCodeAt(0)};`);

/** A body without a name takes its file's. @param {NonNullable<Scene['bodies']>[number]} [body] */
const nameOf = (body) => body?.name || /** @type {{ name?: string }} */ (body?.mesh)?.name;

/** The name of the selected body. @param {Scene} scene */
export const subjectOf = ({ bodies = [], view }) => nameOf(bodies[view?.selected ?? 0]);

/** @param {Scene} scene */
export function captionOf(scene) {
  const names = [...new Set(scene.bodies?.flatMap((body) => nameOf(body) || []))];
  const first = [...new Set([subjectOf(scene) || names[0], ...names])].slice(0, 3);
  const listed = names.length > 3 ? [...first, SHARE.more] : names;
  if (names.length === 0) return scene.bodies?.length ? SHARE.bodies : SHARE.sea;
  return SHARE.caption(listed);
}

/** @param {Scene} scene */
export function figureTag(scene, alt = captionOf(scene)) {
  // JSON's own escapes hold even where an editor decodes entities.
  const json = sceneText(scene).replace(/[&<>']/g, (c) => `\\u00${c.charCodeAt(0).toString(16)}`);
  return `<plimsoll-sea alt="${escapeHtml(alt)}" scene='${json}'></plimsoll-sea>`;
}

/** @param {Scene} scene @param {string | URL} site The site's root. @param {string} [alt] */
export function embedSnippet(scene, site, alt) {
  const tag = figureTag(scene, alt);
  if (tag.length > MAX_SNIPPET) {
    throw new PlimsollError('too-large', SHARE.largeSnippet);
  }
  const script = escapeHtml(new URL('dist/plimsoll.js', site).href);
  return `<script defer src="${script}"></script>\n${tag}`;
}

/** @param {Scene} scene @param {string | URL} site The site's root. */
export async function iframeSnippet(scene, site) {
  const src = escapeHtml(await linkTo(scene, new URL('embed.html', site)));
  return `<iframe src="${src}" title="${escapeHtml(captionOf(scene))}" loading="lazy" allow="fullscreen" style="width: 100%; aspect-ratio: 16 / 9; border: 0"></iframe>`;
}
