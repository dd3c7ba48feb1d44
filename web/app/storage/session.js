// Which scene the playground holds: a link's, a file's, a kept one or the opening one. Each is saved
// in a slot of its own, so opening one never overwrites another.
import { SESSION } from '../../locale/index.js';
import { messageOf, parseScene } from '../../sim/index.js';
import { checkSelfContained } from '../export/link-limits.js';
import { holdsScene, sceneInLink } from '../export/link.js';
import { forgetLast, listScenes, readScene, writeScene } from './database.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */
/** @typedef {import('./database.js').Slot} Slot */
/** @typedef {ReturnType<typeof createSession>} Session */

/** These changes are kept with a scene, but do not make one worth keeping. */
const LOOKING = ['paused', 'speed', 'selected', 'camera', 'follow', 'quality'];
/** A scene with more bodies than this is slow to write, and waits for a lull in the changes. */
const CROWD = 200;
const LULL_MS = 500;

/** @param {import('../../element/index.js').Figure} figure @param {import('../notice.js').Notice} notice @param {Scene} opening */
export function createSession(figure, notice, opening) {
  /** @type {Slot} */
  let slot = {};
  /** @type {import('./database.js').Entry[]} */
  let kept = [];
  /** Scenes that wait to be written. @type {Map<Slot, Scene>} */
  const unsaved = new Map();
  let warned = false;
  /** The timer of a save that waits. */
  let waiting = 0;
  /** @type {Promise<unknown>} */
  let writing = Promise.resolve();
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();

  const relist = async () => (kept = await listScenes().catch(() => []));

  /** A reload finds the tab's own scene by this, and no longer by a link that it has outgrown. */
  function mark() {
    const work = slot.id ?? '';
    if (history.state?.work !== work)
      history.replaceState({ work }, '', location.pathname + location.search);
  }

  /** @param {unknown} error */
  function unkept(error) {
    if (!warned) notice.warn(SESSION.notKept(messageOf(error)));
    warned = true;
  }

  /** @param {Slot} target */
  async function write(target) {
    const [scene, entry] = [unsaved.get(target), history.state];
    if (!unsaved.delete(target) || !scene) return;
    const { hash } = location;
    await writeScene(target, scene);
    // The user may have followed a link meanwhile.
    if (target === slot && hash === location.hash && entry?.work === history.state?.work) mark();
    warned = false;
    await relist();
  }

  function save() {
    clearTimeout(waiting);
    waiting = 0;
    const target = slot;
    try {
      const { scene } = figure;
      if (scene) unsaved.set(target, scene);
      writing = writing.then(() => write(target)).catch(unkept);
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

  /** A failure leaves the scene as it was. @param {Scene} scene @param {Slot} [next] */
  async function show(scene, next = {}) {
    flush();
    const before = figure.scene;
    figure.scene = scene;
    figure.style.display = '';
    try {
      await figure.ready;
      slot = next;
    } catch (error) {
      if (before) await Object.assign(figure, { scene: before }).ready;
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
          if (figure.sim) notice.warn(`${failure} ${messageOf(error)}`);
          return false;
        },
      );
    turn = opened;
    return opened;
  }

  /** @param {string} [id] */
  async function resume(id = history.state?.work) {
    await writing;
    const found = await readScene(id).catch(() => undefined);
    await show(found?.scene ?? opening, found?.slot);
  }

  /** @param {string} id */
  const reopen = (id) =>
    attempt(SESSION.earlierFailed, async () => {
      await resume(id);
      mark();
      save();
    });

  /** @param {string} text @param {string | undefined} id Of the scene that was left. */
  function offerBack(text, id) {
    if (!id) return;
    const action = { label: SESSION.goBack, run: () => reopen(id) };
    notice.tell(`${text} ${SESSION.kept}`, action);
  }

  function follow() {
    const { hash } = location;
    if (!holdsScene(hash)) return attempt(SESSION.lastFailed, () => resume());
    return attempt(SESSION.linkFailed, async () => {
      await show(await sceneInLink(hash));
      await writing;
      offerBack(SESSION.fromLink, (await relist())[0]?.id);
    });
  }

  figure.addEventListener('change', (event) => {
    if (slot.id || !LOOKING.includes(/** @type {CustomEvent} */ (event).detail?.control))
      saveSoon();
  });
  document.addEventListener('visibilitychange', flush);
  addEventListener('popstate', () => {
    if (holdsScene(location.hash) || history.state || !location.hash) follow();
  });

  // Out of sight, the figure waits for its scene and does not start on its default one.
  figure.style.display = 'none';
  follow().then(relist);

  return {
    reopen,

    /** The kept scenes other than this one, the newest first. */
    earlier: () => kept.filter(({ id }) => id !== slot.id),

    /** @param {File} file */
    openFile: (file) =>
      attempt(SESSION.fileFailed(file.name), async () => {
        const left = slot;
        await show(checkSelfContained(parseScene(await file.text(), 'The file')));
        notice.hide();
        save();
        await writing;
        offerBack(SESSION.opened(file.name), left.id);
      }),

    startOver: () =>
      attempt(SESSION.openingFailed, async () => {
        const left = slot;
        await show(opening);
        await writing;
        await forgetLast().catch(() => {});
        mark();
        offerBack(SESSION.startedOver, left.id);
      }),
  };
}
