// The two scales: plates that lie flush in a tank's table and in its floor.
import { isFree } from './level.js';
import { liftOf } from './carry.js';
import { benchOf, boxOf, overlap } from './room.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('./room.js').Bench} Bench */
/** @typedef {import('./room.js').Box & { name: 'table' | 'floor', middle: number }} Plate */

/** The most of the table's length or the floor's that a plate takes, and how far it keeps from each edge as a share of its own. */
const [SHARE, INSET] = [0.3, 0.06];

/** Those that the view shows. @param {import('../../sim/index.js').Sim} sim @param {import('../../sim/index.js').View} view @returns {Plate[]} */
export function platesOf(sim, { overlays = [] }) {
  const bench = benchOf(sim);
  if (!bench || !overlays.includes('balances')) return [];
  const { edge, end, side, table, top, floor } = bench;
  /** Each is on its own side of the table's edge. @type {(name: Plate['name'], room: number, way: number, y: number) => Plate} */
  function plate(name, room, way, y) {
    const length = Math.min(SHARE * room, 2 * side);
    const middle = edge + way * (0.5 + INSET) * length;
    const [from, to] = [middle - length / 2, middle + length / 2];
    const z = (1 - INSET) * side;
    return { name, middle, low: [from, y, -z], high: [to, y, z] };
  }
  return [...(table ? [plate('table', table, -1, top)] : []), plate('floor', end - edge, 1, floor)];
}

/** Whether it has its middle over a plate. @param {Plate} plate @param {{ position: number[] }} body */
export const isOver = ({ low, high }, { position: [x] }) => x > low[0] && x < high[0];

/**
 * In newtons: the force with which what lies on a plate bears on it. That is its contact force at rest, found from
 * the forces that the contact balances, so that it is steady, and is there before any tick in a paused figure.
 * @param {import('../../sim/index.js').Sim} sim @param {Plate} plate
 */
export function loadOn(sim, plate) {
  const { touch } = /** @type {Bench} */ (benchOf(sim));
  const boxes = new Map(sim.bodies.map((body) => [body, boxOf(body)]));
  /** @param {Body} body */
  function bearersOf(body) {
    const box = boxOf(body);
    return [...boxes].flatMap(([other, under]) =>
      overlap(box, under, touch) &&
      box.low[1] > under.low[1] + touch &&
      box.low[1] < under.high[1] + touch
        ? [other]
        : [],
    );
  }
  /** Each passes what it bears to those that it lies on, in equal shares. @type {Map<Body, number>} */
  const borne = new Map();
  let load = 0;
  for (const [body, box] of [...boxes].sort(([, a], [, b]) => b.low[1] - a.low[1])) {
    if (!isFree(body)) continue;
    const weight = Math.max(0, (borne.get(body) ?? 0) - liftOf(body));
    const bearers = bearersOf(body);
    for (const other of bearers)
      borne.set(other, (borne.get(other) ?? 0) + weight / bearers.length);
    if (Math.abs(box.low[1] - plate.low[1]) < touch && isOver(plate, body)) load += weight;
  }
  return load;
}

/** In newtons: that of the bench's scale that a body is over, or else of the one that it hangs from. @param {import('../../sim/index.js').Sim} sim @param {Body} body */
export function scaleLoad(sim, body) {
  const plates =
    benchOf(sim)?.table && isFree(body) ? platesOf(sim, { overlays: ['balances'] }) : [];
  const plate = plates.find((each) => isOver(each, body));
  return plate ? loadOn(sim, plate) : body.forces.constraint.force[1];
}

/** A reading as a force, and as the mass that weighs as much, unless that would give gravity away. @param {number} load @param {number | undefined} gravity @param {import('../../locale/index.js').Units} units @param {import('../../locale/index.js').Words} words */
export const loadTexts = (load, gravity, units, words) => [
  words.measureText(load, 'N', units, 4),
  ...(gravity ? [words.massText(load / gravity, units)] : []),
];
