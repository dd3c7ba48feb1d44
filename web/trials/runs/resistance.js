// A tow at one speed, from a carriage that leaves the hull free to sink and trim.
import { mean, rangeOf, untilSteady } from '../tank/run.js';

/** @typedef {import('../tank/run.js').Run} Run */

/** @type {('x' | 'z' | 'roll' | 'yaw')[]} */
const CARRIAGE = ['x', 'z', 'roll', 'yaw'];
/** In beats: the run up to speed for each unit of the Froude number, and each measurement. */
const [RUN_UP, WINDOW] = [16, 6];
const MOST_WINDOWS = 16;
/** Two measurements agree within this share of the resistance, and these degrees of trim. */
const [SAME_FORCE, SAME_TRIM] = [0.002, 0.01];
/** It porpoises if its trim goes on swinging through this many degrees, and by this share as much as before. */
const [PORPOISING, UNDAMPED] = [0.5, 0.9];

/** The carriage's, and its own. @param {import('../tank/model.js').Model} model */
export const towingLocks = ({ spec }) => [...new Set([...CARRIAGE, ...(spec.lock ?? [])])];

/** Tows it until its resistance and its trim are steady. @param {Run} run @param {number} speed */
export async function towSteadily(run, speed) {
  const { body, model, haste } = run;
  const [low, high] = body.mesh.bounds;
  const amidships = [(low[0] + high[0]) / 2, body.centerOfMass[1], body.centerOfMass[2]];
  const level = body.toWorld(amidships)[1];
  body.set({ lock: towingLocks(model) });
  const froude = speed / Math.sqrt(model.settings.gravity * model.length);
  const steps = Math.ceil(run.ticksIn(2 + RUN_UP * Math.min(froude, 2)) / 4);
  for (let step = 1; step <= steps; step++) {
    run.tow((speed * (1 - Math.cos((Math.PI * step) / steps))) / 2);
    await run.record(4);
  }
  const read = () => [
    body.forces.constraint.force[0] / haste ** 2,
    level - body.toWorld(amidships)[1],
    run.attitude().pitch,
  ];
  async function measure() {
    const samples = [read(), ...(await run.record(run.ticksIn(WINDOW), read, 3))];
    const [forces, sinkages, trims] = [0, 1, 2].map((i) => samples.map((each) => each[i]));
    return {
      force: mean(forces),
      sinkage: mean(sinkages),
      trim: mean(trims),
      swing: rangeOf(trims),
    };
  }
  let undamped = 0;
  const { found, steady } = await untilSteady(run, MOST_WINDOWS, measure, (last, now) => {
    undamped = now.swing > Math.max(PORPOISING, UNDAMPED * last.swing) ? undamped + 1 : 0;
    if (now.swing > PORPOISING) return undamped >= 3;
    return (
      Math.abs(now.force - last.force) <= SAME_FORCE * Math.abs(now.force) + 1e-9 * model.mass &&
      Math.abs(now.trim - last.trim) < SAME_TRIM
    );
  });
  /** @type {import('../api.js').Trouble | undefined} */
  const trouble = found.swing > PORPOISING ? 'porpoises' : steady ? undefined : 'unsettled';
  return { ...found, froude, trouble };
}

/** @param {Run} run @param {{ speed: number }} setting @returns {Promise<import('../api.js').ResistanceRow>} */
export async function resistanceRun(run, { speed }) {
  const { force, froude, sinkage, trim, trouble } = await towSteadily(run, speed);
  return {
    speed,
    froude,
    resistance: force,
    power: force * speed,
    sinkage,
    trim,
    ...run.outcome(trouble),
  };
}
