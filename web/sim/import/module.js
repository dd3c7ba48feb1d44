// One instance of the import module.
import { decodeText } from '../encoding.js';
import { importWasm } from '../files.js';
import { wasmStarter } from '../wasm/instance.js';
import { problem } from './problems.js';

const start = wasmStarter(importWasm);

/** What one import may hold at once, of the 4 GiB that wasm can address. */
const MEMORY_BUDGET = 3.5e9;

/** The type and width of each array, in the order of ARRAYS in src/wasm/import.c. */
const ARRAYS = /** @type {const} */ ({
  modelPoints: [Float64Array, 3],
  modelTriangles: [Uint32Array, 3],
  colors: [Float32Array, 3],
  texcoords: [Float32Array, 2],
  textured: [Uint32Array, 3],
  runs: [Uint32Array, 3],
  names: [Uint8Array, 1],
  solidPoints: [Float64Array, 3],
  solidTriangles: [Uint32Array, 3],
  hullPoints: [Float64Array, 3],
  hullTriangles: [Uint32Array, 3],
  skinVertices: [Uint8Array, 28],
  skinTriangles: [Uint32Array, 3],
  patchPoints: [Float64Array, 3],
  patchTriangles: [Uint32Array, 3],
  pockets: [Int32Array, 1],
});

/** @typedef {Awaited<ReturnType<typeof startImporter>>} Importer */

/** @param {(fraction: number) => void} progress Through the present call. */
export async function startImporter(progress) {
  /** @param {number} address */
  function stringAt(address) {
    const bytes = new Uint8Array(memory.buffer, address >>> 0);
    return decodeText(bytes.subarray(0, bytes.indexOf(0)));
  }
  /** @type {(kind: number, line: number, value: number, text: number) => never} */
  const fail = (kind, line, value, text) => {
    throw problem(stringAt(kind), { line, value, text: stringAt(text) });
  };
  const { memory, calls } = await start({ host: { fail, progress } });
  const handle = calls.create(MEMORY_BUDGET);
  if (!handle) throw problem('memory');

  /** @type {(name: string, ...args: number[]) => number} */
  const call = (name, ...args) => calls[name](handle, ...args);

  /**
   * A view that lasts until the next call.
   * @template {keyof typeof ARRAYS} Name
   * @param {Name} name
   * @param {number} [count] Resizes the array to this many elements.
   * @returns {InstanceType<(typeof ARRAYS)[Name][0]>}
   */
  function array(name, count) {
    const number = Object.keys(ARRAYS).indexOf(name);
    const [Type, width] = ARRAYS[name];
    if (count !== undefined) call('resize', number, count);
    const address = call('address', number) >>> 0;
    return /** @type {any} */ (new Type(memory.buffer, address, width * call('count', number)));
  }

  return {
    call,
    array,
    /** @param {keyof typeof ARRAYS} name @param {ArrayLike<number>} values */
    write(name, values) {
      array(name, values.length / ARRAYS[name][1]).set(values);
    },
    /** Reads an OBJ or STL file, and returns its format. @param {Uint8Array} bytes */
    read(bytes) {
      const address = call('alloc', bytes.length, 1) >>> 0;
      new Uint8Array(memory.buffer, address, bytes.length).set(bytes);
      return call('read', address, bytes.length);
    },
    /** @param {number} address @param {number} count */
    doubles: (address, count) => new Float64Array(memory.buffer, address >>> 0, count),
  };
}
