// Where spray flies from: the crests that are breaking, and the bows that meet the water fast.
import { add, cross, dot, norm, settingsOf, subtract, unit } from '../../sim/index.js';
import { cutOf } from './marks.js';

/** @typedef {import('../frame.js').Setting} Setting */
/** @typedef {{ cell: number, crests: Float32Array, seeds: Float32Array } | undefined} Breaking */

/** The wind starts to tear drops off crests at the first of these, in m/s. */
const [TEARING, GALE] = [7, 24];
/** A hull throws spray where it meets the water faster than this, in m/s. */
const THROWING = 1.1;
/** Only so many bodies throw it, each with a radius of at least so many pixels, from so many sectors. */
const [MOST_BOWS, LEAST_PIXELS, SECTORS] = [4, 24, 32];

/** The flights so far, of about this many seconds each. A life in steps keeps that steady. @type {(time: number, life: number) => number} */
const flightsBy = (time, life) => (time / 2 ** (Math.round(2 * Math.log2(life)) / 2)) % 64;

/** @param {Setting} setting @param {NonNullable<Breaking>} breaking */
function offCrests({ lens, weather: { wind, direction }, sea, time }, { cell, crests, seeds }) {
  const force = Math.min(1, (wind - TEARING) / (GALE - TEARING));
  const [rise, life] = [0.3 * force * sea.height, 0.2 * sea.period];
  const flight = [Math.cos(direction), 0, Math.sin(direction)].map(
    (part) => 0.15 * wind * life * part,
  );
  const [x, , z] = subtract(lens.target, lens.origin);
  return Array.from(force > 0 ? seeds : [], (seed, i) => {
    const [dx, y, dz, hard] = crests.subarray(4 * i, 4 * i + 4);
    const source = [x + dx, y, z + dz, hard * force];
    return [...source, flight[0], rise * hard, flight[2], cell, flightsBy(time, life), seed];
  }).flat();
}

/** @param {Setting} setting @param {import('./bodies.js').Seen} seen @param {number[]} through Its velocity through the water. */
function offBow({ sim, lens, time }, seen, through) {
  const { body, position, matrix, radius } = seen;
  const { gravity } = settingsOf(sim);
  const { waterline } = cutOf(seen);
  const spin = body.angularVelocity;
  const turn = flightsBy(time, Math.sqrt(radius / gravity));
  /** The hardest in each sector, which turn with the body. @type {number[][]} */
  const sources = [];
  for (let i = 0; i < waterline.length; i += 2) {
    const along = subtract(waterline[i + 1], waterline[i]);
    const pieces = Math.ceil((8 * norm(along)) / radius);
    for (let n = 0.5; n < pieces; n++) {
      const arm = add(waterline[i], along, n / pieces);
      const outward = unit(cross(along, [0, Math.sign(cross(arm, along)[1]) || 1, 0]));
      const relative = add(through, cross(spin, arm));
      const meeting = dot(relative, outward) - 0.6 * relative[1];
      const hard = (meeting / THROWING - 1) / 1.5;
      const angle = Math.atan2(dot(arm, matrix.slice(8, 11)), dot(arm, matrix));
      const sector = Math.floor(SECTORS * (0.5 + angle / (2 * Math.PI)));
      if (!(hard > (sources[sector]?.[3] ?? 0))) continue;
      const rise = Math.min(meeting ** 2 / (2 * gravity), radius / 3);
      const life = Math.sqrt((8 * rise) / gravity);
      const [x, , z] = add(outward, relative, -0.8 / meeting).map((part) => part * meeting * life);
      const source = subtract(add(position, arm), lens.origin);
      sources[sector] = [...source, hard, x, rise, z, radius / 8, turn, -1 - sector];
    }
  }
  return sources.flat();
}

/** Each source's `source`, `flight` and `turn`, for shaders/passes/spray.vert. @param {Setting} setting @param {Breaking} breaking */
export function sprayOf(setting, breaking) {
  if (setting.diving > 1) return [];
  const bows = setting.bodies
    .filter(({ pixels, tier }) => pixels > LEAST_PIXELS && tier === 'full')
    .sort((a, b) => b.pixels - a.pixels)
    .slice(0, MOST_BOWS)
    .flatMap((seen) => {
      const {
        position: [x, y, z],
        velocity,
        radius,
      } = seen;
      const level = setting.sim.sea.height(x, z);
      const through = subtract(velocity, setting.sim.sea.velocity(x, level - 0.3 * radius, z));
      const fastest = norm(through) + radius * norm(seen.body.angularVelocity);
      return fastest > THROWING && Math.abs(y - level) < radius
        ? offBow(setting, seen, through)
        : [];
    });
  return breaking ? bows.concat(offCrests(setting, breaking)) : bows;
}
