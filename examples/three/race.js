// The rules: pass near each buoy in turn, against the clock.

/** In metres. */
const NEAR = 8;
const [WAITING, NEXT, PASSED] = [0xf4f1e8, 0xffc400, 0x2fae66];

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {import('plimsoll').Body} boat @param {{ body: import('plimsoll').Body, color: import('three').Color }[]} buoys */
export function createRace(boat, buoys) {
  let [next, seconds, best] = [0, 0, Infinity];

  function task() {
    if (Math.abs(boat.heel) > 110) return 'Capsized. Start again.';
    if (seconds === 0) return 'Hold ↑ to drive, and steer with ← and →. Pass each yellow buoy.';
    if (next < buoys.length) return `Buoy ${next + 1} of ${buoys.length}`;
    return `Finished in ${seconds.toFixed(1)} s. Your best is ${best.toFixed(1)} s.`;
  }

  return {
    restart: () => void (next = seconds = 0),

    /** The clock starts with the motor. @param {number} passed In seconds. */
    update(passed) {
      const knots = Math.round(Math.hypot(boat.velocity[0], boat.velocity[2]) * 1.944);
      const parts = [`${knots} ${knots === 1 ? 'knot' : 'knots'}`];
      if (next < buoys.length) {
        if (seconds > 0 || boat.motor?.thrust) seconds += passed;
        const [x, , z] = buoys[next].body.position.map((along, i) => along - boat.position[i]);
        if (Math.hypot(x, z) < NEAR && ++next === buoys.length) best = Math.min(best, seconds);
        find('#bearing').style.rotate = `${(180 / Math.PI) * Math.atan2(z, x) - boat.heading}deg`;
        parts.unshift(`${Math.hypot(x, z).toFixed(0)} m`, `${seconds.toFixed(1)} s`);
      }
      buoys.forEach(({ color }, i) => color.set(i < next ? PASSED : i > next ? WAITING : NEXT));
      find('output').textContent = parts.join(' · ');
      if (find('#task').textContent !== task()) find('#task').textContent = task();
    },
  };
}
