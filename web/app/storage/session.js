// Which scene the playground holds: a link's, a file's, a kept one or the opening one. Each is saved
// in a slot of its own, so opening one never overwrites another.
import { allSetAside, restoreAside } from '../../element/index.js';
import { decodeText, parseScene, readBlob } from '../../sim/index.js';
import { plainMessage } from '../../ui/index.js';
import { checkSelfContained } from '../export/link-limits.js';
import { holdsScene, sceneInLink } from '../export/link.js';
import { words } from '../words.js';
import { forgetLast, listScenes, readScene, writeScene } from './database.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */
/** @typedef {import('./database.js').Slot} Slot */
/** @typedef {import('./database.js').Work} Work */
/** @typedef {ReturnType<typeof createSession>} Session */

/** These changes outlast a reload, but do not put a scene among the user's own. */
const LOOKING = ['paused', 'speed', 'selected', 'camera', 'follow', 'quality'];
/** A scene with more bodies than this is slow to write, and waits for a lull in the changes. */
const CROWD = 200;
const LULL_MS = 500;

/** Any JSON object with no fields would pass for an empty sea. @param {File} file */
async function sceneInFile(file) {
  const text = decodeText(await readBlob(file));
  if (/^\s*\{\s*\}\s*$/.test(text)) throw new Error(words.SESSION.noScene);
  return checkSelfContained(parseScene(text, 'file'));
}

/** @param {import('../../element/index.js').Figure} figure @param {import('../shell/notice.js').Notice} notice @param {Scene} opening */
export function createSession(figure, notice, opening) {
  /** @type {Slot} */
  let slot = {};
  /** @type {import('./database.js').Entry[]} */
  let kept = [];
  /** Scenes that wait to be written. @type {Map<Slot, Work>} */
  const unsaved = new Map();
  let warned = false;
  /** The timer of a save that waits. */
  let waiting = 0;
  /** @type {Promise<unknown>} */
  let writing = Promise.resolve();
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();

  const relist = async () => (kept = await listScenes().catch(() => []));

  /** A reload finds the tab's own scene by this, and the address drops a link that it has outgrown. */
  function mark(hash = '') {
    const work = slot.id ?? '';
    if (history.state?.work !== work || location.hash !== hash)
      history.replaceState({ work }, '', location.pathname + location.search + hash);
  }

  /** @param {unknown} error */
  function unkept(error) {
    if (!warned) notice.warn(words.SESSION.notKept(plainMessage(error, words)));
    warned = true;
  }

  /** @param {Slot} target */
  async function write(target) {
    const [work, entry] = [unsaved.get(target), history.state];
    if (!unsaved.delete(target) || !work) return;
    const { hash } = location;
    await writeScene(target, work);
    // The user may have followed a link meanwhile.
    if (target === slot && hash === location.hash && entry?.work === history.state?.work)
      mark(work.edited ? '' : hash);
    warned = false;
    await relist();
  }

  function save() {
    clearTimeout(waiting);
    waiting = 0;
    const target = slot;
    try {
      const { scene } = figure;
      if (scene)
        unsaved.set(target, { scene, aside: allSetAside(figure), edited: Boolean(target.edited) });
      writing = writing.then(() => write(target)).catch((error) => target.edited && unkept(error));
    } catch (error) {
      unkept(error);
    }
  }

  const flush = () => waiting && save();

  function saveSoon() {
    if ((figure.sim?.bodies.length ?? 0) <= CROWD) return save();
    clearTimeout(waiting);
    waiting = window.setTimeout(save, LULL_MS);
  }

  /** A failure leaves the scene as it was. @param {Scene} scene @param {Slot} [next] @param {Work['aside']} [aside] */
  async function show(scene, next = {}, aside = undefined) {
    flush();
    const [before, asideBefore] = [figure.scene, allSetAside(figure)];
    figure.scene = scene;
    figure.style.display = '';
    try {
      await figure.ready;
      slot = next;
      restoreAside(figure, aside);
    } catch (error) {
      if (before) await Object.assign(figure, { scene: before }).ready;
      restoreAside(figure, asideBefore);
      throw error;
    }
  }

  /**
   * Opens one scene at a time, and says why if it cannot.
   * @param {string} failure @param {() => Promise<unknown>} open
   * @returns {Promise<boolean>}
   */
  function attempt(failure, open) {
    const opened = turn
      .then(flush)
      .then(open)
      .then(
        () => true,
        async (error) => {
          if (!figure.sim) await resume().catch(() => show(opening).catch(() => {}));
          // Where no scene at all can run, the figure says why.
          if (figure.sim) notice.warn(`${failure} ${plainMessage(error, words)}`);
          return false;
        },
      );
    turn = opened;
    return opened;
  }

  /** @param {string} [id] @param {() => Promise<void>} [otherwise] */
  async function resume(id = history.state?.work, otherwise = () => show(opening)) {
    await writing;
    const found = await readScene(id).catch(() => undefined);
    await (found ? show(found.scene, found.slot, found.aside) : otherwise());
  }

  /** @param {string} id */
  const reopen = (id) =>
    attempt(words.SESSION.earlierFailed, async () => {
      await resume(id);
      mark();
      save();
    });

  /** @param {string} text @param {Slot} left The scene that was left. */
  function offerBack(text, { id, edited }) {
    if (!id || !edited) return;
    const action = { label: words.SESSION.goBack, run: () => reopen(id) };
    notice.tell(`${text} ${words.SESSION.kept}`, action);
  }

  function follow() {
    const { hash } = location;
    if (!holdsScene(hash)) return attempt(words.SESSION.lastFailed, () => resume());
    async function openLink() {
      await show(await sceneInLink(hash));
      await writing;
      offerBack(words.SESSION.fromLink, { id: (await relist())[0]?.id, edited: true });
    }
    const id = history.state?.work;
    return attempt(words.SESSION.linkFailed, () => (id ? resume(id, openLink) : openLink()));
  }

  figure.addEventListener('change', (event) => {
    slot.edited ||= !LOOKING.includes(/** @type {CustomEvent} */ (event).detail?.control);
    saveSoon();
  });
  document.addEventListener('visibilitychange', flush);
  addEventListener('popstate', () => {
    if (holdsScene(location.hash) || history.state || !location.hash) follow();
  });

  follow().then(relist);

  return {
    reopen,

    /** Writes the scene as it is now. */
    async keep() {
      save();
      await writing;
    },

    /** The kept scenes other than this one, the newest first. */
    earlier: () => kept.filter(({ id }) => id !== slot.id),

    /** @param {File} file */
    openFile: (file) =>
      attempt(words.SESSION.fileFailed(file.name), async () => {
        const left = slot;
        await show(await sceneInFile(file), { edited: true });
        notice.hide();
        save();
        await writing;
        offerBack(words.SESSION.opened(file.name), left);
      }),

    startOver: () =>
      attempt(words.SESSION.openingFailed, async () => {
        const left = slot;
        await show(opening);
        await writing;
        await forgetLast().catch(() => {});
        mark();
        offerBack(words.SESSION.startedOver, left);
      }),
  };
}
