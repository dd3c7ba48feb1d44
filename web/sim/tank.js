// What a tank needs of the water and the bodies, with errors that say why. The core has the physics.
import { PlimsollError } from './errors.js';
import { expand } from './scene/seas.js';
import { dot, inverseRotation, rotate } from './vectors.js';
import { succeed } from './wasm/heap.js';
import { FILL, TANK } from './wasm/structs.js';

/** @typedef {import('./api.js').Tank} Tank */

/** A body that is wedged between the walls overlaps them a little. The core allows a hair more. */
const WEDGED = 1.02;

/** @param {string} message */
const refusal = (message) => new PlimsollError('invalid-value', message);
/** @param {number} value */
const short = (value) => Number(value.toPrecision(3));

/** @param {import('./wasm/core.js').Core} core */
export const fillOf = ({ calls, heap, world }) =>
  heap.ask(FILL, (result) => calls.plimsoll_world_fill(result, world));

/** @param {Tank} tank @param {import('./scene/schema.js').FullScene['water']} water @param {import('./api.js').SeaSpec} sea */
export function checkTankWater({ length, width, spilled = 0 }, { depth, current }, sea) {
  const { model, waves } = expand(sea);
  if (Array.isArray(depth))
    throw refusal('A tank has a flat floor, so it cannot have a beach. Give water.depth a number.');
  if (!depth) throw refusal('A tank needs a depth of water to hold. Give water.depth a number.');
  if (model !== 'calm' && waves?.length !== 0)
    throw refusal(
      'A tank has still water, so it cannot have waves. Make the sea calm, or take the tank away.',
    );
  if (current?.some(Boolean))
    throw refusal(
      'A tank has still water, so it cannot have a current. Stop the current, or take the tank away.',
    );
  if (spilled > length * width * depth)
    throw refusal(
      `The tank holds ${short(length * width * depth)} m³, so ${short(spilled)} m³ cannot have spilled.`,
    );
}

/**
 * @param {Tank} tank
 * @param {{ name?: string, mesh: import('./mesh.js').Mesh, scale?: number, rotation?: ArrayLike<number>, position?: ArrayLike<number> }} body
 */
export function checkFit(
  { length, width },
  { name, mesh, scale = 1, rotation = [0, 0, 0, 1], position = [0, 0, 0] },
) {
  const { positions } = mesh.hull;
  const who = name ? JSON.stringify(name) : 'a body';
  for (const [axis, side, word] of /** @type {const} */ ([
    [0, length, 'long'],
    [2, width, 'wide'],
  ])) {
    const along = rotate(inverseRotation(rotation), [Number(axis === 0), 0, Number(axis === 2)]);
    let [low, high] = [Infinity, -Infinity];
    for (let i = 0; i < positions.length; i += 3) {
      const at = scale * dot(along, positions.subarray(i, i + 3));
      [low, high] = [Math.min(low, at), Math.max(high, at)];
    }
    if (high - low > WEDGED * side)
      throw refusal(
        `The tank is too small for ${who}: it is ${short(side)} m ${word}, and that needs ${short(high - low)} m.`,
      );
    if (Math.abs(position[axis]) > side / 2)
      throw refusal(
        `The tank's walls are at ${'x z'[axis]} = ±${short(side / 2)} m, and ${who} is outside them, at ${short(position[axis])} m.`,
      );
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
