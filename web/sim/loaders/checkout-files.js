// Plimsoll's own files, read from the checkout by plain Node.
import { readFile } from 'node:fs/promises';

/** @type {(path: string) => Promise<Uint8Array<ArrayBuffer>>} */
const read = async (path) => new Uint8Array(await readFile(new URL(path, import.meta.url)));

export const coreWasm = () => read('../plimsoll.wasm');
export const importWasm = () => read('../plimsoll_import.wasm');
export const dracoWasm = () => read('../../../node_modules/draco3dgltf/draco_decoder_gltf.wasm');
/** @param {string} name */
export const sampleFile = (name) => read(`../../../assets/samples/${name}.obj`);
