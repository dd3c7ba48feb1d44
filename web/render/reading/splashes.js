// Notices bodies that fall into the water.
import { settingsOf, subtract, volumeOf } from '../../sim/index.js';

/**
 * @typedef {object} Splash
 * @property {number} start The simulated time of the entry.
 * @property {number} life In seconds.
 * @property {number} speed Of the fastest drops, upwards.
 * @property {number[]} position On the surface.
 * @property {number[]} axes The body's half extents along its three axes, as a matrix.
 */

/** A body has entered when this share of it is under water. */
const WETTED = 0.01;
/** The least Froude number, on the body's radius, that throws spray. */
const LEAST_FROUDE = 0.3;
/** In seconds. Across a longer gap between frames, nothing says when a body entered. */
const LONGEST_GAP = 0.5;
const MOST_SPLASHES = 24;

/** For each sim, its splashes and how fast each dry one was falling. @type {WeakMap<object, { time: number, falls: Map<object, number>, splashes: Splash[] }>} */
const histories = new WeakMap();

/** The splashes in the air. @param {Pick<import('../frame.js').Setting, 'sim' | 'time' | 'bodies'>} setting */
export function splashesOf({ sim, time, bodies }) {
  const last = histories.get(sim);
  if (last?.time === time) return last.splashes;
  const { gravity } = settingsOf(sim);
  const splashes =
    last?.splashes.filter(({ start, life }) => time >= start && time < start + life) ?? [];
  const falls = new Map();
  for (const { body, position, velocity, tier, matrix, radius } of bodies) {
    const [x, , z] = position;
    const scale = Math.sqrt(gravity * radius);
    const fall = last?.falls.get(body);
    // Asking for the displaced volume is costly, so bodies that only bob are passed over.
    // An anchored body never leaves the surface.
    if (tier === 'anchored' || (!fall && -velocity[1] < 0.7 * LEAST_FROUDE * scale)) continue;
    if (body.displacedVolume < WETTED * volumeOf(body)) {
      falls.set(body, -velocity[1]);
      continue;
    }
    if (!last || !fall || time < last.time || time > last.time + LONGEST_GAP) continue;
    const entry = Math.max(fall, -velocity[1]);
    if (entry < LEAST_FROUDE * scale || splashes.length === MOST_SPLASHES) continue;
    const speed = Math.min(1.2 * entry, 2.5 * scale);
    const extents = subtract(body.mesh.bounds[1], body.mesh.bounds[0]);
    splashes.push({
      start: time,
      life: (2.2 * speed) / gravity,
      speed,
      position: [x, sim.sea.height(x, z), z],
      axes: extents.flatMap((side, i) =>
        matrix.slice(4 * i, 4 * i + 3).map((part) => (part * side) / 2),
      ),
    });
  }
  histories.set(sim, { time, falls, splashes });
  return splashes;
}
