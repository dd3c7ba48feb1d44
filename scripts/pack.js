// Packs a wasm module for web/sim/unpack.js.
import { readFileSync } from 'node:fs';
import { MOST_BYTES, startPacker } from '../web/sim/unpack.js';

export const PACKER = new Uint8Array(
  readFileSync(new URL('../web/sim/plimsoll_pack.wasm', import.meta.url)),
);

/** @param {Uint8Array} bytes */
export async function pack(bytes) {
  if (bytes.length > MOST_BYTES || bytes[0] !== 0)
    throw new Error(`Only a wasm module of at most ${MOST_BYTES} bytes can be packed.`);
  const { plain, digits, run } = await startPacker(PACKER);
  plain.set(bytes);
  const packed = Buffer.alloc(run(bytes.length, false));
  for (let i = packed.length - 1, carry = 0; i >= 0; i--, carry = Math.floor(carry / 256))
    packed[i] = (carry += digits[i]) % 256;
  return packed;
}
