// Plimsoll's own binary files, read from the checkout. scripts/bundle.js replaces this module with
// one that holds the bytes, so that no bundler, test runner or web host has to find or serve them.
import { readFile } from 'node:fs/promises';

/** @type {(path: string) => Promise<Uint8Array<ArrayBuffer>>} */
const read = async (path) => new Uint8Array(await readFile(new URL(path, import.meta.url)));

export const coreWasm = () => read('plimsoll.wasm');
export const importWasm = () => read('plimsoll_import.wasm');
/** @param {string} name */
export const sampleFile = (name) => read(`../../assets/samples/${name}.obj`);
