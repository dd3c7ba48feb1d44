// The Share section, and the earlier scenes that this browser keeps.
import { SHARE } from '../../locale/index.js';
import { compacted } from '../../sim/index.js';
import { button, chips, each, fold, group, h, plain, saveFile, section } from '../../ui/index.js';
import { offlinePage } from '../export/offline-page.js';
import { captionOf, embedSnippet, iframeSnippet, subjectOf } from '../export/snippets.js';
import { sharing } from './sharing.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */

/** @param {Scene} scene @param {string} extension @param {BlobPart} content @param {string} type */
function download(scene, extension, content, type) {
  const stem = (subjectOf(scene) ?? '')
    .replace(/\.\w{3,4}$/, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-');
  saveFile(`${stem?.toLowerCase().slice(0, 40) ?? 'sea'}.${extension}`, content, type);
}

/** @param {import('../storage/session.js').Session} session */
function earlierScenes(session) {
  const list = each(h('div', { class: 'earlier' }), session.earlier, ({ id, saved, scene }) => {
    const when = new Date(saved).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    const open = button(captionOf(scene), () => session.reopen(id));
    open.append(h('span', { class: 'note' }, when));
    return plain(open);
  });
  const { node, sync } = fold(SHARE.earlier, [list]);
  return plain(node, () => {
    node.hidden = session.earlier().length === 0;
    sync();
  });
}

/** @param {import('../../element/index.js').Figure} figure @param {import('../storage/session.js').Session} session @param {import('../shell/notice.js').Notice} notice */
export function sharePanel(figure, session, notice) {
  const site = new URL('.', location.href);
  const { output, action, copy, checkLinkable, copyLink } = sharing(figure, notice);
  const actions = [
    action(SHARE.link, copyLink),
    action(SHARE.scene, (scene) =>
      download(
        scene,
        'plimsoll.json',
        `${JSON.stringify(compacted(scene), null, 2)}\n`,
        'application/json',
      ),
    ),
    action(SHARE.embed, (scene) => copy(embedSnippet(scene, site))),
    action(SHARE.offline, async (scene) =>
      download(
        scene,
        'html',
        await offlinePage(scene, figure.sim?.bodies.map(({ mesh }) => mesh) ?? [], site),
        'text/html',
      ),
    ),
    action(SHARE.iframe, async (scene) => {
      checkLinkable();
      await copy(await iframeSnippet(scene, site));
    }),
    action(SHARE.png, async (scene) => download(scene, 'png', await figure.toBlob(), 'image/png')),
  ];
  const pick = () => /** @type {HTMLElement} */ (document.querySelector('[type=file]')).click();
  return section(SHARE.title, [
    group(h('div', { class: 'chips pairs' }), actions),
    plain(output),
    plain(
      h(
        'p',
        { class: 'note' },
        ...SHARE.note.map((text, i) => (i === 1 ? h('a', { href: 'article.html' }, text) : text)),
      ),
    ),
    plain(chips(button(SHARE.open, pick), button(SHARE.startOver, session.startOver))),
    earlierScenes(session),
  ]);
}
