// The core's packed forms. 7-Zip makes both, and is told to leave out the date, which would make builds differ.
import sevenZip from '7z-wasm';
import { splitStreams } from './split.js';

/** @param {Uint8Array} bytes @param {string} extension Of the archive. @param {string[]} switches */
async function archive(bytes, extension, switches) {
  const { FS, callMain } = await sevenZip.default({ print() {} });
  const name = 'plimsoll.wasm';
  FS.writeFile(name, bytes);
  callMain(['a', '-mtm=off', ...switches, `${name}.${extension}`, name]);
  return Buffer.from(FS.readFile(`${name}.${extension}`));
}

/** For the package. @param {Uint8Array} module */
export const gzipped = (module) => archive(module, 'gz', ['-mx=7']);

/**
 * For a script tag: the module's size, the size of its streams, and those streams as bare LZMA, with
 * the lc, lp and pb that src/wasm/unpack/lzma.c counts on.
 * @param {Uint8Array} module
 */
export async function packedForScript(module) {
  const split = splitStreams(module);
  const file = await archive(split, '7z', ['-mx=9', '-m0=LZMA:lc=2:lp=0:pb=0:fb=96', '-mhc=off']);
  const sizes = Buffer.alloc(8);
  sizes.writeUInt32LE(module.length, 0);
  sizes.writeUInt32LE(split.length, 4);
  // An archive's one stream follows a header of 32 bytes, which gives its length.
  return Buffer.concat([sizes, file.subarray(32, 32 + file.readUInt32LE(12))]);
}
