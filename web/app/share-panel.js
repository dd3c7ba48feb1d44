import { h, saveFile } from '../element/dom.js';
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
  const { node, sync } = section('Earlier scenes', [list]);
  return plain(node, () => {
    node.hidden = work.earlier().length === 0;
    sync();
  });
}

/** @param {import('../element/figure.js').Figure} figure @param {import('./work.js').Work} work @param {import('./notice.js').Notice} notice */
export function sharePanel(figure, work, notice) {
  const site = new URL('.', location.href);
  const output = h('textarea', { readonly: true, hidden: true, rows: 3, 'aria-label': 'To copy' });
  output.addEventListener('focus', () => output.select());

  /** @param {string} label @param {(scene: Scene) => unknown} run */
  function action(label, run) {
    const node = button(label, async () => {
      output.hidden = true;
      try {
        const { scene } = figure;
        if (scene) await run(scene);
      } catch (error) {
        notice.warn(`Could not ${label[0].toLowerCase()}${label.slice(1)}. ${messageOf(error)}`);
      }
    });
    return plain(node, () => (node.disabled = !figure.sim));
  }

  /** @param {string} text @param {string} [caution] */
  async function copy(text, caution = '') {
    Object.assign(output, { value: text, hidden: false });
    const local = LOCAL.test(site.hostname)
      ? ' It works only on this computer, since the site is not on a public host.'
      : '';
    try {
      await navigator.clipboard.writeText(text);
      notice.tell(`Copied.${caution}${local}`);
    } catch {
      output.focus();
      notice.tell(`The browser would not copy it, so it is selected for you.${caution}${local}`);
    }
  }

  /** A link is only made if it will open. */
  const checkLinkable = () => checkWork(figure.sim?.bodies.map(({ mesh }) => mesh) ?? []);

  const actions = [
    action('Copy link', async (scene) => {
      checkLinkable();
      const link = await linkTo(scene, site);
      const long = ` The link has ${link.length.toLocaleString('en')} characters, which some programs cut short.`;
      await copy(link, link.length > SAFE_LENGTH ? long : '');
    }),
    action('Save scene file', (scene) =>
      download(scene, 'plimsoll.json', `${JSON.stringify(scene, null, 2)}\n`, 'application/json'),
    ),
    action('Copy embed code', (scene) => copy(embedSnippet(scene, site))),
    action('Save offline page', async (scene) =>
      download(scene, 'html', await offlinePage(scene, site), 'text/html'),
    ),
    action('Copy iframe code', async (scene) => {
      checkLinkable();
      await copy(await iframeSnippet(scene, site));
    }),
    action('Save PNG', async (scene) => download(scene, 'png', await figure.toBlob(), 'image/png')),
  ];
  const pick = () => /** @type {HTMLElement} */ (document.querySelector('[type=file]')).click();
  return section('Share', [
    group(h('div', { class: 'chips pairs' }), actions),
    plain(output),
    plain(
      h(
        'p',
        { class: 'note' },
        'Your work is kept in this browser. For figures in a text, see ',
        h('a', { href: 'article.html' }, 'an example article'),
        '.',
      ),
    ),
    plain(chips(button('Open scene file…', pick), button('Start over', work.startOver))),
    earlierScenes(work),
  ]);
}
