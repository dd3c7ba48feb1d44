// Passes a checked body to the core, as a plimsoll_body_def and a plimsoll_loading.
import { refusal } from '../errors.js';
import { PRIVATE } from '../private-key.js';
import { MATERIALS } from '../scene/catalog.js';
import { UNITS } from '../units.js';
import { longestSide } from '../vectors.js';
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
  STATUS,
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

/** The longest side, in metres, that fits the bed of a large desktop printer. */
const LONGEST_PRINT = 0.45;

/** Whether a body's file is one for a 3D printer, whatever it is a model of. @param {import('../body.js').Spec} spec */
function isForPrinting({ mesh, scale = 1 }) {
  const { format, scale: unit = 1 } = mesh[PRIVATE].origin ?? {};
  const isSmall = scale * longestSide(mesh.bounds) < LONGEST_PRINT;
  return format === '3mf' || (isSmall && (format === 'stl' || scale * unit === UNITS.mm));
}

/**
 * Sets the mass of a definition in wasm's memory, and how it is spread.
 * @param {import('./core.js').Core} core
 * @param {import('./types.js').Pointer<import('./types.js').BodyDef>} def
 * @param {import('../body.js').Spec} spec
 * @param {number} waterDensity
 */
function weigh({ calls, heap }, def, spec, waterDensity) {
  const material = MATERIALS[/** @type {keyof typeof MATERIALS} */ (spec.material)];
  const kind = spec.kind === 'auto' && isForPrinting(spec) ? 'solid' : spec.kind;
  const given = { ...spec, kind, density: material?.density ?? spec.density ?? 0, waterDensity };
  const loading = heap.put(LOADING, given, calls.plimsoll_default_loading);
  return heap.ask(WEIGHT, (result) => {
    const status = calls.plimsoll_weigh(def, loading, result);
    if (spec.draft && STATUS.names[status] === 'invalid-argument')
      throw refusal('deep-draft', { path: ['body', 'draft'], draft: spec.draft });
    return status;
  });
}

/**
 * Creates a body, or redefines one. A field of the spec goes to the field of either struct that has
 * its name, so only those that differ in form are mentioned here.
 * @param {import('./core.js').Core} core
 * @param {import('../body.js').Spec} spec
 * @param {import('./types.js').Pointer<'plimsoll_hull'>} hull
 * @param {number} waterDensity
 * @param {{ id: number, changes: object, weight?: import('./types.js').Weight }} [existing] With its `weight`
 *   it is not weighed again, which for a boat is slow.
 */
export function defineBody(core, spec, hull, waterDensity, existing) {
  const { calls, heap, world } = core;
  const lock = (spec.lock ?? []).reduce((flags, axis) => flags | LOCKS[axis], 0);
  const fields = { ...spec, hull, lock, motion: spec, mass: undefined, centerOfMass: undefined };
  return heap.scope(() => {
    const def = heap.put(BODY_DEF, fields, (at) =>
      existing?.weight
        ? calls.plimsoll_body_get(world, existing.id, at)
        : calls.plimsoll_default_body_def(at, hull),
    );
    const weight = existing?.weight ?? weigh(core, def, spec, waterDensity);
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
