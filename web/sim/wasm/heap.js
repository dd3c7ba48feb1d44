// Passing values to one wasm instance, and reading its results.
import { outOfMemory, refusal } from '../errors.js';
import { readAll, writeAll } from './codec.js';
import { STATUS } from './structs.js';

/** @template T @typedef {import('./codec.js').Codec<T>} Codec */
/** @template T @typedef {import('./codec.js').Given<T>} Given */
/** @template T @typedef {import('./types.js').Pointer<T>} Address */

/** Throws unless a call returned PLIMSOLL_OK or nothing. @param {number | void} status */
export function succeed(status) {
  if (!status) return;
  if (STATUS.names[status] === 'out-of-memory') throw outOfMemory();
  throw refusal('core-refused');
}

export class Heap {
  #memory;
  #calls;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  /** What the open scopes have allocated. @type {number[]} */
  #blocks = [];

  /**
   * @param {WebAssembly.Memory} memory
   * @param {Pick<import('./types.js').CoreExports, 'plimsoll_alloc' | 'plimsoll_free'>} calls
   */
  constructor(memory, calls) {
    this.#memory = memory;
    this.#calls = calls;
  }

  /** Growing the memory empties every view of it, so none may be kept across a call. */
  get view() {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.#memory.buffer);
      this.#view = new DataView(this.#memory.buffer);
    }
    return this.#view;
  }

  /** Runs an action, and then frees all that it allocated. @template T @param {() => T} action */
  scope(action) {
    const before = this.#blocks.length;
    try {
      return action();
    } finally {
      while (this.#blocks.length > before) this.#calls.plimsoll_free(this.#blocks.pop() ?? 0);
    }
  }

  /** A block that lasts until the end of the scope. @param {number} bytes */
  alloc(bytes) {
    const address = bytes < 2 ** 31 ? this.#calls.plimsoll_alloc(bytes) >>> 0 : 0;
    if (!address) throw outOfMemory();
    this.#blocks.push(address);
    return address;
  }

  /** Room for some values. @template T @param {Codec<T>} codec */
  room(codec, count = 1) {
    return /** @type {Address<T>} */ (this.alloc(codec.size * count));
  }

  /**
   * Copies a value in.
   * @template T @param {Codec<T>} codec @param {Given<NoInfer<T>>} value
   * @param {(address: Address<NoInfer<T>>) => void} [defaults] Fills the struct first. Without it, it is zeroed.
   */
  put(codec, value, defaults) {
    const address = this.room(codec);
    new Uint8Array(this.view.buffer, address, codec.size).fill(0);
    defaults?.(address);
    codec.write(this, address, value);
    return address;
  }

  /** @param {Codec<number>} codec @param {ArrayLike<number>} values */
  putAll(codec, values) {
    const address = this.room(codec, values.length);
    writeAll(codec, this, address, values);
    return address;
  }

  /** A copy, with all that it points to. @template T @param {Codec<T>} codec @param {Address<NoInfer<T>>} address */
  get(codec, address) {
    return codec.read(this.view, address >>> 0);
  }

  /** The same, but its typed arrays are views that last only until the next call. @template T @param {Codec<T>} codec @param {Address<NoInfer<T>>} address */
  borrow(codec, address) {
    return codec.read(this.view, address >>> 0, true);
  }

  /** Numbers come as a view, which lasts only until the next call. @template T @param {Codec<T>} codec @param {Address<NoInfer<T>>} address @param {number} count */
  borrowAll(codec, address, count) {
    return /** @type {T extends number ? Float64Array : T[]} */ (
      readAll(codec, this.view, address >>> 0, count, true)
    );
  }

  /** A copy. @param {number} address @param {number} count */
  bytes(address, count) {
    return new Uint8Array(this.view.buffer, address >>> 0, count).slice();
  }

  /**
   * The result of a call that writes one to an address.
   * @template T @param {Codec<T>} codec @param {(result: Address<NoInfer<T>>) => number | void} call
   */
  ask(codec, call) {
    return this.scope(() => {
      const address = this.room(codec);
      succeed(call(address));
      return this.get(codec, address);
    });
  }
}
