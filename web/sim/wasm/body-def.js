// Passes a checked body to the core, as a plimsoll_body_def and a plimsoll_loading.
import { MATERIALS } from '../scene/catalog.js';
import { U32 } from './codec.js';
import { succeed } from './heap.js';
import {
  BODY_DEF,
  KEEP_FLOOD,
  KEEP_POSITION,
  KEEP_VELOCITY,
  LOADING,
  LOCK_PITCH,
  LOCK_ROLL,
  LOCK_X,
  LOCK_Y,
  LOCK_YAW,
  LOCK_Z,
  WEIGHT,
} from './structs.js';

const LOCKS = {
  x: LOCK_X,
  y: LOCK_Y,
  z: LOCK_Z,
  roll: LOCK_ROLL,
  yaw: LOCK_YAW,
  pitch: LOCK_PITCH,
};
/** The fields that stay as they are in the core unless a change names them. */
const KEPT = { position: KEEP_POSITION, velocity: KEEP_VELOCITY, floodedVolume: KEEP_FLOOD };

/**
 * Creates a body, or redefines one. A field of the spec goes to the field of either struct that has
 * its name, so only those that differ in form are mentioned here.
 * @param {import('./core.js').Core} core
 * @param {import('../body.js').Spec} spec
 * @param {import('./types.js').Pointer<'plimsoll_hull'>} hull
 * @param {{ id: number, changes: object }} [existing]
 */
export function defineBody({ calls, heap, world }, spec, hull, existing) {
  const lock = (spec.lock ?? []).reduce((flags, axis) => flags | LOCKS[axis], 0);
  const density =
    MATERIALS[/** @type {keyof typeof MATERIALS} */ (spec.material)]?.density ?? spec.density;
  return heap.scope(() => {
    const def = heap.put(BODY_DEF, { ...spec, hull, lock, motion: spec }, (at) =>
      calls.plimsoll_default_body_def(at, hull),
    );
    const loading = heap.put(LOADING, { ...spec, density }, calls.plimsoll_default_loading);
    const weight = heap.ask(WEIGHT, (result) => calls.plimsoll_weigh(def, loading, result));
    if (!existing)
      return { weight, id: heap.ask(U32, (id) => calls.plimsoll_body_create(world, def, id)) };
    const keep = Object.entries(KEPT).reduce(
      (flags, [key, flag]) => (key in existing.changes ? flags : flags | flag),
      0,
    );
    succeed(calls.plimsoll_body_set(world, existing.id, def, keep));
    return { weight, id: existing.id };
  });
}
