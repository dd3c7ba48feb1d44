// The Share section, and the earlier scenes that this browser keeps.
import { compacted } from '../../sim/index.js';
import { button, chips, group, h, menu, plain, saveFile, section } from '../../ui/index.js';
import { offlinePage } from '../export/offline-page.js';
import { embedSnippet, iframeSnippet, subjectOf } from '../export/snippets.js';
import { hasWorksheet } from '../labs/schema.js';
import { words } from '../words.js';
import { earlierScenes } from '../storage/earlier-scenes.js';
import { sharing } from './sharing.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */

const THEMES = ['light', 'dark', 'auto'];
/** In seconds. */
const CLIP_LENGTHS = ['3', '5', '10', '20', '60'];

/** @param {Scene} scene @param {string} extension @param {BlobPart} content @param {string} type */
function download(scene, extension, content, type) {
  const stem = (subjectOf(scene) ?? '')
    .replace(/\.\w{3,4}$/, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-');
  saveFile(`${stem?.toLowerCase().slice(0, 40) ?? 'sea'}.${extension}`, content, type);
}

/** @param {import('../../element/index.js').Figure} figure @param {import('../storage/session.js').Session} session @param {import('../shell/notice.js').Notice} notice */
export function sharePanel(figure, session, notice) {
  const site = new URL('.', location.href);
  const { output, action, copy, checkLinkable, copyLink } = sharing(figure, notice);
  let [theme, seconds] = ['light', '5'];

  /** @param {Scene} scene */
  async function saveClip(scene) {
    const stop = new AbortController();
    const progress = notice.progress(words.SHARE.recording, () => stop.abort());
    try {
      const options = { seconds: Number(seconds), onProgress: progress.set, signal: stop.signal };
      const clip = await figure.toClip(options);
      download(scene, clip.type.replace('video/', ''), clip, clip.type);
    } catch (error) {
      if (!stop.signal.aborted) throw error;
    } finally {
      progress.end();
    }
  }

  /** @param {Scene} scene */
  async function copyIframe(scene) {
    checkLinkable();
    await copy(iframeSnippet(scene, site, theme));
  }

  const actions = [
    action(words.SHARE.link, copyLink),
    action(words.SHARE.scene, (scene) =>
      download(
        scene,
        'plimsoll.json',
        `${JSON.stringify(compacted(scene), null, 2)}\n`,
        'application/json',
      ),
    ),
    // A figure alone has no worksheet.
    action(words.SHARE.embed, (scene) =>
      hasWorksheet(scene.view?.lab) ? copyIframe(scene) : copy(embedSnippet(scene, site)),
    ),
    action(words.SHARE.offline, async (scene) =>
      download(
        scene,
        'html',
        await offlinePage(scene, figure.sim?.bodies.map(({ mesh }) => mesh) ?? [], site),
        'text/html',
      ),
    ),
    action(words.SHARE.iframe, copyIframe),
    action(words.SHARE.png, async (scene) =>
      download(scene, 'png', await figure.toBlob(), 'image/png'),
    ),
    action(words.SHARE.clip, saveClip),
  ];
  const pick = () => /** @type {HTMLElement} */ (document.querySelector('[type=file]')).click();
  return section(words.SHARE.title, [
    group(h('div', { class: 'chips pairs' }), actions),
    plain(output),
    menu(
      words.SHARE.theme,
      THEMES.map((name, i) => [name, words.SHARE.themes[i]]),
      { get: () => theme, set: (name) => (theme = name) },
    ),
    menu(
      words.SHARE.clipLength,
      CLIP_LENGTHS.map((length) => [length, `${length} s`]),
      { get: () => seconds, set: (length) => (seconds = length) },
    ),
    plain(
      h(
        'p',
        { class: 'note' },
        ...words.SHARE.note.map((text, i) =>
          i === 1 ? h('a', { href: 'article.html' }, text) : text,
        ),
      ),
    ),
    plain(h('p', { class: 'note' }, h('a', { href: 'three/', hreflang: 'en' }, words.PAGE.game))),
    plain(chips(button(words.SHARE.open, pick), button(words.SHARE.startOver, session.startOver))),
    earlierScenes(session),
  ]);
}
