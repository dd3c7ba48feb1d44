// Which scene the playground holds: a link's, a file's, a kept one or the opening one. Each is saved
// in a slot of its own, so opening one never overwrites another.
import { LOOKING, allSetAside, announcedIn, pastOf, restoreAside } from '../../element/index.js';
import { decodeText, parseScene, readBlob } from '../../sim/index.js';
import { plainMessage } from '../../ui/index.js';
import { checkSelfContained } from '../export/link-limits.js';
import { holdsScene, sceneInLink } from '../export/link.js';
import { forEditing } from '../labs/ownership.js';
import { words } from '../words.js';
import { deleteScene, listScenes, readScene, setLast, writeScene } from './database.js';
import { dropMoment, keepMoment, withMoment } from './last-moment.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */
/** @typedef {import('./database.js').Slot} Slot */
/** @typedef {import('./database.js').Work} Work */
/** @typedef {ReturnType<typeof createSession>} Session */

/** A scene with more bodies than this is slow to write, and waits for a lull in the changes. */
const CROWD = 200;
const LULL_MS = 500;
/** A running scene is saved this often, or less where that would take over a fiftieth of the time. */
const BEAT_MS = 1000;
const BEAT_OVER_COST = 50;
/** Even then, and after a save that failed. */
const LONGEST_BEAT_MS = 10000;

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
  /** The scene's own slot, and the one that stands in while the timeline is at a moment before some of its edits. @type {[Slot, Slot]} */
  let [own, rewound] = [slot, {}];
  /** @type {import('./database.js').Entry[]} */
  let kept = [];
  /** Scenes that wait to be written. @type {Map<Slot, Work>} */
  const unsaved = new Map();
  /** That saving fails: it has been said, and it has been read. */
  let [warned, heeded] = [false, false];
  /** The timer of a save that waits. */
  let waiting = 0;
  /** The sim's time at the last save, and the page's time before which its running is not saved again. */
  let [savedAt, nextBeat] = [/** @type {number | undefined} */ (undefined), 0];
  /** How many scenes are being opened. Meanwhile the figure, the slot and the address may disagree. */
  let opens = 0;
  /** @type {Promise<unknown>} */
  let writing = Promise.resolve();
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();

  /** An entry that has not changed stays the same object, and so keeps its row in the list. */
  async function relist() {
    const all = await listScenes().catch(() => []);
    const known = new Map(kept.map((entry) => [`${entry.id} ${entry.saved}`, entry]));
    return (kept = all.map((entry) => known.get(`${entry.id} ${entry.saved}`) ?? entry));
  }

  /** A reload finds the tab's own scene by this, and the address drops a link that it has outgrown. */
  function mark(hash = '') {
    const work = slot.id ?? '';
    if (history.state?.work !== work || location.hash !== hash)
      history.replaceState({ work }, '', location.pathname + location.search + hash);
  }

  /** @param {unknown} error */
  function unkept(error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const text = full ? words.SESSION.full : words.SESSION.notKept(plainMessage(error, words));
    // Another notice may have taken its place at once.
    if (!warned || !(heeded || notice.isShowing())) notice.warn(text, () => (heeded = true));
    warned = true;
  }

  /** @param {Slot} target @param {boolean} leaving The address may be the next scene's by now. */
  async function write(target, leaving) {
    const [work, entry] = [unsaved.get(target), history.state];
    if (!unsaved.delete(target) || !work) return;
    const [{ hash }, { id }] = [location, target];
    await writeScene(target, work).catch((error) => {
      target.changed ||= work.changed;
      nextBeat = performance.now() + LONGEST_BEAT_MS;
      throw error;
    });
    // The user may have followed a link meanwhile.
    const stayed = hash === location.hash && entry?.work === history.state?.work;
    if (!leaving && target === slot && stayed) mark(target.edited ? '' : hash);
    warned = heeded = false;
    if (target.id !== id) await relist();
  }

  /** An earlier moment is held only for a reload, or looking at it would lose the edits after it. */
  function chooseSlot() {
    const { sim } = figure;
    const chosen = !sim ? slot : pastOf(sim).hasEditsAhead ? rewound : own;
    // A reload finds the other slot until this one has been written.
    if (chosen !== slot) nextBeat = 0;
    return (slot = chosen);
  }

  /** @returns {Work | undefined} */
  function present() {
    const { scene } = figure;
    const changed = slot.changed || unsaved.get(slot)?.changed;
    return scene && { scene, aside: allSetAside(figure), changed };
  }

  function save(leaving = false) {
    clearTimeout(waiting);
    waiting = 0;
    const [target, start] = [chooseSlot(), performance.now()];
    savedAt = figure.sim?.time;
    try {
      const work = present();
      if (work) unsaved.set(target, work);
      if (work) target.changed = false;
      writing = writing
        .then(() => write(target, leaving))
        .catch((error) => (target.edited || target.changed) && unkept(error));
    } catch (error) {
      unkept(error);
    }
    nextBeat = start + Math.min(LONGEST_BEAT_MS, BEAT_OVER_COST * (performance.now() - start));
  }

  const isBehind = () => Boolean(waiting || slot.changed) || figure.sim?.time !== savedAt;
  const flush = () => isBehind() && save(opens > 0);

  function saveSoon() {
    if ((figure.sim?.bodies.length ?? 0) <= CROWD) return save();
    clearTimeout(waiting);
    waiting = window.setTimeout(flush, LULL_MS);
  }

  /** A failure leaves the scene as it was. @param {Scene} scene @param {Slot} [next] @param {Work['aside']} [aside] */
  async function show(scene, next = {}, aside = undefined) {
    flush();
    const [before, asideBefore] = [figure.scene, allSetAside(figure)];
    figure.scene = scene;
    figure.style.display = '';
    try {
      await figure.ready;
      [slot, own, rewound] = [next, next, {}];
      // The scene before may have been slow to save, and a reload needs an entry for this one.
      [savedAt, nextBeat] = [figure.sim?.time, 0];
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
    opens++;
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
      )
      .finally(() => {
        opens--;
        writing.then(relist);
      });
    turn = opened;
    return opened;
  }

  /** @param {string} [id] @param {() => Promise<void>} [otherwise] */
  async function resume(id = history.state?.work, otherwise = () => show(opening)) {
    await writing;
    const found = withMoment(await readScene(id).catch(() => undefined));
    await (found ? show(found.scene, found.slot, found.aside) : otherwise());
  }

  /** @param {string} id */
  const reopen = (id) =>
    attempt(words.SESSION.earlierFailed, async () => {
      await resume(id);
      mark();
      if (slot.edited) await setLast(slot.id).catch(() => {});
    });

  /** @param {string} text @param {Slot} left The scene that was left. */
  function offerBack(text, { id, edited }) {
    // It would cover the warning that this scene is not kept.
    if (!id || !edited || warned) return;
    const action = { label: words.SESSION.goBack, run: () => reopen(id) };
    notice.tell(`${text} ${words.SESSION.kept}`, action);
  }

  function follow() {
    const { hash } = location;
    if (!holdsScene(hash)) return attempt(words.SESSION.lastFailed, () => resume());
    async function openLink() {
      await show(await forEditing(await sceneInLink(hash), hash, () => writing.then(relist)));
      await writing;
      offerBack(words.SESSION.fromLink, { id: (await relist())[0]?.id, edited: true });
    }
    const id = history.state?.work;
    return attempt(words.SESSION.linkFailed, () => (id ? resume(id, openLink) : openLink()));
  }

  figure.addEventListener('change', (event) => {
    const { control } = announcedIn(event);
    // Looking outlasts a reload, but does not put a scene among the user's own.
    chooseSlot().changed ||= !LOOKING.includes(control);
    // A scrub is saved as the passing of time is.
    if (control !== 'timeline') saveSoon();
  });
  setInterval(() => {
    if (opens > 0) return;
    chooseSlot();
    if (performance.now() >= nextBeat) flush();
  }, BEAT_MS);
  document.addEventListener('visibilitychange', () =>
    document.hidden ? opens || flush() : relist(),
  );
  addEventListener('pagehide', () => opens || keepMoment(chooseSlot(), present()));
  addEventListener('pageshow', ({ persisted }) => persisted && dropMoment());
  addEventListener('popstate', () => {
    if (holdsScene(location.hash) || history.state || !location.hash) follow();
  });

  follow();

  return {
    reopen,

    /** Writes the scene as it is now. */
    async keep() {
      save();
      await writing;
    },

    /** Deletes a kept scene for good. @param {string} id */
    async remove(id) {
      try {
        await deleteScene(id);
      } catch (error) {
        notice.warn(`${words.SESSION.deleteFailed} ${plainMessage(error, words)}`);
      }
      // There may be room now for work that had none.
      if (opens === 0) flush();
      await writing;
      await relist();
    },

    /** The kept scenes other than this one, the newest first. */
    earlier: () => kept.filter(({ id }) => id !== slot.id && id !== own.id),

    /** @param {File} file */
    openFile: (file) =>
      attempt(words.SESSION.fileFailed(file.name), async () => {
        const left = own;
        await show(await sceneInFile(file), { changed: true });
        notice.hide();
        save();
        await writing;
        offerBack(words.SESSION.opened(file.name), left);
      }),

    /** Opens one of the page's own scenes. @param {Scene} scene @param {string} name */
    openReady: (scene, name) =>
      attempt(words.SESSION.fileFailed(name), async () => {
        const left = own;
        await show(scene);
        notice.hide();
        save();
        await writing;
        offerBack(words.SESSION.opened(name), left);
      }),

    startOver: () =>
      attempt(words.SESSION.openingFailed, async () => {
        const left = own;
        await show(opening);
        await writing;
        await setLast().catch(() => {});
        mark();
        offerBack(words.SESSION.startedOver, left);
      }),
  };
}
