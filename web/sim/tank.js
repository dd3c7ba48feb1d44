// What a tank, a wall and layers need of the water and the bodies, with errors that say why. The core has the physics.
import { refusal } from './errors.js';
import { expand } from './scene/seas.js';
import { dot, inverseRotation, rotate } from './vectors.js';
import { succeed } from './wasm/heap.js';
import { FILL, TANK } from './wasm/structs.js';

/** @typedef {import('./api.js').Tank} Tank */
/** @typedef {import('./scene/schema.js').FullScene['water']} Water */

/** A body that is wedged between the walls overlaps them a little. The core allows a hair more. */
const WEDGED = 1.02;

/** @param {import('./wasm/core.js').Core} core */
export const fillOf = ({ calls, heap, world }) =>
  heap.ask(FILL, (result) => calls.plimsoll_world_fill(result, world));

/** @param {import('./api.js').SeaSpec} sea */
function isCalm(sea) {
  const { model, waves } = expand(sea);
  return model === 'calm' || waves?.length === 0;
}

/** @param {Water} water @param {import('./api.js').SeaSpec} sea */
export function checkWater(water, sea) {
  const { tank, wall, layers, depth, current } = water;
  if (tank) checkTankWater(tank, water, sea);
  if (typeof wall === 'number') {
    const reason = tank
      ? 'wall-tank'
      : Array.isArray(depth)
        ? 'wall-beach'
        : current?.[0] && 'wall-current';
    if (reason) throw refusal(reason, { path: ['water', 'wall'] });
  }
  layers?.forEach(({ density }, i) => {
    const under = (layers[i + 1] ?? water).density;
    if (!isCalm(sea)) throw refusal('layer-waves', { path: 'sea' });
    if (density > under)
      throw refusal('layer-order', { path: ['water', 'layers', i, 'density'], density, under });
  });
}

/** @param {Tank} tank @param {Water} water @param {import('./api.js').SeaSpec} sea */
function checkTankWater({ length, width, rim, table, spilled = 0 }, { depth, current }, sea) {
  if (table && rim === undefined) throw refusal('tank-table', { path: ['water', 'tank', 'rim'] });
  if (Array.isArray(depth)) throw refusal('tank-beach', { path: ['water', 'depth'] });
  if (!depth) throw refusal('tank-depth', { path: ['water', 'depth'] });
  if (!isCalm(sea)) throw refusal('tank-waves', { path: 'sea' });
  if (current?.some(Boolean)) throw refusal('tank-current', { path: ['water', 'current'] });
  const volume = length * width * depth;
  if (spilled > volume)
    throw refusal('tank-spilled', { path: ['water', 'tank', 'spilled'], volume, spilled });
}

/**
 * @param {Tank} tank
 * @param {{ name?: string, mesh: import('./mesh.js').Mesh, scale?: number, rotation?: ArrayLike<number>, position?: ArrayLike<number> }} body
 */
export function checkFit(
  { length, width, table = 0 },
  { name, mesh, scale = 1, rotation = [0, 0, 0, 1], position = [0, 0, 0] },
) {
  const { positions } = mesh.hull;
  for (const [i, side, beside, axis] of /** @type {const} */ ([
    [0, length, table, 'x'],
    [2, width, 0, 'z'],
  ])) {
    const along = rotate(inverseRotation(rotation), [Number(i === 0), 0, Number(i === 2)]);
    let [low, high] = [Infinity, -Infinity];
    for (let v = 0; v < positions.length; v += 3) {
      const at = scale * dot(along, positions.subarray(v, v + 3));
      [low, high] = [Math.min(low, at), Math.max(high, at)];
    }
    if (high - low > WEDGED * (side + beside))
      throw refusal('tank-too-small', { name, axis, side, needed: high - low });
    if (Math.abs(position[i] + beside / 2) > (side + beside) / 2)
      throw refusal('outside-tank', {
        name,
        axis,
        wall: side / 2,
        table: beside,
        position: position[i],
      });
  }
}

/** @param {import('./wasm/core.js').Core} core @param {Tank} [tank] */
export function setTank({ calls, heap, world }, tank) {
  heap.scope(() =>
    succeed(
      calls.plimsoll_world_set_tank(world, tank ? heap.put(TANK, { rim: Infinity, ...tank }) : 0),
    ),
  );
}
