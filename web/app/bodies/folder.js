// Reads the folders that are dropped on the page.
import { zipSync } from 'fflate';
import { MAX_BYTES, MAX_ENTRIES, MODEL_FILE, readBlob } from '../../sim/index.js';
import { words } from '../words.js';

/** The files that a model may need. */
export const COMPANION = /\.(mtl|png|jpe?g|webp|avif|gif|bmp|tga|tiff?|bin)$/i;

/** @param {FileSystemDirectoryEntry} folder @param {AbortSignal} [signal] */
async function filesIn(folder, signal) {
  /** @type {FileSystemEntry[]} */
  const entries = [folder];
  for (const entry of entries) {
    if (!entry.isDirectory) continue;
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      signal?.throwIfAborted();
      entries.push(...batch.filter(({ name }) => !name.startsWith('.')));
      if (entries.length > MAX_ENTRIES)
        throw new Error(words.LAUNCH.manyFiles(words.countText(MAX_ENTRIES)));
    }
  }
  return /** @type {FileSystemFileEntry[]} */ (entries.filter(({ isFile }) => isFile));
}

/** @param {FileSystemFileEntry} entry @returns {Promise<File>} */
const fileOf = (entry) => new Promise((resolve, reject) => entry.file(resolve, reject));

/** @param {Blob[]} files */
function checkSize(files) {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES)
    throw new Error(words.LAUNCH.largeFolder(words.countText(MAX_BYTES / 1e6)));
}

/** The textures and the like in folders that hold no model of their own, by path. @param {FileSystemDirectoryEntry[]} folders @param {AbortSignal} [signal] */
export async function companionsIn(folders, signal) {
  const entries = (await Promise.all(folders.map((folder) => filesIn(folder, signal))))
    .filter((own) => !own.some(({ name }) => MODEL_FILE.test(name)))
    .flatMap((own) => own.filter(({ name }) => COMPANION.test(name)));
  const files = await Promise.all(entries.map(fileOf));
  checkSize(files);
  return Object.fromEntries(entries.map(({ fullPath }, i) => [fullPath.slice(1), files[i]]));
}

/** A folder as a ZIP file, so that one set of rules finds the model in both. @param {FileSystemDirectoryEntry} folder @param {AbortSignal} [signal] */
export async function zipOf(folder, signal) {
  const entries = await filesIn(folder, signal);
  // Of the rest, only the names are wanted, to say what the folder holds in place of a model.
  const files = await Promise.all(
    entries.map((entry) =>
      [MODEL_FILE, COMPANION, /\.zip$/i].some((kind) => kind.test(entry.name))
        ? fileOf(entry)
        : new Blob(),
    ),
  );
  checkSize(files);
  const contents = await Promise.all(files.map(readBlob));
  const paths = entries.map(({ fullPath }) => fullPath.slice(folder.fullPath.length + 1));
  const zip = zipSync(Object.fromEntries(paths.map((path, i) => [path, contents[i]])), {
    level: 0,
  });
  return new File([zip], folder.name);
}
