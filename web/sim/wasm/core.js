// One instance of the core. Each sim has its own, so dropping it frees everything.
import { PlimsollError, outOfMemory } from '../errors.js';
import { coreWasm } from '../files.js';
import { wasmStarter } from './instance.js';

const start = wasmStarter(coreWasm);

export class Core {
  /** @type {Awaited<ReturnType<typeof start>> | undefined} */
  #wasm;
  #scratch = 0;
  #scratchBytes = 0;
  /** The addresses of this instance's plimsoll_sea and plimsoll_world. */
  sea = 0;
  world = 0;

  static async start() {
    const core = new Core();
    core.#wasm = await start();
    return core;
  }

  get #live() {
    if (!this.#wasm) throw new PlimsollError('disposed', 'This sim has been disposed of.');
    return this.#wasm;
  }

  get calls() {
    return this.#live.calls;
  }

  /** Growing the memory empties every view of this, so none may be kept across a call. */
  get buffer() {
    return this.#live.memory.buffer;
  }

  get disposed() {
    return !this.#wasm;
  }

  assertLive() {
    void this.#live;
  }

  /**
   * The address of a block for passing arguments and results, which lasts until the next request.
   * @param {number} doubles
   */
  scratch(doubles) {
    const bytes = Math.max(4096, 8 * Math.ceil(doubles));
    if (bytes > this.#scratchBytes) {
      this.calls.free(this.#scratch);
      this.#scratch = bytes < 2 ** 31 ? this.calls.alloc(bytes) : 0;
      this.#scratchBytes = this.#scratch && bytes;
      if (!this.#scratch) throw outOfMemory();
    }
    return this.#scratch;
  }

  /** @param {number} address @param {number} count */
  doubles(address, count) {
    return new Float64Array(this.buffer, address, count);
  }

  /**
   * Copies numbers to the scratch block, with `extra` doubles of room after them.
   * @param {ArrayLike<number>} values
   */
  pass(values, extra = 0) {
    const address = this.scratch(values.length + extra);
    this.doubles(address, values.length).set(values);
    return address;
  }

  /**
   * Calls an export whose last argument is where to write `count` doubles.
   * @param {number} count @param {string} name @param {...number} args
   */
  read(count, name, ...args) {
    const address = this.scratch(count);
    this.calls[name](...args, address);
    return this.doubles(address, count);
  }

  /**
   * Copies a surface to the scratch block, with `extra` doubles of room at the address `after`.
   * @param {{ positions: Float64Array, indices: Uint32Array }} surface
   */
  passSurface({ positions, indices }, extra = 0) {
    const address = this.pass(positions, extra + indices.length / 2);
    const after = address + positions.byteLength;
    new Uint32Array(this.buffer, after + 8 * extra, indices.length).set(indices);
    return { args: [address, positions.length / 3, after + 8 * extra, indices.length / 3], after };
  }

  dispose() {
    this.#wasm = undefined;
  }
}
