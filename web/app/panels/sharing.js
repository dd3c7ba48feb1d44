// What the Share and Make a lab sections have in common.
import { button, copyBox, copyInto, plain, plainMessage } from '../../ui/index.js';
import { checkCost } from '../export/link-limits.js';
import { linkTo } from '../export/link.js';
import { inLanguage, words } from '../words.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */

const LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** Chat and mail programs are apt to cut a longer link. */
const SAFE_LENGTH = 2000;

/** The page that a scene's link opens. The playground would show what a lab hides. @param {Scene} scene */
export const pageFor = ({ view }) =>
  view?.lab ? inLanguage(new URL('lab.html', location.href)) : new URL('.', location.href);

/** Buttons that do something with the scene, and a box for what they copy. @param {import('../../element/index.js').Figure} figure @param {import('../shell/notice.js').Notice} notice */
export function sharing(figure, notice) {
  const output = copyBox();
  output.addEventListener('focus', () => output.select());

  /** @param {string[]} labels @param {(scene: Scene) => unknown} run */
  function action([label, failure], run) {
    let busy = false;
    const node = button(label, async () => {
      if (busy) return;
      busy = output.hidden = true;
      try {
        const { scene } = figure;
        if (scene) await run(scene);
      } catch (error) {
        notice.warn(`${failure} ${plainMessage(error, words)}`);
      }
      busy = false;
    });
    return plain(node, () => (node.disabled = !figure.sim));
  }

  /** @param {string | Promise<string>} text @param {(text: string) => string} [caution] */
  async function copy(text, caution = () => '') {
    const made = Promise.resolve(text);
    const shown = made.then(() => (output.hidden = false));
    const [outcome] = await Promise.all([copyInto(output, made), shown]);
    const local = LOCAL.test(location.hostname) ? ` ${words.SHARE.local}` : '';
    notice.tell(outcome + caution(output.value) + local);
  }

  /** A link is only made if it will open. */
  const checkLinkable = () => checkCost(figure.sim?.bodies.map(({ mesh }) => mesh) ?? []);

  /** @param {Scene} scene */
  async function copyLink(scene) {
    checkLinkable();
    await copy(
      linkTo(scene, pageFor(scene)),
      ({ length }) =>
        (scene.view?.lab ? ` ${words.SHARE.forLab}` : '') +
        (length > SAFE_LENGTH ? ` ${words.SHARE.long(words.countText(length))}` : ''),
    );
  }

  return { output, action, copy, checkLinkable, copyLink };
}
