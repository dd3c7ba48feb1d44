// Finding clear water for a body.
import {
  azimuthIn,
  depthIn,
  drop,
  isPinned,
  refit,
  relaunch,
  setIn,
  settingsIn,
  spotFor,
} from '../../element/index.js';
import { RADIANS, norm, radiusOf, subtract } from '../../sim/index.js';
import { bringAnchors } from './rigging.js';

/** @typedef {import('../../sim/index.js').Body} Body */

/** A tank is made longer each time that so many tries find no clear water in it. */
const TRIES = 60;

/**
 * Puts a body, dry and at rest, over clear water near a point, on the camera's side if it can. Its anchors go with it.
 * One that is fixed or has a joint stays where it is.
 * @param {import('../../element/index.js').Figure} figure @param {Body} body @param {Body[]} others @param {number[]} near
 */
export function dropIn(figure, body, others, near) {
  if (isPinned(body)) return;
  const before = body.position;
  drop(body);
  if (!putOnTable(figure, body)) place(figure, body, others, near);
  setIn(body, figure.paused);
  bringAnchors(body, before);
}

/** Returns whether there is a table. With no room on it, the body goes on top of another. @param {import('../../element/index.js').Figure} figure @param {Body} body */
function putOnTable(figure, body) {
  const { length = 0, table, rim = 0 } = settingsIn(figure)?.water.tank ?? {};
  if (!table) return false;
  const rest = { velocity: [0, 0, 0], angularVelocity: [0, 0, 0] };
  const y = rim + body.scale * (body.centerOfMass[1] - body.mesh.bounds[0][1]);
  body.set({ ...rest, floodedVolume: 0, rotation: [0, 0, 0, 1], position: [0, y, 0] });
  const [x, z] = spotFor(figure, body, false) ?? [-(length + table) / 2, 0];
  body.set({ position: [x, y, z] });
  return true;
}

/**
 * Makes a tank large enough for a body that is to come, and returns that body's spec. A bench keeps its size, and the body is made to suit.
 * @param {import('../../element/index.js').Figure} figure @param {import('../../sim/index.js').BodySpec<any>} spec
 */
export function makeRoomFor(figure, spec) {
  const [{ sim }, { tank, depth } = {}] = [figure, settingsIn(figure)?.water];
  if (!sim || !tank) return spec;
  const { mesh, scale = 1 } = spec;
  const ball = 2 * mesh.sphere;
  const sides =
    mesh.box ?? (mesh.bounds ? subtract(mesh.bounds[1], mesh.bounds[0]) : [ball, ball, ball]);
  const [along, tall, across] = sides.map((/** @type {number} */ side) => scale * side);
  if (along < tank.length && across < tank.width) return spec;
  if (tank.table)
    return { ...spec, scale: (0.7 * Math.min(tank.width, tank.length)) / Math.max(...sides) };
  const tidy = (/** @type {number} */ size) => Number(size.toPrecision(2));
  const room = tidy(1.2 * norm([along, 0, across]));
  if (Number(depth) < 1.3 * tall) sim.set({ water: { depth: tidy(1.3 * tall) } });
  refit(sim, { length: Math.max(tank.length, room), width: Math.max(tank.width, room) });
  return spec;
}

/** @type {typeof dropIn} */
function place(figure, body, others, near) {
  const { sim } = figure;
  if (!sim) return;
  const azimuth = azimuthIn(figure);
  const radius = radiusOf(body);
  const taken = others.map((other) => ({
    at: other.position,
    room: 0.9 * (radius + radiusOf(other)),
  }));
  /** @type {(along: number, side?: number) => number} */
  const within = (along, side = Infinity) =>
    Math.sign(along) * Math.min(Math.abs(along), Math.max(0, side / 2 - radius));
  let tank = settingsIn(figure)?.water.tank;
  for (let i = 0; ; i++) {
    if (tank && i % TRIES === TRIES - 1) {
      tank = {
        ...tank,
        length: Number((1.02 * tank.length + radius).toPrecision(3)),
        spilled: sim.sea.spilled + (tank.tare ?? 0),
      };
      sim.set({ water: { tank } });
    }
    // In a crowd the search speeds up, and so soon reaches its edge.
    const reach =
      (0.5 * radius + 0.1 * (taken[0]?.room ?? 0)) * Math.sqrt(i) * 1.01 ** Math.max(0, i - 1000);
    const angle = azimuth * RADIANS + (tank ? 2.4 * i : ((2.4 * i) % 2.6) - 1.3);
    const x = within(near[0] + reach * Math.cos(angle), tank?.length);
    const z = within(near[2] + reach * Math.sin(angle), tank?.width);
    if (taken.some(({ at, room }) => Math.hypot(x - at[0], z - at[2]) < room)) continue;
    const { bounds } = body.mesh;
    const level = Math.max(sim.sea.height(x, z), -depthIn(figure, [x, 0, z]));
    const y = level + body.scale * (body.centerOfMass[1] - bounds[0][1]) + 0.5 * radius;
    // A laden boat would be swamped by the fall. In a tank that spills, it is lowered.
    if (
      tank?.rim === undefined &&
      (body.kind === 'boat' || body.mesh.hollows.length > 0 || body.floodedVolume > 0) &&
      depthIn(figure, [x, 0, z]) > radius
    )
      return relaunch(sim, body, [x, y, z]);
    return body.set({
      floodedVolume: 0,
      position: [x, y, z],
      rotation: [0, 0, 0, 1],
      velocity: [0, 0, 0],
      angularVelocity: [0, 0, 0],
    });
  }
}
