// The scene as its tab left it, for a reload. A write to IndexedDB may not outlast a page that is going,
// and two tabs may be running one entry there. sessionStorage is written at once, and is the tab's own.
import { hasStored, putFilesIn, takeFilesOut } from './database.js';

/** @typedef {import('./database.js').Slot} Slot */
/** @typedef {import('./database.js').Work} Work */

const KEY = 'plimsoll-moment';

/** Where that storage is refused or full, the entry stands as it was last saved. @template T @param {(storage: Storage) => T} use */
function tryStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export const dropMoment = () => tryStorage((storage) => storage.removeItem(KEY));

/** Its files are the entry's, since there is no room for them here. @param {Slot} slot @param {Work} [work] */
export function keepMoment(slot, work) {
  dropMoment();
  if (!work) return;
  const { scene, files } = takeFilesOut(work.scene);
  const moment = { ...work, scene, id: slot.id, revision: slot.revision };
  if (hasStored(slot, files)) tryStorage((storage) => storage.setItem(KEY, JSON.stringify(moment)));
}

/**
 * An entry, brought up to the moment at which this tab left it. That moment is then used up.
 * @param {Work & { slot: Slot }} [found]
 * @returns {(Work & { slot: Slot }) | undefined}
 */
export function withMoment(found) {
  const moment = tryStorage((storage) => JSON.parse(storage.getItem(KEY) ?? ''));
  dropMoment();
  if (!found || moment?.id !== found.slot.id || moment.revision !== found.slot.revision)
    return found;
  const { scene, changed } = moment;
  // JSON drops a field that is undefined, so what is set aside comes from the entry where it can.
  const { aside } = changed ? moment : found;
  return {
    scene: putFilesIn(scene, found.slot.files ?? []),
    aside,
    slot: { ...found.slot, changed },
  };
}
