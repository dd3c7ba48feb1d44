// Trades quality and resolution for frame rate. The physics never hears of it.

/** Each step down is a quality, and a share of the screen's own resolution. */
const STEPS = [
  [2, 1],
  [2, 0.8],
  [1, 0.8],
  [1, 0.64],
  [0, 0.64],
  [0, 0.5],
  [0, 0.4],
];

export class Pace {
  #step = 0;
  #slow = 0;
  #fast = 0;
  /** The fast frames before a step up. It doubles with each step down, so that it settles. */
  #fastNeeded = 120;

  get quality() {
    return STEPS[this.#step][0];
  }

  get sharpness() {
    return STEPS[this.#step][1];
  }

  /** @param {number} seconds Between the last two frames; 0 after a pause. */
  record(seconds) {
    // Some devices hold every page to 30 frames a second, which is not slow.
    this.#slow = seconds > 1 / 28 ? this.#slow + seconds : 0;
    this.#fast = seconds > 0 && seconds < 1 / 50 ? this.#fast + 1 : 0;
    if (this.#slow > 0.5 && this.#step < STEPS.length - 1) {
      this.#step++;
      this.#fastNeeded *= 2;
    } else if (this.#fast > this.#fastNeeded && this.#step > 0) {
      this.#step--;
    } else {
      return;
    }
    this.#slow = this.#fast = 0;
  }
}
