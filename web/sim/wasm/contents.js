// The water and air in a body's hollows, as a scene holds them.
import { PRIVATE } from '../private-key.js';
import { handleOf } from './body-handle.js';
import { succeed } from './heap.js';
import { CONTENTS } from './structs.js';

/** @typedef {import('../body.js').Body} Body */

/**
 * The volume of each hollow at the body's scale, and last that of an `open` shell.
 * @param {import('../body.js').Spec} spec
 */
export function capacitiesOf({ mesh, open, scale = 1 }) {
  const { hollows, openings, solid } = mesh[PRIVATE];
  const spaces = open && openings.length > 0 ? [...hollows, solid] : hollows;
  return spaces.map(({ volume }) => volume * scale ** 3);
}

/** Undefined while each holds only air, at the surface's pressure. @param {Body} body */
export function contentsOf(body) {
  const { calls, heap, world, id } = handleOf(body);
  const capacities = capacitiesOf(body[PRIVATE].spec);
  const all = capacities.map((_, i) =>
    heap.ask(CONTENTS, (result) => calls.plimsoll_body_get_contents(world, id, i, result)),
  );
  const differs = all.some(
    ({ water, air }, i) => water > 0 || Math.abs(air / capacities[i] - 1) > 1e-3,
  );
  return differs ? all : undefined;
}

/** @param {Body} body @param {import('../api.js').Contents[]} hollows */
export function setContents(body, hollows) {
  const { calls, heap, world, id } = handleOf(body);
  const capacities = capacitiesOf(body[PRIVATE].spec);
  // A scene may have been saved when these hollows were fewer and larger. Its `floodedVolume` has
  // then put the same water aboard, where this list would lose what does not fit.
  const total = hollows.reduce((sum, { water = 0 }) => sum + water, 0);
  const overflows = hollows.some(({ water = 0 }, i) => water > capacities[i] * (1 + 1e-6));
  if (overflows && Math.abs(body.floodedVolume - total) < 1e-6 * total) return;
  capacities.forEach((capacity, i) => {
    const { water = 0, air = Math.max(0, capacity - water) } = hollows[i] ?? {};
    heap.scope(() =>
      succeed(calls.plimsoll_body_set_contents(world, id, i, heap.put(CONTENTS, { water, air }))),
    );
  });
}
