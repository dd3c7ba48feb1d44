// What the water round a body remembers, as a scene holds it. Only the core knows what it means.
import { askBody, handleOf } from './body-handle.js';
import { succeed } from './heap.js';
import { MEMORY, MEMORY_VALUES } from './structs.js';

/** Rounded, to keep links short. Undefined for a body that makes no waves to speak of. @param {import('../body.js').Body} body */
export function memoryOf(body) {
  const { version, values } = askBody(body, MEMORY, 'plimsoll_body_get_memory');
  if (version === 0) return undefined;
  return { version, values: values.map((value) => Number(value.toFixed(5)) + 0) };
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
