// The wasm modules, inside the script-tag bundles. Gzip does poorly on base64, so scripts/bundle.js
// deflates them first. A bundle takes only the one that it uses.
import draco from '../../../build/deflated/draco_decoder_gltf.wasm.deflate';
import core from '../../../build/deflated/plimsoll.wasm.deflate';
import importer from '../../../build/deflated/plimsoll_import.wasm.deflate';
import { fromBase64, inflate } from '../encoding.js';

export const coreWasm = () => inflate(fromBase64(core));
export const dracoWasm = () => inflate(fromBase64(draco));
export const importWasm = () => inflate(fromBase64(importer));
