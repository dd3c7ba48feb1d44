// Rows of numbers against a sim's time, which go back and forth with its timeline.
import { TICKS_PER_SECOND, timelineOf } from '../../sim/index.js';

/** @typedef {import('../../sim/index.js').Sim} Sim */

/** Times that are closer than this are the same tick. */
export const HALF_TICK = 0.5 / TICKS_PER_SECOND;

/** Makes a function that gives the time after which all has become void since it was last called. @param {Sim} sim */
export function watchForks(sim) {
  let seen = timelineOf(sim)?.forks.length ?? 0;
  return () => {
    const fresh = timelineOf(sim)?.forks.slice(seen) ?? [];
    seen += fresh.length;
    return fresh.reduce((a, b) => Math.min(a, b), Infinity);
  };
}

export class TimeRecord {
  #sim;
  #voidAfter;
  #width;
  #Numbers;
  #count = 0;
  #times = new Float64Array(0);
  #values;

  /** @param {import('../../sim/index.js').PublicSim} sim @param {number} width Numbers to a row. @param {typeof Float32Array | typeof Float64Array} Numbers */
  constructor(sim, width, Numbers = Float32Array) {
    this.#sim = sim;
    this.#voidAfter = watchForks(/** @type {Sim} */ (sim));
    this.#width = width;
    this.#Numbers = Numbers;
    this.#values = new Numbers(0);
  }

  /** How many rows are from a time or before it. @param {number} time */
  #countTo(time) {
    let [low, high] = [0, this.#count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#times[middle] < time + HALF_TICK) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** How many rows are from now or before. Those ahead are kept for as long as they will come true. */
  #past() {
    this.#count = this.#countTo(this.#voidAfter());
    return this.#countTo(this.#sim.time);
  }

  /** Whether no row is within so many seconds of now, on either side. @param {number} interval */
  isDue(interval) {
    const [next, { time }] = [this.#past(), this.#sim];
    const before = next > 0 ? time - this.#times[next - 1] : Infinity;
    const after = next < this.#count ? this.#times[next] - time : Infinity;
    return Math.min(before, after) > interval - HALF_TICK;
  }

  /** Writes the row for now, in place of any that it has. @param {number[]} row */
  write(row) {
    const [{ time }, width] = [this.#sim, this.#width];
    let at = this.#past();
    if (at > 0 && time - this.#times[at - 1] < HALF_TICK) at--;
    else this.#makeRoom(at);
    this.#times[at] = time;
    this.#values.set(row, at * width);
  }

  /** @param {number} at */
  #makeRoom(at) {
    const [count, width] = [this.#count++, this.#width];
    if (count === this.#times.length) {
      const room = Math.ceil(1.25 * count) + 4;
      const [times, values] = [new Float64Array(room), new this.#Numbers(room * width)];
      times.set(this.#times);
      values.set(this.#values);
      [this.#times, this.#values] = [times, values];
    }
    this.#times.copyWithin(at + 1, at, count);
    this.#values.copyWithin((at + 1) * width, at * width, count * width);
  }

  /** One column up to now, as pairs of a time and a value. @param {number} column @param {number} [since] */
  points(column, since = -Infinity) {
    const [end, first] = [this.#past(), this.#countTo(since - 2 * HALF_TICK)];
    return Array.from({ length: Math.max(0, end - first) }, (_, i) => [
      this.#times[first + i],
      this.#values[(first + i) * this.#width + column],
    ]);
  }
}
