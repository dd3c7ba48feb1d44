// Unpacks the core in the script-tag bundle, by way of src/wasm/pack.c.

/** As in pack.c. */
export const MOST_BYTES = 1 << 19;

/** A fresh instance, with views of its two buffers. @param {Uint8Array<ArrayBuffer>} module */
export async function startPacker(module) {
  const { instance } = await WebAssembly.instantiate(module);
  const { memory, at, run } = /** @type {any} */ (instance.exports);
  return {
    plain: new Uint8Array(memory.buffer, at(), MOST_BYTES),
    digits: new Uint32Array(memory.buffer, at() + MOST_BYTES, MOST_BYTES),
    /** @type {(length: number, unpacking: boolean) => number} */
    run,
  };
}

/** @param {Uint8Array<ArrayBuffer>} module @param {Uint8Array} packed @param {number} length */
export async function unpack(module, packed, length) {
  const { plain, digits, run } = await startPacker(module);
  digits.set(packed);
  run(length, true);
  return plain.slice(0, length);
}
