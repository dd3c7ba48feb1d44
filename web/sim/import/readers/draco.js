// Google's Draco decoder, which loads on demand. It is handed its wasm, and so fetches nothing.
import { dracoWasm } from '#files';
import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

/** Each file gets an instance, since wasm memory never shrinks. */
export const startDecoder = async () =>
  createDecoder({ wasmBinary: await dracoWasm(), printErr() {} });
