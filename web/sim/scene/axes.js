// The axes of a mesh file.
import { cross } from '../vectors.js';
import { FORWARD } from '../wasm/structs.js';
import { invalid } from './check.js';

export const FORWARDS = FORWARD.names.map((name) => name.replace('minus', ''));

/**
 * Refuses a bow that points up or down. A file may state its own up axis, so where none is given
 * this waits until it has been read.
 * @template {import('../api.js').MeshOptions} Options @param {Options} options @param {import('../errors.js').Path} path
 */
export function checkAxes(options, path) {
  const { up = 'data' in options || 'url' in options ? undefined : 'y', forward = 'x' } = options;
  if (!up || !forward.endsWith(up)) return options;
  const choices = FORWARDS.filter((name) => !name.endsWith(up));
  throw invalid([path, 'forward'], 'upright-bow', forward, { choices, up });
}

/** The mesh's X, Y and Z, in the file's axes. @param {Pick<import('../api.js').MeshOptions, 'up' | 'forward'>} axes */
export function basisOf({ up = 'y', forward = 'x' }) {
  const [bow, mast] = [forward, up].map((name) =>
    [...'xyz'].map((axis) => (name === axis ? 1 : name === `-${axis}` ? -1 : 0)),
  );
  return [bow, mast, cross(bow, mast)];
}
