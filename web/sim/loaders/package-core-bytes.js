// The package's core, deflated. Jest's jsdom has no DecompressionStream.
import { unzlibSync } from 'fflate';
import deflated from '../../../build/deflated/plimsoll.wasm.deflate';
import { fromBase64 } from '../encoding.js';

export const coreBytes = () =>
  /** @type {Uint8Array<ArrayBuffer>} */ (unzlibSync(fromBase64(deflated)));
