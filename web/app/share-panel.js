import { h, saveFile } from '../element/dom.js';
import { SHARE } from '../element/text.js';
import { group } from '../element/widgets.js';
import { messageOf } from '../sim/errors.js';
import { linkTo } from './link.js';
import { button, chips, each, plain, section } from './parts.js';
import { captionOf, embedSnippet, iframeSnippet, namesIn, offlinePage } from './snippets.js';
import { checkWork } from './untrusted.js';

/** @typedef {import('../sim/api.js').Scene} Scene */

const LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** Chat and mail programs are apt to cut a longer link. */
const SAFE_LENGTH = 2000;

/** @param {Scene} scene @param {string} extension @param {BlobPart} content @param {string} type */
function download(scene, extension, content, type) {
  const stem = (namesIn(scene)[0] ?? '')
    .replace(/\.\w{3,4}$/, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-');
  saveFile(`${stem?.toLowerCase().slice(0, 40) ?? 'sea'}.${extension}`, content, type);
}

/** @param {import('./work.js').Work} work */
function earlierScenes(work) {
  const list = each(h('div', { class: 'earlier' }), work.earlier, ({ id, saved, scene }) => {
    const when = new Date(saved).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    const open = button(captionOf(scene), () => work.reopen(id));
    open.append(h('span', { class: 'note' }, when));
    return plain(open);
  });
  const { node, sync } = section(SHARE.earlier, [list]);
  return plain(node, () => {
    node.hidden = work.earlier().length === 0;
    sync();
  });
}

/** Buttons that do something with the scene, and a box for what they copy. @param {import('../element/figure.js').Figure} figure @param {import('./notice.js').Notice} notice */
export function sharing(figure, notice) {
  const output = h('textarea', {
    readonly: true,
    hidden: true,
    rows: 3,
    'aria-label': SHARE.output,
  });
  output.addEventListener('focus', () => output.select());

  /** @param {string[]} words @param {(scene: Scene) => unknown} run */
  function action([label, failure], run) {
    const node = button(label, async () => {
      output.hidden = true;
      try {
        const { scene } = figure;
        if (scene) await run(scene);
      } catch (error) {
        notice.warn(`${failure} ${messageOf(error)}`);
      }
    });
    return plain(node, () => (node.disabled = !figure.sim));
  }

  /** @param {string} text @param {string} [caution] */
  async function copy(text, caution = '') {
    Object.assign(output, { value: text, hidden: false });
    const local = LOCAL.test(location.hostname) ? ` ${SHARE.local}` : '';
    try {
      await navigator.clipboard.writeText(text);
      notice.tell(SHARE.copied + caution + local);
    } catch {
      output.focus();
      notice.tell(SHARE.selected + caution + local);
    }
  }

  /** A link is only made if it will open. */
  const checkLinkable = () => checkWork(figure.sim?.bodies.map(({ mesh }) => mesh) ?? []);

  /** @param {Scene} scene @param {URL} page */
  async function copyLink(scene, page) {
    checkLinkable();
    const link = await linkTo(scene, page);
    const long = ` ${SHARE.long(link.length.toLocaleString('en'))}`;
    await copy(link, link.length > SAFE_LENGTH ? long : '');
  }

  return { output, action, copy, checkLinkable, copyLink };
}

/** @param {import('../element/figure.js').Figure} figure @param {import('./work.js').Work} work @param {import('./notice.js').Notice} notice */
export function sharePanel(figure, work, notice) {
  const site = new URL('.', location.href);
  const { output, action, copy, checkLinkable, copyLink } = sharing(figure, notice);
  const actions = [
    action(SHARE.link, (scene) => copyLink(scene, site)),
    action(SHARE.scene, (scene) =>
      download(scene, 'plimsoll.json', `${JSON.stringify(scene, null, 2)}\n`, 'application/json'),
    ),
    action(SHARE.embed, (scene) => copy(embedSnippet(scene, site))),
    action(SHARE.offline, async (scene) =>
      download(scene, 'html', await offlinePage(scene, site), 'text/html'),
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
    plain(chips(button(SHARE.open, pick), button(SHARE.startOver, work.startOver))),
    earlierScenes(work),
  ]);
}
