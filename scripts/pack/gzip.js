// Packs the core.
import sevenZip from '7z-wasm';

/** 7-Zip's gzip is 5% smaller than zlib's. A date would make builds differ. @param {Uint8Array} bytes */
export async function gzipped(bytes) {
  const { FS, callMain } = await sevenZip.default({ print() {} });
  FS.writeFile('core', bytes);
  callMain(['a', '-mtm=off', '-mx=9', 'core.gz', 'core']);
  return FS.readFile('core.gz');
}
