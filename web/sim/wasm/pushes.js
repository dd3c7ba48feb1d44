// Passes a checked push or motor to the core.
import { invalid } from '../scene/check.js';
import { askBody, handleOf } from './body-handle.js';
import { F64 } from './codec.js';
import { succeed } from './heap.js';
import { MAX_SPEED, MAX_SPIN, MOTOR } from './structs.js';

/** @typedef {import('../body.js').Body} Body */

/** @param {Body} body @param {'force' | 'torque' | 'impulse'} kind @param {number[]} vector @param {number[]} [point] */
export function push(body, kind, vector, point) {
  const { calls, heap, world, id } = handleOf(body);
  const refused = heap.scope(() =>
    calls[`plimsoll_body_apply_${kind}`](
      world,
      id,
      heap.putAll(F64, vector),
      point ? heap.putAll(F64, point) : 0,
    ),
  );

  if (refused)
    throw invalid(kind, 'hard-push', Math.hypot(...vector), { speed: MAX_SPEED, spin: MAX_SPIN });
}

/** The motor that the core would choose for a body. @param {Body} body */
export const suitedMotor = (body) => askBody(body, MOTOR, 'plimsoll_body_default_motor');

/** @param {Body} body @param {import('./heap.js').Given<import('./types.js').Motor>} [motor] With every field. */
export function setMotor(body, motor) {
  const { calls, heap, world, id } = handleOf(body);
  heap.scope(() =>
    succeed(calls.plimsoll_body_set_motor(world, id, motor ? heap.put(MOTOR, motor) : 0)),
  );
}
