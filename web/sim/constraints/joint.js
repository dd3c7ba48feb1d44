import { attachedTo, endsForCore, handleFor, withBodies, withIndices } from './ends.js';
import { refusal } from '../errors.js';
import { PRIVATE, hide } from '../private-key.js';
import { check, copy } from '../scene/check.js';
import { JOINT, checkJoint } from '../scene/joints.js';
import { edit } from '../time/edits.js';
import { U32 } from '../wasm/codec.js';
import { succeed } from '../wasm/heap.js';
import { JOINT_DEF, JOINT_STATE, MAX_JOINTS } from '../wasm/structs.js';

/** @typedef {import('../body.js').Body} Body */
/** @typedef {import('../sim.js').Host} Host */
/** @typedef {import('./ends.js').End} End */
/** @typedef {Omit<import('../api.js').JointSpec<Body>, 'to'> & { kind: import('../api.js').JointKind, to: End }} Spec */
/** @typedef {import('../errors.js').Path} Path */

/** @param {Pick<Spec, 'kind' | 'axis'>} spec */
export const axisOf = ({ kind, axis }) => axis ?? (kind === 'hinge' ? [0, 0, 1] : [0, 1, 0]);

/** Whether two specs differ in no more than what a joint does where it is. @param {Spec} a @param {Spec} b */
const isSamePlace = (a, b) =>
  a.from.body === b.from.body &&
  a.to.body === b.to.body &&
  `${[a.kind, axisOf(a), a.from.position, a.to.position]}` ===
    `${[b.kind, axisOf(b), b.from.position, b.to.position]}`;

export class Joint {
  /** @type {{ host: Host, id: number, spec: Spec }} */
  [PRIVATE];

  /** @param {Host} host @param {unknown} spec @param {Path} [path] Its name in errors. */
  constructor(host, spec, path = 'joint') {
    this[PRIVATE] = { host, id: 0, spec: /** @type {any} */ ({}) };
    hide(this);
    if (host.joints.size === MAX_JOINTS) throw refusal('many-joints', { limit: MAX_JOINTS });
    const checked = check(JOINT, spec, path);
    edit(host, () => {
      this.#define(checked, path);
      host.joints.add(this);
    });
  }

  /** @param {any} full A checked spec with every field. @param {Path} path */
  #define(full, path) {
    const own = this[PRIVATE];
    const { calls, heap, world } = own.host.core;
    const { memory, ...spec } = withBodies(own.host, full, path);
    checkJoint(spec, path);
    const kept = memory ?? (own.id && isSamePlace(spec, own.spec) ? memoryOf(this) : undefined);
    const given = {
      ...spec,
      ...endsForCore(spec),
      placed: Boolean(spec.to.position),
      axis: axisOf(spec),
      driven: 'speed' in spec || 'effort' in spec,
      datum: kept && { rotation: kept.slice(0, 4), offset: kept[4] },
    };
    heap.scope(() => {
      const def = heap.put(JOINT_DEF, given, calls.plimsoll_default_joint_def);
      if (own.id) succeed(calls.plimsoll_joint_set(world, own.id, def));
      else own.id = heap.ask(U32, (id) => calls.plimsoll_joint_create(world, def, id));
    });
    if (!spec.to.position) spec.to = { ...spec.to, position: definitionOf(this).to.position };
    own.spec = spec;
  }

  get #state() {
    const { calls, heap, world, id } = handleOf(this);
    return heap.ask(JOINT_STATE, (result) => calls.plimsoll_joint_read(world, id, result));
  }

  get kind() {
    return this[PRIVATE].spec.kind;
  }

  get travel() {
    return this.#state.travel;
  }

  get power() {
    return this.#state.power;
  }

  get reaction() {
    return this.#state.reaction;
  }

  /** @param {import('../api.js').Taken<Partial<import('../api.js').JointSpec>>} spec */
  set(spec) {
    const changes = check(JOINT, spec, 'joint', true);
    edit(this[PRIVATE].host, () => {
      handleOf(this);
      this.#define({ ...this[PRIVATE].spec, ...changes }, 'joint');
    });
  }

  remove() {
    const own = this[PRIVATE];
    const { core, joints } = own.host;
    if (!joints.has(this)) return;
    edit(own.host, () => {
      if (joints.delete(this)) core.calls.plimsoll_joint_destroy(core.world, own.id);
      own.id = 0;
    });
  }
}

/** @param {Joint} joint */
const handleOf = (joint) => handleFor(joint, 'joint-removed');

/** @param {Joint} joint */
function definitionOf(joint) {
  const { calls, heap, world, id } = handleOf(joint);
  return heap.ask(JOINT_DEF, (def) => calls.plimsoll_joint_get(world, id, def));
}

/** Where it was made. @param {Joint} joint */
function memoryOf(joint) {
  const { rotation, offset } = definitionOf(joint).datum;
  return [...rotation, offset].map((value) => value + 0);
}

/** Gives a hinge the count of whole turns that brings it nearest to a travel. @param {Joint} joint @param {number} travel */
export function recountTurns(joint, travel) {
  const turns = joint.kind === 'hinge' ? Math.round((travel - joint.travel) / 360) : 0;
  if (turns)
    joint.set({ memory: memoryOf(joint).map((value, i) => value + (i === 4 ? turns : 0)) });
}

/** It is not to be changed. @param {Joint} joint */
export const jointSpecOf = (joint) => joint[PRIVATE].spec;

/** The joints that have an end on a body. @param {Body} body */
export const jointsOn = (body) => attachedTo(body[PRIVATE].host.joints, body);

/** The joints as a scene holds them. @param {Host} host @returns {import('../api.js').JointSpec<number>[]} */
export function describeJoints(host) {
  const specs = [...host.joints].map((joint) => ({
    ...jointSpecOf(joint),
    memory: memoryOf(joint),
  }));
  return copy(withIndices(host, specs));
}
