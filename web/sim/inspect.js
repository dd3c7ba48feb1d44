// What a figure may know of a sim, and do to it, beyond the public API.
import { Mesh } from './mesh.js';
import { PRIVATE } from './private-key.js';
import { edit } from './time/edits.js';
import { handleOf } from './wasm/body-handle.js';
import { succeed } from './wasm/heap.js';
import { GRIP } from './wasm/structs.js';

/** @typedef {import('./sim.js').Sim} Sim */
/** @typedef {import('./body.js').Body} Body */

/** Another copy of the package has other classes, but the same key. @param {any} value @returns {value is Sim} */
export const isSim = (value) => Boolean(value?.[PRIVATE]?.core);

/** @param {any} value @returns {value is Body} */
export const isBody = (value) => Boolean(value?.[PRIVATE]?.weight);

/** The settings in force. They are not to be changed. @param {Sim} sim */
export const settingsOf = (sim) => sim[PRIVATE].scene;

/** How far the bed lies under still water. @param {Sim} sim @param {ArrayLike<number>} position */
export function depthAt(sim, position) {
  const { calls, sea } = sim[PRIVATE].core;
  return calls.plimsoll_sea_depth(sea, position[0], position[2]);
}

/** @param {Sim} sim */
export const isDisposed = (sim) => sim[PRIVATE].core.disposed;

/** Does a frame's share of the work that new bodies' first tick would. True once none is left. @param {Sim} sim */
export function prepare(sim) {
  const host = sim[PRIVATE];
  // A replay repeats only what came before an edit, so nothing is done after one that had any.
  if (host.prepared < 0 || host.timeline?.hasEditsAhead) return true;
  const done = Boolean(host.core.calls.plimsoll_world_prepare(host.core.world));
  if (!done || host.prepared > 0) host.prepared++;
  return done;
}

/** Sets the one listener for changes to a sim. @param {Sim} sim @param {() => void} listener */
export function watch(sim, listener) {
  sim[PRIVATE].changed = listener;
}

/** The bodies, without the copy that `sim.bodies` makes. @param {Sim} sim @returns {ReadonlySet<Body>} */
export const bodySetOf = (sim) => sim[PRIVATE].bodies;

/** @param {Body} body */
export const specOf = (body) => body[PRIVATE].spec;

/** Whether its centre is held still, as on a hanging scale. @param {Body} body */
export const isHung = (body) =>
  /** @type {const} */ (['x', 'y', 'z']).every((axis) => specOf(body).lock?.includes(axis));

/** The height of a boat's deck or rim over its lowest point, in metres. A solid has 0. @param {Body} body */
export const deckOf = (body) => body[PRIVATE].weight.deck;

/** A number that no other body of its sim has. @param {Body} body */
export const idOf = (body) => body[PRIVATE].id;

/** Whether the body was last given a `floodedVolume` that it has nowhere to hold. @param {Body} body */
export const refusedWater = (body) => Boolean(body[PRIVATE].refusedWater);

/** @param {Body} body */
export const simOf = (body) => body[PRIVATE].host.sim;

/** A mesh of what `geometryOf` gave, perhaps on another thread. No scene can name it. @param {Sim} sim @param {import('./mesh.js').Geometry} geometry */
export const meshFrom = (sim, geometry) => new Mesh(sim[PRIVATE], { ...geometry }, {});

/** @param {Mesh} mesh */
export const geometryOf = (mesh) => mesh[PRIVATE];

/**
 * Pulls a point of the body towards a target, or with no grip lets go.
 * @param {Body} body
 * @param {{ point: number[], target: number[] }} [grip] The point is from the centre of mass, in
 *   metres along the mesh axes.
 */
export function hold(body, grip) {
  const { host } = body[PRIVATE];
  function change() {
    const { calls, heap, world, id } = handleOf(body);
    heap.scope(() => succeed(calls.plimsoll_body_hold(world, id, grip ? heap.put(GRIP, grip) : 0)));
    host.held = grip && body;
  }
  edit(host, change, false);
}

/** Has its panel solves made at the one frequency, in rad/s, at which it is to move. No scene saves this. @param {Body} body @param {number} frequency */
export function tune(body, frequency) {
  const { calls, world, id } = handleOf(body);
  edit(body[PRIVATE].host, () => succeed(calls.plimsoll_body_tune(world, id, frequency)));
}

/** What records the sim, if anything does. @param {Sim} sim */
export const timelineOf = (sim) => sim[PRIVATE].timeline;
