import { fromBase64 } from '../encoding.js';

export const importWasm = async () => fromBase64((await import('../plimsoll_import.wasm')).default);
