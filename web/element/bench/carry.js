// A hand that carries a body, and lowers it until the water or the ground bears it. So it spills only what it displaces.
// The body is locked meanwhile and is moved by edits, so no frame rate or speed can make it overshoot.
import { add, clamp, isHung, restOf, settingsOf, simOf, specOf, sizeOf } from '../../sim/index.js';
import { isPinned } from '../edits/refloat.js';
import { asideOf } from '../set-aside.js';
import { isFree, keepingAfloat } from './level.js';
import {
  benchOf,
  boxOf,
  clearanceUnder,
  freePlace,
  othersThan,
  reachOf,
  withinWalls,
} from './room.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('./room.js').Bench} Bench */

/** Every lock, backwards. That tells a carried body from a hung one, in a saved scene and in the timeline alike. */
const IN_HAND = /** @type {const} */ (['pitch', 'yaw', 'roll', 'z', 'y', 'x']);
/** The hand's speed on its way, and as it lowers, over √(g L) for a bench of length L. */
const [TRAVEL, LOWERING] = [0.4, 0.1];
/** The halvings that find where a body floats. */
const HALVINGS = 12;

/** @param {Body} body */
export const isCarried = (body) => `${specOf(body).lock}` === `${IN_HAND}`;

/** @param {Body} body */
export const isOnScale = (body) => isHung(body) && !isCarried(body);

/** The upward force on it of all but the hand and what it touches, if it is still. @param {Body} body */
export function liftOf({ forces: { gravity, pressure, air, lines } }) {
  return [gravity, pressure, air, lines].reduce((sum, { force }) => sum + force[1], 0);
}

/** How each carried body is turned over the table, and over the water. @type {WeakMap<Body, { dry: number[], wet: number[] }>} */
const attitudes = new WeakMap();

/** Takes hold of a body. Over the water it is then turned as it floats, since rolling over would rock it. @param {Body} body */
export function take(body) {
  delete asideOf(body).bound;
  if (isCarried(body)) return;
  const { lock } = specOf(body);
  const { rotation, figures } = restOf(simOf(body), body);
  const [, y, , w] = body.rotation;
  const dry = lock?.length ? body.rotation : Math.hypot(y, w) > 0.1 ? [0, y, 0, w] : [0, 0, 0, 1];
  attitudes.set(body, { dry, wet: figures.floats && !lock?.length ? rotation : dry });
  if (lock?.length) asideOf(body).lock = lock;
  body.set({ lock: [...IN_HAND], velocity: [0, 0, 0], angularVelocity: [0, 0, 0] });
}

/** Lets go of it where it is. @param {Body} body */
export function drop(body) {
  const aside = asideOf(body);
  if (isCarried(body)) body.set({ lock: aside.lock ?? [] });
  delete aside.lock;
  delete aside.bound;
  attitudes.delete(body);
}

/** @param {Bench} bench @param {Body} body @param {number} x */
function turnFor({ table, edge }, body, x) {
  const turns = attitudes.get(body);
  const rotation = turns?.[table > 0 && x < edge ? 'dry' : 'wet'];
  if (rotation?.some((part, i) => Math.abs(part - body.rotation[i]) > 1e-6)) body.set({ rotation });
}

/** @param {Body[]} load @param {number} rise */
function raise(load, rise) {
  const move = () =>
    load.forEach((body) => body.set({ position: add(body.position, [0, rise, 0]) }));
  keepingAfloat(simOf(load[0]), move, load);
}

/** @param {Body[]} load */
const liftOn = (load) => load.reduce((sum, body) => sum + liftOf(body), 0);

/** Moves them to where the water just bears them, which is within a distance of where they are. @param {Body[]} load @param {number} distance */
function balance(load, distance) {
  for (let i = 1; i <= HALVINGS; i++) raise(load, (Math.sign(liftOn(load)) * distance) / 2 ** i);
}

/** Moves a body as near to a place as it can be. @param {Body} body @param {number[]} wanted */
export function hangAt(body, wanted) {
  const sim = simOf(body);
  const bench = benchOf(sim);
  if (!bench) return body.set({ position: wanted, velocity: [0, 0, 0] });
  function move() {
    if (!bench) return;
    turnFor(bench, body, wanted[0]);
    body.set({ position: freePlace(bench, body, wanted), velocity: [0, 0, 0] });
  }
  keepingAfloat(sim, move, [body]);
}

/** The same for a hand, which bears a body up but never presses it under. Returns its height if it is afloat. @param {Body} body @param {number[]} wanted */
export function carryTo(body, wanted) {
  hangAt(body, wanted);
  if (body.displacedVolume === 0 || liftOf(body) <= 0) return undefined;
  const depth = simOf(body).sea.level - boxOf(body).low[1];
  balance([body], depth);
  return body.position[1];
}

/** Has the hand take a body to an x and a z, and lower it there. @param {Body} body @param {number[]} spot */
export function send(body, spot) {
  take(body);
  asideOf(body).bound = spot;
}

/** Goes up, and then across, over all that is in the way. @param {Bench} bench @param {Body} body @param {number[]} bound @param {number} distance */
function travel(bench, body, [toX, toZ], distance) {
  const [x, y, z] = body.position;
  const tops = othersThan(body)
    .filter((other) => !isCarried(other))
    .map((other) => boxOf(other).high[1]);
  const tallest = Math.min(Math.max(bench.top, ...tops), bench.top + 3 * sizeOf(body));
  const clear = tallest - reachOf(body).low[1] + 0.15 * sizeOf(body);
  const left = Math.hypot(toX - x, toZ - z);
  if (left > bench.touch && y < clear - bench.touch)
    return raise([body], Math.min(distance, clear - y));
  const share = left > distance ? distance / left : 1;
  hangAt(body, [x + share * (toX - x), y, z + share * (toZ - z)]);
  if (share === 1) delete asideOf(body).bound;
}

/** Lowers it, with any raft that it has landed on, or lets it rise. Returns whether it is now borne. @param {Bench} bench @param {Body} body @param {number} distance */
function lower(bench, body, distance) {
  const load = [body];
  let { gap, under } = clearanceUnder(bench, body);
  while (gap < bench.play / 10 && under && isFree(under)) {
    load.push(under);
    ({ gap, under } = clearanceUnder(bench, under));
    // One that lies on the ground may be a hair over it.
    if (gap < bench.touch && !under) return true;
  }
  const way = liftOn(load) > 0 ? 1 : -1;
  if (way > 0 ? load.every((each) => each.displacedVolume === 0) : gap < bench.play / 10)
    return true;
  const step = way > 0 ? distance : Math.min(distance, gap);
  raise(load, way * step);
  if (way * liftOn(load) > 0) return false;
  balance(load, step);
  return true;
}

/** Moves a body that no pointer holds on, for so many simulated seconds. @param {Body} body @param {number} seconds */
export function carryOn(body, seconds) {
  const sim = simOf(body);
  const bench = benchOf(sim);
  if (!bench) return drop(body);
  const pace = seconds * Math.sqrt(settingsOf(sim).gravity * (bench.end - bench.start));
  const { bound } = asideOf(body);
  if (bound) return travel(bench, body, bound, TRAVEL * pace);
  // It would topple from the table's edge, so it goes wholly to the side that its middle is on.
  const [x, y, z] = body.position;
  const [within] = withinWalls(bench, body, [x, -Infinity, z]);
  if (Math.abs(within - x) > bench.play)
    hangAt(body, [x + clamp(within - x, -TRAVEL * pace, TRAVEL * pace), y, z]);
  else if (lower(bench, body, LOWERING * pace)) drop(body);
}

/** Sets a carried body down at once, as in a figure that is paused. @param {Body} body */
export function finish(body) {
  for (let i = 0; i < 100 && isCarried(body); i++) carryOn(body, 0.25);
  drop(body);
  // Water spills for good only as time passes.
  const sim = simOf(body);
  const { tank } = settingsOf(sim).water;
  if (tank && sim.sea.spilled > 0)
    sim.set({ water: { tank: { ...tank, spilled: sim.sea.spilled + (tank.tare ?? 0) } } });
}

/** In a tank that spills, lowers a body from where it is. Anywhere else it is left to fall. @param {Body} body @param {boolean} atOnce */
export function setIn(body, atOnce) {
  if (!benchOf(simOf(body))?.spills || isPinned(body) || !(isFree(body) || isCarried(body))) return;
  take(body);
  hangAt(body, body.position);
  if (atOnce) finish(body);
}
