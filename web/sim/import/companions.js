// The files that came along with a mesh, loose or in its archive. None is ever fetched.
import { textureLog } from './textures.js';

/** @typedef {Record<string, Uint8Array>} Files */
/** @typedef {{ read(names: string[]): Files }} Holder It unpacks several files as quickly as one. */
/**
 * @typedef {object} Entry
 * @property {string} path
 * @property {string} name Its holder's for it.
 * @property {Holder} holder
 * @property {string} [rawPath] With a character for each byte, where its archive does not say how to decode it.
 */
/** @typedef {ReturnType<typeof companionsOf>} Companions */

const IMAGE = /\.(png|jpe?g|webp|avif|gif|bmp|tga|tiff?|dds)$/;

/** As Windows and macOS compare names. @param {string} path */
const stepsOf = (path) =>
  path
    .normalize()
    .toLowerCase()
    .split(/[\\/]+/);

const UNDECODED = '\ufffd';
/** @param {string} name */
const asciiOf = (name) => name.replace(/[^ -~]+/g, UNDECODED);

/** @param {Files} files @returns {Entry[]} */
export function looseEntries(files) {
  const holder = { read: () => files };
  return Object.keys(files).map((name) => ({ path: name, name, holder }));
}

/** @param {(Entry | undefined)[]} entries */
export function readEntries(entries) {
  /** @type {Map<Holder, string[]>} */
  const wanted = new Map();
  for (const { holder, name } of entries.flatMap((entry) => entry ?? [])) {
    if (!wanted.get(holder)?.push(name)) wanted.set(holder, [name]);
  }
  const read = new Map([...wanted].map(([holder, names]) => [holder, holder.read(names)]));
  return entries.map((entry) => entry && read.get(entry.holder)?.[entry.name]);
}

/** The entry, with its path as a file at `home` would write it. @param {Entry} entry @param {string} home @returns {Entry} */
export function seenFrom(entry, home) {
  const [from, to] = [home.split('/').slice(0, -1), entry.path.split('/')];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return { ...entry, path: '../'.repeat(from.length - shared) + to.slice(shared).join('/') };
}

/**
 * A path in a mesh is often one on its author's machine. So a file is found by its name, and the
 * folders only decide between files of one name.
 * @param {Entry[]} entries
 */
export function companionsOf(entries) {
  const nearestFirst = entries.toSorted((a, b) => stepsOf(a.path).length - stepsOf(b.path).length);
  /** By each ending of their paths. Sites convert textures, so an image is also under its stem. @type {Map<string, Entry>} */
  const byEnding = new Map();
  for (const entry of nearestFirst.toReversed()) {
    const steps = stepsOf(entry.path).slice(-8);
    for (const ending of steps.map((_, i) => steps.slice(i).join('/'))) byEnding.set(ending, entry);
    byEnding.set(steps[steps.length - 1].replace(IMAGE, '.*'), entry);
  }
  /** @type {Map<string, Entry[]>} */
  const byAscii = new Map();
  for (const entry of entries) {
    const name = asciiOf(stepsOf(entry.path).pop() ?? '');
    if (!byAscii.get(name)?.push(entry)) byAscii.set(name, [entry]);
  }
  /** Those that the mesh turned out to need. @type {Files} */
  const used = Object.create(null);

  /** @param {string} reference It may follow the options of an MTL statement. */
  function find(reference) {
    const path = stepsOf(reference.slice(-500)).join('/');
    const endings = [...path.matchAll(/^|(?<=[ /])/g)].map(({ index }) => path.slice(index));
    const found = [...endings, ...endings.map((ending) => ending.replace(IMAGE, '.*'))];
    return byEnding.get(found.find((ending) => byEnding.has(ending)) ?? '') ?? findByAscii(path);
  }

  /** A name in an 8-bit text file has lost its other letters. The rest will do, if just one file has them. @param {string} path */
  function findByAscii(path) {
    if (!path.includes(UNDECODED)) return undefined;
    const name = path.slice(path.lastIndexOf('/') + 1);
    const alike = byAscii.get(asciiOf(name));
    return alike?.length === 1 ? alike[0] : undefined;
  }

  return {
    entries: nearestFirst,
    used,
    find,
    textures: textureLog(),
    /** The bytes of each, where it came along. @param {(Entry | undefined)[]} wanted */
    take(wanted) {
      const files = readEntries(wanted);
      files.forEach((bytes, i) => bytes && (used[wanted[i]?.path ?? ''] = bytes));
      return files;
    },
  };
}
