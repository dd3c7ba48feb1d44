// The core, inside the script-tag bundle. Every figure downloads it, so it is packed a quarter smaller
// than deflate would. That is slow to unpack, so a worker does it where one may.
import packed from '../../../build/packed/plimsoll.wasm.lzma';
import unpacker from '../plimsoll_unpack.wasm';

/**
 * Its text is also the worker's script, so it may name nothing outside itself but the platform.
 * @param {string[]} texts In base64: the module of src/wasm/unpack, and what scripts/pack/core.js made.
 */
function unpack(texts) {
  const [code, input] = texts.map((text) => {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const { lzma_decode, join_streams } = /** @type {Record<string, Function>} */ (exports);
  const [size, splitSize] = new Uint32Array(input.buffer, 0, 2);
  // Each has some zeros after it.
  const [stream, split, output] = [input.length, splitSize, size].map(
    (bytes) => 65536 * memory.grow(2 + (bytes >> 16)),
  );
  const heap = new Uint8Array(memory.buffer);
  heap.set(input.subarray(8), stream);
  lzma_decode(stream, split, splitSize);
  join_streams(split, output, size);
  return heap.slice(output, output + size);
}

/** @param {string[]} texts @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function unpackInWorker(texts) {
  const script = `onmessage=({data})=>{data=(${unpack})(data);postMessage(data,[data.buffer]);close()}`;
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  try {
    const worker = new Worker(url);
    worker.postMessage(texts);
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        reject(event);
      };
    });
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function coreWasm() {
  const texts = [unpacker, packed];
  if (!globalThis.document) return unpack(texts);
  return unpackInWorker(texts).catch(() => unpack(texts));
}
