// The scenes that this browser keeps, in IndexedDB. Mesh files are stored apart from the rest of a
// scene, so that moving a slider does not write them again.
import { meshKeys } from '../../sim/index.js';
import { words } from '../words.js';

/** @typedef {import('../../sim/index.js').Scene} Scene */
/**
 * @typedef {object} Work
 * @property {Scene} scene
 * @property {import('../../element/index.js').SetAside} [aside]
 * @property {boolean} [edited] Work that has only been looked at is kept for its tab's reload alone.
 */
/**
 * Its meshes have no files. `glance` is the stored name for work that has not been edited.
 * @typedef {Omit<Work, 'edited'> & { id: string, saved: number, revision: number, glance?: boolean }} Entry
 */
/** @typedef {{ data?: string, files?: Record<string, string> }} Files */
/**
 * A tab's hold on an entry: what it last read or wrote there. It has no id until it is saved.
 * @typedef {{ id?: string, revision?: number, files?: Files[], edited?: boolean }} Slot
 */

const KEPT = 10;
const STORES = ['scenes', 'files', 'state'];
/** Opening can wait for ever on another tab. */
const PATIENCE_MS = 5000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let database;

async function connect() {
  const request = indexedDB.open('plimsoll', 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) =>
    setTimeout(reject, PATIENCE_MS, new Error(words.SESSION.noStorage)),
  );
  const opened = await Promise.race([resultOf(request), late]);
  opened.onversionchange = opened.onclose = () => {
    opened.close();
    database = undefined;
  };
  return opened;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(scenes: IDBObjectStore, files: IDBObjectStore, state: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  database ??= connect().catch((error) => {
    database = undefined;
    throw error;
  });
  const transaction = (await database).transaction(STORES, mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [scenes, files, state] = STORES.map((name) => transaction.objectStore(name));
  const working = work(scenes, files, state).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, done]))[0];
}

/** @param {IDBObjectStore} scenes @returns {Promise<Entry[]>} */
const newestFirst = async (scenes) =>
  (await resultOf(scenes.getAll())).sort((a, b) => b.saved - a.saved);

export const listScenes = async () =>
  (await transact('readonly', newestFirst)).filter(({ glance }) => !glance);

/**
 * @param {string} [id] By default, the scene that was last worked on.
 * @returns {Promise<(Work & { slot: Slot }) | undefined>}
 */
export const readScene = (id) =>
  transact('readonly', async (scenes, stored, state) => {
    const key = id ?? (await resultOf(state.get('last'))) ?? '';
    const [entry, files] = await Promise.all([
      resultOf(scenes.get(key)),
      resultOf(stored.get(key)),
    ]);
    if (!entry) return undefined;
    for (const [i, { mesh }] of entry.scene.bodies.entries()) Object.assign(mesh, files[i]);
    const { scene, aside, revision, glance } = entry;
    return { scene, aside, slot: { id: key, revision, files, edited: !glance } };
  });

/** The next visit starts afresh. The scenes stay. */
export const forgetLast = () =>
  transact('readwrite', (_scenes, _files, state) => resultOf(state.delete('last')));

/** @param {Files} a @param {Files} b */
function sameFiles(a, b) {
  const [ours, theirs] = [a, b].map(({ data, files }) => [
    data,
    ...Object.entries(files ?? {}).flat(),
  ]);
  return ours.length === theirs.length && ours.every((text, i) => text === theirs[i]);
}

/**
 * Saves a scene and updates the slot. Where another tab has written the entry since, both are kept.
 * @param {Slot} slot @param {Work} work
 */
export async function writeScene(slot, { scene: whole, aside, edited = true }) {
  /** @type {Files[]} */
  const files = [];
  /** IndexedDB stores an object once, however often it is named, but not so a string. @type {Map<string, Files>} */
  const shared = new Map();
  const keyOf = meshKeys();
  const bodies = whole.bodies?.map((body) => {
    const { data, files: companions, ...mesh } = /** @type {Files} */ (body.mesh);
    const own = data === undefined ? {} : { data, files: companions };
    const key = keyOf(own);
    files.push(shared.get(key) ?? own);
    if (!shared.has(key)) shared.set(key, own);
    return { ...body, mesh };
  });
  const written = await transact('readwrite', async (scenes, stored, state) => {
    const entries = await newestFirst(scenes);
    const own = entries.find(({ id, revision }) => id === slot.id && revision === slot.revision);
    const id = own?.id ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    const revision = (own?.revision ?? 0) + 1;
    const known = (own && slot.files) || [];
    if (!own || known.length !== files.length || !files.every((f, i) => sameFiles(f, known[i])))
      stored.put(files, id);
    scenes.put(
      { id, saved: Date.now(), revision, scene: { ...whole, bodies }, aside, glance: !edited },
      id,
    );
    if (edited) state.put(id, 'last');
    const rivals = entries.filter((entry) => entry !== own && !entry.glance === edited);
    for (const old of rivals.slice(KEPT - 1)) {
      scenes.delete(old.id);
      stored.delete(old.id);
    }
    return { id, revision, files };
  });
  Object.assign(slot, written);
}
