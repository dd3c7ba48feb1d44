// The lab page, and the page that an iframe snippet shows: one figure, with the scene in the fragment.
// A lab's offline page is the same, with the scene inside it.
import { coverEdges } from '../element/index.js';
import { checkScene, decodeText, fromBase64, inflate, parseScene } from '../sim/index.js';
import { find, h, plainMessage } from '../ui/index.js';
import { chooseLanguage, words } from './words.js';
import { sceneInLink } from './export/link.js';
import { captionOf } from './export/snippets.js';
import { hasWorksheet } from './labs/schema.js';
import { hasSecrets } from './labs/secrets.js';
import { startWorksheet } from './labs/student/worksheet.js';

async function sceneOfPage() {
  const packed = find('#scene')?.textContent;
  if (!packed) return sceneInLink(location.hash);
  return checkScene(parseScene(decodeText(await inflate(fromBase64(packed))), 'file'));
}

/** @param {import('../element/index.js').Figure} figure @param {import('../sim/index.js').FullScene} scene */
function present(figure, scene) {
  /** @param {typeof scene} shown */
  function show(shown) {
    figure.scene = shown;
    figure.style.display = '';
  }
  document.title = find('h1').textContent = scene.view.lab?.title || captionOf(scene);
  figure.setAttribute('alt', captionOf(scene));
  if (new URLSearchParams(location.search).has('sent'))
    find('h1').after(h('p', { class: 'note' }, words.WORKSHEET.sent));
  if (hasWorksheet(scene.view.lab)) {
    if (find('main.lab')) startWorksheet(figure, scene, show);
    else location.replace(`lab.html${location.search}${location.hash}`);
    return;
  }
  show(scene);
  const link = find('a');
  if (!link || hasSecrets(scene)) return;
  Object.assign(link, { hash: location.hash, hidden: false });
  coverEdges(figure, { top: link.getBoundingClientRect().bottom, right: 0, bottom: 0 });
}

export async function startViewer() {
  /** @type {import('../element/index.js').Figure} */
  const figure = find('plimsoll-sea');
  // Out of sight, the figure waits for its scene and does not start on its default one.
  figure.style.display = 'none';
  addEventListener('hashchange', () => location.reload());
  const theme = new URLSearchParams(location.search).get('theme');
  if (theme === 'light' || theme === 'dark') document.documentElement.style.colorScheme = theme;
  await chooseLanguage([document.documentElement.lang]);
  try {
    present(figure, await sceneOfPage());
  } catch (error) {
    find('main > [role=alert]').textContent =
      `${words.SESSION.linkFailed} ${plainMessage(error, words)}`;
  }
}
