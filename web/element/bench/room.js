// Where there is room for a body in a tank or on its table. Each body counts as the box round it.
import { add, clamp, rotate, settingsOf, simOf, subtract } from '../../sim/index.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').Sim} Sim */
/** @typedef {{ low: number[], high: number[] }} Box */
/** @typedef {NonNullable<ReturnType<typeof benchOf>>} Bench */

/** As shares of the tank's width: what is left between a body and a wall, and the gap across which two things touch. */
const [PLAY, TOUCH] = [0.004, 0.008];

/** The tank and its table, in the world. The table runs from `start` to `edge`, and the water on to `end`. @param {Sim} sim */
export function benchOf(sim) {
  const { tank, depth } = settingsOf(sim).water;
  if (!tank) return undefined;
  const { length, width, rim, table = 0 } = tank;
  const size = Math.min(length, width, Number(depth));
  return {
    start: -length / 2 - table,
    edge: -length / 2,
    end: length / 2,
    side: width / 2,
    floor: -Number(depth),
    top: rim ?? 0,
    table,
    spills: rim !== undefined,
    play: PLAY * size,
    touch: TOUCH * size,
  };
}

/** @type {WeakMap<Body, Box & { key: unknown[] }>} */
const reaches = new WeakMap();

/** Its box, from its centre of mass. @param {Body} body @returns {Box} */
export function reachOf(body) {
  const { mesh, scale, rotation, centerOfMass } = body;
  const key = [mesh, scale, ...rotation, ...centerOfMass];
  const known = reaches.get(body);
  if (known?.key.every((part, i) => part === key[i])) return known;
  const [low, high] = [Infinity, -Infinity].map((end) => [end, end, end]);
  const { positions } = mesh.hull;
  for (let v = 0; v < positions.length; v += 3)
    rotate(rotation, subtract(positions.subarray(v, v + 3), centerOfMass)).forEach((part, i) => {
      low[i] = Math.min(low[i], scale * part);
      high[i] = Math.max(high[i], scale * part);
    });
  reaches.set(body, { low, high, key });
  return { low, high };
}

/** @param {Body} body @param {number[]} [position] @returns {Box} */
export function boxOf(body, position = body.position) {
  const { low, high } = reachOf(body);
  return { low: add(position, low), high: add(position, high) };
}

/** Whether two boxes overlap, seen from above, by more than a margin. @param {Box} a @param {Box} b @param {number} margin */
export const overlap = (a, b, margin) =>
  [0, 2].every((i) => a.low[i] < b.high[i] - margin && b.low[i] < a.high[i] - margin);

/** @param {Body} body */
export const othersThan = (body) => simOf(body).bodies.filter((other) => other !== body);

/** The height of the table or the floor, whichever is under a box. @param {Bench} bench @param {Box} box */
export const groundUnder = ({ table, edge, touch, top, floor }, { low }) =>
  table > 0 && low[0] < edge - touch ? top : floor;

/** The nearest place that is within the walls. Under the rim, it is wholly on one side of the table's edge. @param {Bench} bench @param {Body} body @param {number[]} wanted */
export function withinWalls({ start, edge, end, side, top, table, play }, body, [x, y, z]) {
  const { low, high } = reachOf(body);
  /** @type {(at: number, axis: number, from: number, to: number) => number} */
  function between(at, axis, from, to) {
    const [least, most] = [from - low[axis] + play, to - high[axis] - play];
    return least < most ? clamp(at, least, most) : (least + most) / 2;
  }
  const onTable = table > 0 && x < edge;
  const [from, to] = y + low[1] > top + play ? [start, end] : onTable ? [start, edge] : [edge, end];
  return [between(x, 0, from, to), y, between(z, 2, -side, side)];
}

/** That place, raised until the body is in nothing. @param {Bench} bench @param {Body} body @param {number[]} wanted */
export function freePlace(bench, body, wanted) {
  const [x, y, z] = withinWalls(bench, body, wanted);
  const box = boxOf(body, [x, y, z]);
  const tall = box.high[1] - box.low[1];
  let bottom = Math.max(box.low[1], groundUnder(bench, box));
  const inWay = othersThan(body)
    .map((other) => boxOf(other))
    .filter((other) => overlap(box, other, 0))
    .sort((a, b) => a.low[1] - b.low[1]);
  for (const { low, high } of inWay)
    if (bottom < high[1] && bottom + tall > low[1] + bench.touch) bottom = high[1];
  return [x, y + bottom - box.low[1], z];
}

/** How far it can go down, and the body that it would then meet, if any. @param {Bench} bench @param {Body} body */
export function clearanceUnder(bench, body) {
  const box = boxOf(body);
  /** @type {{ gap: number, under?: Body }} */
  let nearest = { gap: box.low[1] - groundUnder(bench, box) };
  for (const under of othersThan(body)) {
    const other = boxOf(under);
    if (!overlap(box, other, bench.touch) || other.low[1] > box.low[1] - bench.touch) continue;
    // What goes into a boat lands on its bottom, and not on its rim.
    const [x, , z] = body.position;
    const hit =
      under.mesh.hollows.length > 0 &&
      simOf(body).raycast([x, box.low[1] - bench.touch / 4, z], [0, -1, 0]);
    const gap = box.low[1] - (hit && hit.body === under ? hit.point[1] : other.high[1]);
    if (gap < nearest.gap) nearest = { gap, under };
  }
  return nearest;
}

/**
 * The x and z, between two x's, where a body has nothing over or under it, and is nearest to a first choice.
 * @param {Bench} bench @param {Body} body @param {number} first @param {number} from @param {number} to
 * @param {Box[]} taken
 */
export function clearSpot({ play, side }, body, first, from, to, taken) {
  const { low, high } = reachOf(body);
  /** Hard by each wall and each box. @type {(axis: number, least: number, most: number, wanted: number) => number[]} */
  const choices = (axis, least, most, wanted) =>
    [
      wanted,
      ...[least, ...taken.map((box) => box.high[axis])].map((at) => at - low[axis] + 8 * play),
      ...[most, ...taken.map((box) => box.low[axis])].map((at) => at - high[axis] - 8 * play),
    ]
      .filter((at) => at + low[axis] >= least && at + high[axis] <= most)
      .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  const xs = choices(0, from, to, first);
  for (const z of choices(2, -side, side, 0))
    for (const x of xs)
      if (!taken.some((box) => overlap(boxOf(body, [x, 0, z]), box, -play))) return [x, z];
  return undefined;
}
