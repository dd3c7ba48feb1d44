// The core is a chunk apart from the code, since together they pass the size at which Vite warns.
import { fromBase64 } from '../encoding.js';

export const coreWasm = async () => fromBase64((await import('../plimsoll.wasm')).default);
