import { fromBase64 } from '../encoding.js';

export const dracoWasm = async () =>
  fromBase64((await import('draco3dgltf/draco_decoder_gltf.wasm')).default);
