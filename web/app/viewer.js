// The lab page, and the page that an iframe snippet shows: one figure, with the scene in the fragment.
import { SESSION } from '../locale/index.js';
import { messageOf } from '../sim/index.js';
import { find } from '../ui/index.js';
import { sceneInLink } from './export/link.js';
import { captionOf } from './export/snippets.js';

export function startViewer() {
  /** @type {import('../element/index.js').Figure} */
  const figure = find('plimsoll-sea');
  // Out of sight, the figure waits for its scene and does not start on its default one.
  figure.style.display = 'none';
  addEventListener('hashchange', () => location.reload());

  sceneInLink(location.hash).then(
    (scene) => {
      document.title = scene.view.lab?.title || captionOf(scene);
      figure.setAttribute('alt', captionOf(scene));
      figure.scene = scene;
      figure.style.display = '';
      // The playground would show what a lab hides.
      if (find('a') && !scene.view.lab?.hidden?.length)
        Object.assign(find('a'), { hash: location.hash, hidden: false });
    },
    (error) => (find('[role=alert]').textContent = `${SESSION.linkFailed} ${messageOf(error)}`),
  );
}
