// The axes of a mesh file.
import { cross } from '../vectors.js';
import { FORWARD } from '../wasm/structs.js';
import { invalid } from './check.js';

/** @typedef {NonNullable<import('../api.js').MeshOptions['up']>} Axis */

/** In the core's order. */
export const FORWARDS = FORWARD.names.map((name) => name.replace('minus', ''));
export const UPS = /** @type {Axis[]} */ (FORWARDS.filter((name) => name !== 'auto'));

/** The bow's axis where none is given: the one that the least turn to stand upright takes to +X. @param {Axis} [up] @returns {Axis} */
export const defaultForward = (up) => (up === 'x' ? '-y' : up === '-x' ? 'y' : 'x');

/** The values of `forward` that go with an up axis. @param {string} up */
export const forwardsFor = (up) => FORWARDS.filter((name) => !name.endsWith(up.slice(-1)));

/**
 * Refuses a bow that points up or down. A file may state its own up axis, so where none is given
 * this waits until it has been read.
 * @template {import('../api.js').MeshOptions} Options @param {Options} options @param {import('../errors.js').Path} path
 */
export function checkAxes(options, path) {
  const { up = 'data' in options || 'url' in options ? undefined : 'y', forward } = options;
  if (!up || !forward || forwardsFor(up).includes(forward)) return options;
  throw invalid([path, 'forward'], 'upright-bow', forward, { choices: forwardsFor(up), up });
}

/** @param {string} name */
export const axisVector = (name) =>
  [...'xyz'].map((axis) => (name === axis ? 1 : name === `-${axis}` ? -1 : 0));

/** The mesh's X, Y and Z, in the file's axes. @param {number[]} bow @param {Axis} [up] */
export const basisOf = (bow, up = 'y') => [bow, axisVector(up), cross(bow, axisVector(up))];
