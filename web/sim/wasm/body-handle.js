// Calls into the core about one body.
import { refusal } from '../errors.js';
import { PRIVATE } from '../private-key.js';

/** @typedef {import('../body.js').Body} Body */
/** @typedef {import('./types.js').CoreExports} Exports */

/** All that a call about this body needs. @param {Body} body */
export function handleOf(body) {
  const { host, id } = body[PRIVATE];
  if (!id) throw refusal('body-removed');
  const { calls, heap, world } = host.core;
  return { calls, heap, world, id };
}

/**
 * The exports that take a world and an id, and write a T.
 * @template T
 * @typedef {{ [Name in keyof Exports]: Parameters<Exports[Name]> extends [unknown, unknown, infer Result]
 *   ? import('./heap.js').Address<T> extends Result ? Name : never : never }[keyof Exports]} Reader
 */

/** @template T @param {Body} body @param {import('./codec.js').Codec<T>} codec @param {Reader<T>} name */
export function askBody(body, codec, name) {
  const { calls, heap, world, id } = handleOf(body);
  return heap.ask(codec, (result) => /** @type {Function} */ (calls[name])(world, id, result));
}
