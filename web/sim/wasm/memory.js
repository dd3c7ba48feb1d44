// What a body carries from one tick to the next, as a scene holds it. Only the core knows what it means.
import { askBody, handleOf } from './body-handle.js';
import { succeed } from './heap.js';
import { MEMORY, MEMORY_VALUES } from './structs.js';

/** A short decimal that gives the same float again. The core has rounded most, to keep links short. @param {number} value */
function shortened(value) {
  const rounded = Math.round(value * 1e5) / 1e5;
  return (Math.fround(rounded) === value ? rounded : Number(value.toPrecision(9))) + 0;
}

/** Undefined for a body that has had no tick. @param {import('../body.js').Body} body */
export function memoryOf(body) {
  const { version, values } = askBody(body, MEMORY, 'plimsoll_body_get_memory');
  if (version === 0) return undefined;
  const count = values.findLastIndex(Boolean) + 1;
  return { version, values: values.slice(0, count).map(shortened) };
}

/**
 * A later version may have more values, and the core leaves it out.
 * @param {import('../body.js').Body} body
 * @param {object} checked By the schema, which gives a bare list its version.
 */
export function setMemory(body, checked) {
  const { version, values } = /** @type {{ version: number, values: number[] }} */ (checked);
  const { calls, heap, world, id } = handleOf(body);
  const memory = { version, values: values.slice(0, MEMORY_VALUES) };
  heap.scope(() => succeed(calls.plimsoll_body_set_memory(world, id, heap.put(MEMORY, memory))));
}
