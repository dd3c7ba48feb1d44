// A sim of a trial's own, with a body's water and sea, in which copies of that body can be tried.
import { createSim, settingsOf, specOf } from '../sim/index.js';

/** @typedef {import('../sim/index.js').Body} Body */
/** @typedef {Awaited<ReturnType<typeof openBasin>>} Basin */

/** In milliseconds: the least and the most work between two pauses. */
const [LEAST_STINT, MOST_STINT] = [8, 100];

/**
 * A function to await often during long work. It lets the page draw, and takes about half of the time.
 * @param {AbortSignal} [signal]
 */
export function pacer(signal) {
  let due = performance.now() + LEAST_STINT;
  return async () => {
    const paused = performance.now();
    if (paused > due) {
      await new Promise((resolve) => setTimeout(resolve));
      const now = performance.now();
      due = now + Math.min(MOST_STINT, Math.max(LEAST_STINT, now - paused));
    }
    signal?.throwIfAborted();
  };
}

/** Its `sim` is the caller's to dispose of. @param {import('../sim/index.js').Sim} from @param {Body} body @param {AbortSignal} [signal] */
export async function openBasin(from, body, signal) {
  const { gravity, water, air, sea, physics } = settingsOf(from);
  const spec = {
    ...specOf(body),
    lock: [],
    fixed: false,
    motor: null,
    thrusters: null,
    sails: null,
    tier: /** @type {const} */ ('full'),
  };
  const place = body.position;
  const sim = await createSim({
    time: from.time,
    gravity,
    water: { ...water, tank: null, layers: null, wall: null },
    air,
    sea,
    physics: { ...physics, wakes: false },
  });
  return {
    sim,
    /** Where the body is, which on a beach decides its waves. */
    place,
    pause: pacer(signal),
    /** Adds a dry copy, free of all that holds it and of all that drives it. @param {Partial<import('../sim/index.js').BodySpec>} [changes] */
    copy(changes) {
      const copy = sim.addBody(spec);
      if (changes) copy.set(changes);
      return copy;
    },
  };
}
