// The core is a chunk apart from the code, and deflated, to stay under the size at which Vite warns.
// Jest's jsdom has no DecompressionStream.
import { unzlibSync } from 'fflate';
import { fromBase64 } from '../encoding.js';

export async function coreWasm() {
  const { default: deflated } = await import('../../../build/deflated/plimsoll.wasm.deflate');
  return /** @type {Uint8Array<ArrayBuffer>} */ (unzlibSync(fromBase64(deflated)));
}
