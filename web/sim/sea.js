import { check, invalid, tagOf } from './scene/check.js';
import { COORDINATE } from './scene/schema.js';
import { vectorAt } from './wasm/instance.js';

/** @param {unknown} value */
const isFloats = (value) => /^Float(32|64)Array$/.test(tagOf(value));

/** @param {Record<string, number>} point */
const checked = (point) =>
  Object.entries(point).map(([name, value]) => check(COORDINATE, value, name));

/** The sea of one sim, at that sim's time. */
export class Sea {
  #core;

  /** @param {import('./wasm/core.js').Core} core */
  constructor(core) {
    this.#core = core;
  }

  get significantHeight() {
    return this.#core.read(8, 'sea_summary', this.#core.sea)[0];
  }

  /** @param {number} x @param {number} z */
  height(x, z) {
    return this.#solve(checked({ x, z }))[0];
  }

  /**
   * @template {Float32Array | Float64Array} T
   * @param {Float32Array | Float64Array} xz
   * @param {T} [out]
   */
  heights(xz, out) {
    if (!isFloats(xz) || xz.length % 2 !== 0) {
      throw invalid('xz', 'a Float32Array or Float64Array of x and z pairs', xz);
    }
    const count = xz.length / 2;
    if (out !== undefined && !(isFloats(out) && out.length >= count)) {
      throw invalid('out', `a Float32Array or Float64Array with room for ${count} heights`, out);
    }
    const result = out ?? new (xz.BYTES_PER_ELEMENT === 4 ? Float32Array : Float64Array)(count);
    result.set(this.#solve(xz));
    return /** @type {T} */ (result);
  }

  /** @param {ArrayLike<number>} xz */
  #solve(xz) {
    const core = this.#core;
    const count = xz.length / 2;
    const points = core.pass(xz, count);
    const heights = points + 8 * xz.length;
    if (
      core.calls.sea_heights(core.sea, core.calls.world_time(core.world), points, count, heights)
    ) {
      const at = Array.from(xz).findIndex((value) => !Number.isFinite(value));
      throw invalid(`xz[${at}]`, 'a finite number', xz[at]);
    }
    return core.doubles(heights, count);
  }

  /** @param {number} x @param {number} y @param {number} z */
  velocity(x, y, z) {
    return vectorAt(this.#core.read(4, 'sea_water', this.#core.world, ...checked({ x, y, z })), 0);
  }

  /** @param {number} x @param {number} y @param {number} z */
  pressure(x, y, z) {
    return this.#core.read(4, 'sea_water', this.#core.world, ...checked({ x, y, z }))[3];
  }

  /** @param {number} x @param {number} z */
  sample(x, z) {
    const values = this.#core.read(6, 'sea_sample', this.#core.world, ...checked({ x, z }));
    return { height: values[0], normal: vectorAt(values, 1), jacobian: values[4], foam: values[5] };
  }
}
