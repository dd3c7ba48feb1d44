// What the water round a body remembers, as a scene holds it.
import { askBody, handleOf } from './body-handle.js';
import { succeed } from './heap.js';
import { MEMORY } from './structs.js';

/** How many of its numbers are waves. The rest say how it lies, which a still body's pose does too. */
const WAVES = 24;

/** Rounded, to keep links short. Undefined for a body that makes no waves to speak of. @param {import('../body.js').Body} body */
export function memoryOf(body) {
  const { values } = askBody(body, MEMORY, 'plimsoll_body_get_memory');
  const rounded = values.map((value) => Number(value.toFixed(5)) + 0);
  return rounded.slice(0, WAVES).some(Boolean) ? rounded : undefined;
}

/** @param {import('../body.js').Body} body @param {number[]} values */
export function setMemory(body, values) {
  const { calls, heap, world, id } = handleOf(body);
  heap.scope(() =>
    succeed(calls.plimsoll_body_set_memory(world, id, heap.put(MEMORY, { values }))),
  );
}
