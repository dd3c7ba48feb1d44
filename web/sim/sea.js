import { check, invalid, tagOf } from './scene/check.js';
import { COORDINATE } from './scene/schema.js';
import { fillOf } from './tank.js';
import { F64 } from './wasm/codec.js';
import { MAX_LAYERS, SAMPLE, SEA_SUMMARY, WATER } from './wasm/structs.js';

/** @param {unknown} value */
const isFloats = (value) => /^Float(32|64)Array$/.test(tagOf(value));

/** @param {Record<string, number>} point */
function checkPoint(point) {
  for (const name in point) check(COORDINATE, point[name], name);
}

/** @param {import('./wasm/core.js').Core} core */
export const summaryOf = ({ calls, heap, sea }) =>
  heap.ask(SEA_SUMMARY, (result) => calls.plimsoll_sea_summarise(result, sea));

/** The last one that was found, and the summary of that sea. @type {WeakMap<object, { waves: string, height: number }>} */
const sampled = new WeakMap();

/** The significant height of the surface itself. @param {import('./wasm/core.js').Core} core */
export function surfaceHeightIn(core) {
  const waves = JSON.stringify(summaryOf(core));
  let known = sampled.get(core);
  if (known?.waves !== waves)
    sampled.set(
      core,
      (known = { waves, height: core.calls.plimsoll_sea_significant_height(core.sea) }),
    );
  return known.height;
}

/** The sea of one sim, at that sim's time. */
export class Sea {
  #core;
  #host;

  /** @param {import('./sim.js').Host} host */
  constructor(host) {
    this.#core = host.core;
    this.#host = host;
  }

  get significantHeight() {
    const { height, steepness } = summaryOf(this.#core);
    return steepness < 1 ? height : surfaceHeightIn(this.#core);
  }

  get level() {
    return fillOf(this.#core).level;
  }

  get interfaces() {
    const { calls, world } = this.#core;
    const all = Array.from({ length: MAX_LAYERS }, (_, i) =>
      calls.plimsoll_world_interface(world, i),
    );
    return all.filter(Number.isFinite);
  }

  get spilled() {
    const { spilled, brimming } = fillOf(this.#core);
    const { tare = 0, length = 0, width = 0 } = this.#host.scene.water.tank ?? {};
    const caught = spilled + brimming - tare;
    // What is within the tolerance of the level is no spill.
    return caught > 1e-7 * (length * width) ** 1.5 ? caught : 0;
  }

  /** @param {number} x @param {number} z */
  height(x, z) {
    checkPoint({ x, z });
    const { calls, heap, sea, time } = this.#core;
    return heap.ask(F64, (result) =>
      calls.plimsoll_sea_heights(sea, time, heap.putAll(F64, [x, z]), 1, result),
    );
  }

  /**
   * @template {Float32Array | Float64Array} T
   * @param {Float32Array | Float64Array} xz
   * @param {T} [out]
   */
  heights(xz, out) {
    return /** @type {T} */ (this.#inBulk('plimsoll_sea_heights', 1, xz, out));
  }

  /**
   * @template {Float32Array | Float64Array} T
   * @param {Float32Array | Float64Array} xz
   * @param {T} [out]
   */
  samples(xz, out) {
    return /** @type {T} */ (this.#inBulk('plimsoll_sea_samples', SAMPLE.size / F64.size, xz, out));
  }

  /**
   * @param {'plimsoll_sea_heights' | 'plimsoll_sea_samples'} query
   * @param {number} each The doubles that it writes for a point.
   * @param {Float32Array | Float64Array} xz @param {Float32Array | Float64Array} [out]
   */
  #inBulk(query, each, xz, out) {
    if (!isFloats(xz) || xz.length % 2 !== 0) {
      throw invalid('xz', 'points', xz);
    }
    const [count, length] = [xz.length / 2, (each * xz.length) / 2];
    if (out !== undefined && !(isFloats(out) && out.length >= length)) {
      throw invalid('out', 'room', out, { count, each });
    }
    const result = out ?? new (xz.BYTES_PER_ELEMENT === 4 ? Float32Array : Float64Array)(length);
    const { calls, heap, sea, time } = this.#core;
    heap.scope(() => {
      /** @type {any} A sample is nothing but doubles. */
      const room = heap.room(F64, length);
      if (calls[query](sea, time, heap.putAll(F64, xz), count, room)) {
        const at = xz.findIndex((value) => !Number.isFinite(value));
        throw invalid(['xz', at], 'number', xz[at]);
      }
      result.set(heap.borrowAll(F64, room, length));
    });
    return result;
  }

  /** @param {number} x @param {number} y @param {number} z */
  #water(x, y, z) {
    checkPoint({ x, y, z });
    const { calls, heap, world } = this.#core;
    return heap.ask(WATER, (result) => calls.plimsoll_world_water(world, x, y, z, result));
  }

  /** @param {number} x @param {number} y @param {number} z */
  velocity(x, y, z) {
    return this.#water(x, y, z).velocity;
  }

  /** @param {number} x @param {number} y @param {number} z */
  pressure(x, y, z) {
    return this.#water(x, y, z).pressure;
  }

  /** @param {number} x @param {number} z */
  sample(x, z) {
    checkPoint({ x, z });
    const { calls, heap, sea, time } = this.#core;
    return heap.ask(SAMPLE, (result) => calls.plimsoll_sea_sample(sea, time, x, z, result));
  }
}
