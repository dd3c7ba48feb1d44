// What is fixed in a body stays where it is in the model when the file is read with other axes.
import { lineSpecOf, linesOn, originOf, recipeOf, specOf } from '../../element/index.js';
import { add, basisOf, dot, scaled } from '../../sim/index.js';

/** @typedef {Pick<import('../../sim/index.js').MeshOptions, 'up' | 'forward'>} Axes */

/** Those that a mesh was read by. @param {import('../../sim/index.js').Mesh} mesh @returns {Axes} */
export const axesOf = (mesh) => ({
  up: originOf(mesh)?.up ?? recipeOf({ mesh }).up,
  forward: recipeOf({ mesh }).forward,
});

/** Gives a body its new mesh. @param {import('../../sim/index.js').Body} body @param {import('../../sim/index.js').Mesh} mesh @param {Axes} from @param {Axes} to */
export function reorient(body, mesh, from, to) {
  const [before, after] = [from, to].map(basisOf);
  /** @param {ArrayLike<number>} point */
  function turn(point) {
    const inFile = before.reduce((sum, axis, i) => add(sum, scaled(axis, point[i])), [0, 0, 0]);
    return after.map((axis) => dot(axis, inFile));
  }
  const { ballast, centerOfMass, gyradii } = specOf(body);
  body.set({
    mesh,
    ...(ballast && {
      ballast: ballast.map((weight) => ({ ...weight, position: turn(weight.position) })),
    }),
    ...(centerOfMass && { centerOfMass: turn(centerOfMass) }),
    ...(gyradii && { gyradii: turn(gyradii).map(Math.abs) }),
  });
  for (const line of linesOn(body)) {
    const end = lineSpecOf(line).from.body === body ? 'from' : 'to';
    const { position } = lineSpecOf(line)[end];
    if (position) line.set({ [end]: { body, position: turn(position) } });
  }
}
