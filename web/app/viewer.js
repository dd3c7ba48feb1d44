// The lab page, and the page that an iframe snippet shows: one figure, with the scene in the fragment.
import { coverEdges } from '../element/index.js';
import { find, plainMessage } from '../ui/index.js';
import { chooseLanguage, words } from './words.js';
import { sceneInLink } from './export/link.js';
import { captionOf } from './export/snippets.js';

export async function startViewer() {
  /** @type {import('../element/index.js').Figure} */
  const figure = find('plimsoll-sea');
  // Out of sight, the figure waits for its scene and does not start on its default one.
  figure.style.display = 'none';
  addEventListener('hashchange', () => location.reload());
  const theme = new URLSearchParams(location.search).get('theme');
  if (theme === 'light' || theme === 'dark') document.documentElement.style.colorScheme = theme;
  await chooseLanguage();

  sceneInLink(location.hash).then(
    (scene) => {
      document.title = find('h1').textContent = scene.view.lab?.title || captionOf(scene);
      figure.setAttribute('alt', captionOf(scene));
      figure.scene = scene;
      figure.style.display = '';
      // The playground would show what a lab hides.
      const link = find('a');
      if (!link || scene.view.lab?.hidden?.length) return;
      Object.assign(link, { hash: location.hash, hidden: false });
      coverEdges(figure, { top: link.getBoundingClientRect().bottom, right: 0, bottom: 0 });
    },
    (error) =>
      (find('[role=alert]').textContent =
        `${words.SESSION.linkFailed} ${plainMessage(error, words)}`),
  );
}
