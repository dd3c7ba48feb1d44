// A ZIP file's entries, which are unpacked only when asked for, and within limits.
import { crc32 } from '@exodus/bytes/crc.js';
import { unzipSync } from 'fflate';
import { isRefusal, refusal } from '../../errors.js';
import { MAX_BYTES, MAX_ENTRIES } from '../../limits.js';
import { brief } from '../../messages/phrases.js';
import { isExhaustion } from '../exhaustion.js';

/** @typedef {import('../companions.js').Entry} Entry */
/** @typedef {{ entries: number, bytes: number }} Spent By an archive and all those inside it. */

const MAX_DEPTH = 3;
const [STORED, DEFLATED, AES] = [0, 8, 99];

/** @param {Uint8Array} bytes @param {import('fflate').UnzipFileFilter} filter @param {() => Error} damaged */
function unzip(bytes, filter, damaged) {
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    throw isRefusal(error) || isExhaustion(error) ? error : damaged();
  }
}

/**
 * The checksums in the directory. fflate does not compare them, and cuts a file short at the size
 * that it claims, so a damaged mesh would pass for one with holes.
 * @param {Uint8Array} bytes
 */
function checksumsIn(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sums = new Set();
  for (
    let at = bytes.indexOf(0x50);
    at >= 0 && at + 20 < bytes.length;
    at = bytes.indexOf(0x50, at + 1)
  )
    if (view.getUint32(at) === 0x504b0102) sums.add(view.getUint32(at + 16, true));
  return sums;
}

/**
 * @param {Uint8Array} bytes
 * @param {Spent} spent
 * @param {number} depth 1 for an archive that is in no other.
 * @returns {Entry[]}
 */
export function openArchive(bytes, spent, depth) {
  if (depth > MAX_DEPTH) throw refusal('zip-depth', { limit: MAX_DEPTH });
  /** @type {Map<string, { size: number, compression: number }>} */
  const listed = new Map();
  /** @param {import('fflate').UnzipFileInfo} file */
  function list({ name, size, originalSize, compression }) {
    if (++spent.entries > MAX_ENTRIES) throw refusal('zip-entries', { limit: MAX_ENTRIES });
    // Entries of one name would all be unpacked.
    listed.set(name, {
      size: (listed.get(name)?.size ?? 0) + Math.max(size, originalSize),
      compression,
    });
    return false;
  }
  unzip(bytes, list, () => refusal('zip-truncated'));

  const sums = checksumsIn(bytes);
  /** @type {import('../companions.js').Files} */
  const unpacked = Object.create(null);

  /** @param {string[]} names */
  function read(names) {
    const wanted = new Set(names.filter((name) => !(name in unpacked)));
    for (const name of wanted) {
      const { size = 0, compression = STORED } = listed.get(name) ?? {};
      if ((spent.bytes += size) > MAX_BYTES) throw refusal('zip-bytes', { limit: MAX_BYTES });
      if (compression === AES) throw refusal('zip-password');
      if (compression !== STORED && compression !== DEFLATED)
        throw refusal('zip-method', { name: brief(name), method: compression });
    }
    let last = '';
    const damaged = () => refusal('zip-damaged', { name: brief(last) });
    const files = unzip(bytes, ({ name }) => wanted.has(name) && Boolean((last = name)), damaged);
    for (last of wanted) if (!sums.has(crc32(files[last]) >>> 0)) throw damaged();
    return Object.assign(unpacked, files);
  }

  const holder = { read };
  return [...listed.keys()]
    .map((name) => ({ path: name.replaceAll('\\', '/').replace(/^(\.?\/)+/, ''), name, holder }))
    .filter(({ path }) => !/(^|\/)(__MACOSX\/|\._)|(^|\/)$/.test(path));
}
