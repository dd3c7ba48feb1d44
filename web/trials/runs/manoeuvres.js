// The turning circle and the zigzag, each from a straight course at a steady speed and power.
import { clamp, defaultMotorOf, wrapped } from '../../sim/index.js';
import { putHelm, ruddersOf } from '../steering.js';
import { TICK, mean } from '../tank/run.js';
import { towSteadily } from './resistance.js';

/** @typedef {import('../tank/run.js').Run} Run */
/** @typedef {import('../tank/model.js').Model} Model */
/** @typedef {{ speed: number, helm: number }} Setting */

/** The beats that a helm takes to go over 35°, which for a tanker of 320 m is the rules' 15 s. */
const HELM_BEATS = 2.6;
/** A manoeuvre is given up after this many lengths at its first speed. */
const MOST_LENGTHS = 80;
const POWER_ROUNDS = 12;

/** Whether its rudders steer it, and not a motor. @param {Model} model */
export const hasRudder = ({ spec, drive }) => !drive.motor && ruddersOf(spec).length > 0;

/**
 * Fits its own drive, or else the default motor. Thrusters that do not push ahead stay idle. It gives a way to set the power.
 * @param {import('../../sim/index.js').Body} body @param {Model} model
 */
export function fitDrive(body, model) {
  const ahead = (model.drive.thrusters ?? []).filter(
    ({ direction }) => !direction || direction[0] > 0,
  );
  const [byRudder, byThrusters] = [hasRudder(model), ahead.length > 0 && !model.drive.motor];
  const motor = { ...defaultMotorOf(body), ...(byRudder && { fin: 0 }), ...model.drive.motor };
  const { position, fin, diameter } = motor;
  if (!byThrusters || !byRudder) body.set({ motor: { position, fin, diameter, power: 0 } });
  return (/** @type {number} */ power) => {
    const thrusters = ahead.map(({ position, direction, diameter }) => ({
      position,
      direction,
      diameter,
      power: power / ahead.length,
    }));
    body.set(byThrusters ? { thrusters } : { motor: { power } });
  };
}

/** It is plain data. @param {Model} model @param {number} order The helm that is wanted. @param {boolean} zigzags */
export const helmsmanOf = (model, order, zigzags, haste = 1) => ({
  order,
  zigzags,
  byRudder: hasRudder(model),
  /** In degrees for each of the sim's seconds. */
  rate: (35 * haste) / (HELM_BEATS * model.beat),
  helm: 0,
  reversals: 0,
});

/**
 * Moves the helm towards its order. In a zigzag, that is reversed each time that the heading has come to it.
 * @param {import('../../sim/index.js').Body} body @param {ReturnType<typeof helmsmanOf>} helmsman
 * @param {number} heading In degrees. @param {number} seconds Since the last call.
 */
export function manoeuvre(body, helmsman, heading, seconds) {
  if (helmsman.zigzags && heading / helmsman.order >= 1) {
    helmsman.order *= -1;
    helmsman.reversals++;
  }
  const { order, helm, rate, byRudder } = helmsman;
  // Once it is over, whoever watches may take it.
  if (helm === order && seconds > 0) return;
  const angle = (helmsman.helm = clamp(order, helm - rate * seconds, helm + rate * seconds));
  if (byRudder) putHelm(body, angle);
  else body.set({ motor: { angle } });
}

/** Finds the power that holds the speed, and lets go. It gives a way to run on under the helm. @param {Run} run @param {Setting} setting @param {boolean} zigzags */
async function getUnderWay(run, { speed, helm }, zigzags) {
  const { body, model, haste } = run;
  const setPower = fitDrive(body, model);
  const { force, trouble } = await towSteadily(run, speed);
  let power = 2 * force * speed;
  for (let round = 0, lacking = 1; round < POWER_ROUNDS && Math.abs(lacking) > 0.002; round++) {
    setPower(power * haste ** 3);
    const read = () =>
      body.forces.constraint.force[0] / Math.max(1e-30, body.forces.applied.force[0]);
    lacking = mean([read(), ...(await run.record(run.ticksIn(3), read, 4))].slice(-10));
    power *= clamp(1 + lacking, 0.3, 3) ** 1.3;
  }
  setPower(power * haste ** 3);
  body.set({ lock: model.spec.lock });
  const [start, [x, , z]] = [run.time, body.position];
  const ticks = run.ticksIn(Math.min(0.25, (0.05 * model.length) / speed / model.beat));
  const helmsman = helmsmanOf(model, helm, zigzags, haste);
  let heading = 0;
  manoeuvre(body, helmsman, heading, 0);

  /** Runs on a little, and then minds the helm. */
  async function steer() {
    await run.record(ticks);
    heading += wrapped(run.attitude().yaw - heading);
    manoeuvre(body, helmsman, heading, ticks * TICK);
    const time = run.time - start;
    return { time, heading, x: body.position[0] - x + speed * time, z: body.position[2] - z };
  }
  const goesOn = () => !run.mishap && (run.time - start) * speed < MOST_LENGTHS * model.length;
  return { power, trouble, helmsman, steer, goesOn };
}

/** @param {Run} run @param {Setting} setting @returns {Promise<import('../api.js').Turning>} */
export async function turningRun(run, { speed, helm }) {
  const { power, trouble, steer, goesOn } = await getUnderWay(run, { speed, helm }, false);
  const log = [{ time: 0, heading: 0, x: 0, z: 0 }];
  while (goesOn() && Math.abs(log[log.length - 1].heading) < 360) log.push(await steer());
  /** @param {number} degrees @param {'x' | 'z'} axis */
  function passing(degrees, axis) {
    const after = log.findIndex(({ heading }) => Math.abs(heading) >= degrees);
    if (after < 0) return null;
    const [a, b] = [log[after - 1], log[after]];
    const share = (degrees - Math.abs(a.heading)) / Math.abs(b.heading - a.heading);
    return Math.abs(a[axis] + share * (b[axis] - a[axis]));
  }
  const [tacticalDiameter, stride] = [passing(180, 'z'), Math.ceil(log.length / 300)];
  return {
    speed,
    helm,
    power,
    advance: passing(90, 'x'),
    transfer: passing(90, 'z'),
    tacticalDiameter,
    track: log.filter((_, i) => i % stride === 0).map(({ x, z }) => [x, z]),
    ...run.outcome(trouble ?? (tacticalDiameter === null ? 'unsettled' : undefined)),
  };
}

/** @param {Run} run @param {Setting} setting @returns {Promise<import('../api.js').Zigzag>} */
export async function zigzagRun(run, { speed, helm }) {
  const { power, trouble, helmsman, steer, goesOn } = await getUnderWay(run, { speed, helm }, true);
  const log = [{ time: 0, heading: 0 }];
  /** @type {number[]} */
  const overshoots = [];
  while (goesOn() && helmsman.reversals < 4) {
    const { order, reversals } = helmsman;
    const now = await steer();
    log.push(now);
    const beyond = -Math.sign(order) * now.heading - Math.abs(helm);
    if (reversals > 0) overshoots[reversals - 1] = Math.max(overshoots[reversals - 1] ?? 0, beyond);
  }
  const { reversals } = helmsman;
  const kept = log.filter((_, i) => i % Math.ceil(log.length / 600) === 0);
  return {
    speed,
    helm,
    power,
    overshoots: overshoots.slice(0, Math.max(0, reversals - 1)),
    time: kept.map(({ time }) => time),
    heading: kept.map(({ heading }) => heading),
    ...run.outcome(trouble ?? (reversals < 3 ? 'loses-course' : undefined)),
  };
}
