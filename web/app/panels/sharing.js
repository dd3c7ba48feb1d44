// What the Share and Make a lab sections have in common.
import { SHARE, countText, plainMessage } from '../../locale/index.js';
import { button, copyBox, copyFrom, plain } from '../../ui/index.js';
import { checkCost } from '../export/link-limits.js';
import { linkTo } from '../export/link.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */

const LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** Chat and mail programs are apt to cut a longer link. */
const SAFE_LENGTH = 2000;

/** The page that a scene's link opens. The playground would show what a lab hides. @param {Scene} scene */
export const pageFor = ({ view }) => new URL(view?.lab ? 'lab.html' : '.', location.href);

/** Buttons that do something with the scene, and a box for what they copy. @param {import('../../element/index.js').Figure} figure @param {import('../shell/notice.js').Notice} notice */
export function sharing(figure, notice) {
  const output = copyBox();
  output.addEventListener('focus', () => output.select());

  /** @param {string[]} words @param {(scene: Scene) => unknown} run */
  function action([label, failure], run) {
    const node = button(label, async () => {
      output.hidden = true;
      try {
        const { scene } = figure;
        if (scene) await run(scene);
      } catch (error) {
        notice.warn(`${failure} ${plainMessage(error)}`);
      }
    });
    return plain(node, () => (node.disabled = !figure.sim));
  }

  /** @param {string} text @param {string} [caution] */
  async function copy(text, caution = '') {
    Object.assign(output, { value: text, hidden: false });
    const local = LOCAL.test(location.hostname) ? ` ${SHARE.local}` : '';
    notice.tell((await copyFrom(output)) + caution + local);
  }

  /** A link is only made if it will open. */
  const checkLinkable = () => checkCost(figure.sim?.bodies.map(({ mesh }) => mesh) ?? []);

  /** @param {Scene} scene */
  async function copyLink(scene) {
    checkLinkable();
    const link = await linkTo(scene, pageFor(scene));
    const long = ` ${SHARE.long(countText(link.length))}`;
    await copy(
      link,
      (scene.view?.lab ? ` ${SHARE.forLab}` : '') + (link.length > SAFE_LENGTH ? long : ''),
    );
  }

  return { output, action, copy, checkLinkable, copyLink };
}
