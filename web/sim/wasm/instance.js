// Starting a wasm module, and reading its memory.
import { PlimsollError, messageOf, outOfMemory } from '../errors.js';

/** @typedef {Record<string, (...args: number[]) => number>} Calls */

// The smallest module with a SIMD value type.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** @param {() => Promise<Uint8Array<ArrayBuffer>>} read */
async function compile(read) {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    throw new PlimsollError(
      'unsupported',
      'Plimsoll needs WebAssembly with SIMD, which this browser lacks or has turned off. ' +
        'Chrome 91, Firefox 89, Safari 16.4 and later versions have it.',
    );
  }
  try {
    return await WebAssembly.compile(await read());
  } catch (cause) {
    const hint = "A Content Security Policy must allow 'wasm-unsafe-eval'.";
    const message = /eval|CSP|Security Policy/i.test(messageOf(cause)) ? hint : messageOf(cause);
    throw new PlimsollError('unsupported', `WebAssembly could not start. ${message}`, { cause });
  }
}

/**
 * A function that starts instances of one module, which is compiled once.
 * @param {() => Promise<Uint8Array<ArrayBuffer>>} read
 */
export function wasmStarter(read) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @param {WebAssembly.Imports} [imports] */
  return async (imports) => {
    compiled ??= compile(read).catch((error) => {
      compiled = undefined;
      throw error;
    });
    const module = await compiled;
    const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
      throw error?.name === 'RangeError' ? outOfMemory() : error;
    });
    const { memory, _initialize, ...functions } = instance.exports;
    /** @type {() => void} */ (_initialize)();
    const named = Object.entries(functions).map(([name, call]) => [
      name.replace(/^plimsoll_(private_)?/, ''),
      call,
    ]);
    return {
      memory: /** @type {WebAssembly.Memory} */ (memory),
      /** The exports, without their prefixes. */
      calls: /** @type {Calls} */ (Object.fromEntries(named)),
    };
  };
}

/** @param {ArrayLike<number>} values @param {number} at @returns {import('../api.js').Vector} */
export const vectorAt = (values, at) => [values[at], values[at + 1], values[at + 2]];

/** The doubles in the core's mass_properties. */
export const MASS_DOUBLES = 20;

/** @typedef {Pick<import('../api.js').Mesh, 'volume' | 'area' | 'centroid' | 'inertia' | 'bounds'>} Solid */

/** @param {Float64Array} values A mass_properties struct. @returns {Solid} */
export function readSolid(values) {
  return {
    volume: values[0],
    area: values[1],
    centroid: vectorAt(values, 2),
    inertia: [vectorAt(values, 5), vectorAt(values, 8), vectorAt(values, 11)],
    bounds: [vectorAt(values, 14), vectorAt(values, 17)],
  };
}
