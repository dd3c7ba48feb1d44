// What keeps a free body on its station and its heading in a regular wave.
//
// Once in each period it takes away the body's mean velocity and changes a steady pull to suit, so that once
// it has settled nothing acts at the frequency of the waves.
import { RADIANS } from '../../sim/index.js';
import { TICK } from '../tank/run.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** It is plain data, and each list in it is of x, z and the turn about y. @typedef {ReturnType<typeof carriageOf>} Carriage */

/** The share of a period's mean acceleration that the pull takes up. */
const GAIN = 0.6;
/** Under way, a spring keeps its heading. This is its stiffness over m·U², which is about the Munk moment's. */
const STEERING = 1.5;

/** @param {Body} body @param {number} yaw */
const placeOf = ({ position: [x, , z] }, yaw) => [x, z, -yaw * RADIANS];
/** @param {Body} body */
const rateOf = ({ velocity: [x, , z], angularVelocity }) => [x, z, angularVelocity[1]];

/** All is in the sim's own units. @param {Body} body @param {{ period: number, speed: number, pull?: number, yaw?: number }} start */
export const carriageOf = (body, { period, speed, pull = 0, yaw = 0 }) => ({
  period,
  stiffness: STEERING * body.mass * speed ** 2,
  pull: [pull, 0, 0],
  /** How the period in hand began, its seconds so far, and the integral of the yaw over those. */
  from: placeOf(body, yaw),
  before: rateOf(body),
  elapsed: 0,
  turned: 0,
});

/** @param {Body} body @param {Carriage} carriage @param {number} yaw */
function endPeriod(body, carriage, yaw) {
  const { pull, from, before, elapsed, turned } = carriage;
  const inertias = [body.mass, body.mass, body.inertia[1][1]];
  const [to, after] = [placeOf(body, yaw), rateOf(body)];
  const rates = after.map((now, i) => {
    const gained = now - before[i];
    pull[i] -= (GAIN * inertias[i] * gained) / elapsed;
    const turning = i === 2 ? (turned * RADIANS) / (4 * elapsed ** 2) : 0;
    return now - GAIN * ((to[i] - from[i]) / elapsed + gained / 2 - turning);
  });
  const [[, rise], [roll, , pitch]] = [body.velocity, body.angularVelocity];
  body.set({ velocity: [rates[0], rise, rates[1]], angularVelocity: [roll, rates[2], pitch] });
  Object.assign(carriage, { from: to, before: rateOf(body), elapsed: 0, turned: 0 });
}

/** Gives the next tick the pull of so many seconds. @param {Body} body @param {Carriage} carriage @param {number} yaw In degrees. @param {number} seconds */
export function pullOn(body, { pull, stiffness }, yaw, seconds) {
  const ticks = seconds / TICK;
  body.applyForce([ticks * pull[0], 0, ticks * pull[1]]);
  body.applyTorque([0, ticks * (pull[2] + stiffness * yaw * RADIANS), 0]);
}

/** Takes in the seconds that have passed, and pulls for as many again. @param {Body} body @param {Carriage} carriage @param {number} yaw In degrees. @param {number} seconds */
export function keepStation(body, carriage, yaw, seconds) {
  carriage.elapsed += seconds;
  carriage.turned += yaw * seconds;
  if (carriage.elapsed > carriage.period - seconds / 2) endPeriod(body, carriage, yaw);
  pullOn(body, carriage, yaw, seconds);
}
