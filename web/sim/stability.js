// A body's answers for still water. None of them moves it.
import { askBody, handleOf } from './wasm/body-handle.js';
import { F64 } from './wasm/codec.js';
import {
  BALLAST,
  DOWNFLOODING,
  HYDROSTATICS,
  REST,
  RESTING_POSES,
  RIGHTING,
  WET_HOLLOWS,
} from './wasm/structs.js';

/** @typedef {import('./body.js').Body} Body */

/** The hydrostatics at any attitude, or else upright and free to trim, and whether it is swamped there. @param {Body} body @param {ArrayLike<number>} [rotation] */
export function flotationOf(body, rotation) {
  const { calls, heap, world, id } = handleOf(body);
  return heap.ask(HYDROSTATICS, (result) =>
    calls.plimsoll_body_hydrostatics(world, id, rotation ? heap.putAll(F64, rotation) : 0, result),
  );
}

/** @param {Body} body @param {number} draft */
function flotationAtDraft(body, draft) {
  const { calls, heap, world, id } = handleOf(body);
  return heap.ask(HYDROSTATICS, (result) =>
    calls.plimsoll_body_hydrostatics_at_draft(world, id, draft, result),
  );
}

/** @param {Body} body @param {{ draft?: number }} options @returns {import('./api.js').Hydrostatics} */
export function hydrostatics(body, { draft }) {
  /** @type {import('./api.js').Hydrostatics & { swamped?: boolean, holdsAir?: boolean, awash?: boolean }} */
  const figures = draft === undefined ? flotationOf(body) : flotationAtDraft(body, draft);
  delete figures.swamped;
  delete figures.holdsAir;
  delete figures.awash;
  return figures;
}

/** @param {Body} body @param {number[]} heels */
export function stabilityCurve(body, heels) {
  const { calls, heap, world, id } = handleOf(body);
  return heels.map((heel) => ({
    heel,
    ...heap.ask(RIGHTING, (result) => calls.plimsoll_body_righting(world, id, heel, result)),
  }));
}

/** The least heel that swamps it, which is Infinity if none does. @param {Body} body @param {number} most How far to look, in degrees to starboard. */
export function downfloodingOf(body, most) {
  const { calls, heap, world, id } = handleOf(body);
  return heap.ask(DOWNFLOODING, (result) =>
    calls.plimsoll_body_downflooding(world, id, most, result),
  );
}

/** For each hollow, whether no bailing keeps it dry. @param {Body} body */
export const wetHollows = (body) => askBody(body, WET_HOLLOWS, 'plimsoll_body_wet_hollows').wet;

/** @param {Body} body */
export function restingPoses(body) {
  const { count, poses } = askBody(body, RESTING_POSES, 'plimsoll_body_resting_poses');
  return poses.slice(0, count);
}

/** How it comes to rest from its present attitude. @param {Body} body */
export const restFromHere = (body) => askBody(body, REST, 'plimsoll_body_rest');

/** How it comes to rest if it is set down upright and dry. @param {Body} body */
export const restFromLaunch = (body) => askBody(body, REST, 'plimsoll_body_launch');

/**
 * The least ballast inside its bottom that floats the body upright and level. It is null where none is
 * needed or the body sinks anyway, and its mass is Infinity where none will do.
 * @param {Body} body
 * @returns {{ mass: number, position?: import('./api.js').Vector } | null}
 */
export function ballastAdvice(body) {
  const { mass, position } = askBody(body, BALLAST, 'plimsoll_body_suggest_ballast');
  if (mass === 0) return null;
  return mass < Infinity ? { mass, position } : { mass };
}

/** Ballast of a given mass, as low in the body as it goes and where it levels it. @param {Body} body @param {number} mass */
export function placeBallast(body, mass) {
  const { calls, heap, world, id } = handleOf(body);
  return heap.ask(BALLAST, (result) => calls.plimsoll_body_place_ballast(world, id, mass, result));
}
