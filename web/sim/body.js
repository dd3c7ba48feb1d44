import { check, copy, isList } from './scene/check.js';
import { PRIVATE, hide } from './private-key.js';
import { PlimsollError, outOfMemory } from './errors.js';
import { describeMesh } from './load-mesh.js';
import { massOf } from './mass.js';
import { Mesh } from './mesh.js';
import { BODY, HEELS, LOCKS, TIERS } from './scene/schema.js';
import { buildShape, isShape } from './shapes.js';
import { hydrostatics, restingPoses, stabilityCurve } from './stability.js';
import { add, cross, longestSide, placement, rotate, scaled, subtract } from './vectors.js';
import { vectorAt } from './wasm/instance.js';

/** @typedef {import('./api.js').BodySpec<Mesh>} Spec */

/** In the order that the core writes them. */
const FORCES = /** @type {const} */ ([
  'gravity',
  'pressure',
  'drag',
  'radiation',
  'contact',
  'constraint',
]);
/** The doubles in a plimsoll_motion. */
const MOTION_DOUBLES = 13;
export const FLOOD_DOUBLES = 16;

/** The sizes, in metres, over which single precision is good for the loads. */
const SIZES = [1e-5, 1e6];

/**
 * Bodies of the same shape share one Mesh, and so one hull and one set of drawing buffers.
 * @param {import('./sim.js').Host} host
 * @param {any} mesh
 * @returns {Mesh}
 */
function meshOf(host, mesh) {
  if (mesh[PRIVATE]) return mesh;
  if (!isShape(mesh)) {
    const message = 'body.mesh names a file, which takes time to read. Pass it to loadMesh first.';
    throw new PlimsollError('invalid-value', message);
  }
  const key = JSON.stringify(mesh);
  const shape = host.shapes.get(key) ?? new Mesh(host, buildShape(host.core, mesh), mesh);
  host.shapes.delete(key);
  host.shapes.set(key, shape);
  if (host.shapes.size > 64) host.shapes.delete(host.shapes.keys().next().value ?? '');
  return shape;
}

export class Body {
  /** @type {{ host: import('./sim.js').Host, id: number, spec: Spec, hull: number, weight: ReturnType<typeof massOf> }} */
  [PRIVATE];

  /** @param {import('./sim.js').Host} host @param {unknown} spec */
  constructor(host, spec) {
    this[PRIVATE] = {
      host,
      id: 0,
      hull: 0,
      spec: /** @type {any} */ ({}),
      weight: /** @type {any} */ ({}),
    };
    hide(this);
    this.#define(check(BODY, spec, 'body'));
    host.bodies.add(this);
  }

  /**
   * @param {any} full A checked spec with every field.
   * @param {string[]} [kept] Those of its position, velocity and flooded volume that are the present ones.
   */
  #define(
    { position, rotation, velocity, angularVelocity, floodedVolume = 0, ...rest },
    kept = [],
  ) {
    const inner = this[PRIVATE];
    const { core, hulls } = inner.host;
    for (const key in rest) if (rest[key] === undefined) delete rest[key];
    const spec = { ...rest, mesh: meshOf(inner.host, rest.mesh) };
    const size = longestSide(spec.mesh.bounds) * spec.scale;
    if (size < SIZES[0] || size > SIZES[1]) {
      const message = `At this scale the body is ${size} m long. It must be from ${SIZES.join(' to ')} m.`;
      throw new PlimsollError('invalid-value', message);
    }
    const weight = massOf(inner.host, spec);
    if (spec.mesh === inner.spec.mesh) {
      // The centre of mass moves within the body, and the body stays where it is.
      const moved = subtract(weight.center, inner.weight.center);
      const shift = rotate(this.rotation, scaled(moved, spec.scale));
      if (kept.includes('position')) position = add(position, shift);
      if (kept.includes('velocity')) velocity = add(velocity, cross(angularVelocity, shift));
    }
    const hull = hulls.acquire(spec.mesh);
    const values = [
      spec.scale,
      weight.mass,
      ...position,
      ...rotation,
      ...velocity,
      ...angularVelocity,
      ...vectorAt(weight.center, 0),
      ...weight.gyration.flat(),
      LOCKS.reduce((flags, axis, i) => flags | (spec.lock?.includes(axis) << i), 0),
      Number(spec.open ?? 0),
      kept.includes('floodedVolume') ? -1 : floodedVolume,
      TIERS.indexOf(spec.tier ?? 'full'),
    ];
    const id = core.calls.body_define(core.world, inner.id, hull, core.pass(values));
    hulls.release(id ? inner.spec.mesh : spec.mesh);
    if (!id) throw outOfMemory();
    inner.id = id;
    inner.hull = hull;
    inner.spec = spec;
    inner.weight = weight;
    inner.host.changed?.();
  }

  /** @param {number} count @param {string} name */
  #read(count, name) {
    return readBody(this, count, name);
  }

  get #motion() {
    return this.#read(MOTION_DOUBLES, 'body_motion');
  }

  get name() {
    return this[PRIVATE].spec.name ?? this.mesh.name;
  }

  get mesh() {
    return this[PRIVATE].spec.mesh;
  }

  get scale() {
    return this[PRIVATE].spec.scale ?? 1;
  }

  get mass() {
    return this[PRIVATE].weight.mass;
  }

  get density() {
    return this[PRIVATE].weight.density;
  }

  get centerOfMass() {
    return vectorAt(this[PRIVATE].weight.center, 0);
  }

  /** @returns {import('./api.js').Body['inertia']} */
  get inertia() {
    const [x, y, z] = this[PRIVATE].weight.gyration;
    const factor = this.mass * this.scale * this.scale;
    return [scaled(x, factor), scaled(y, factor), scaled(z, factor)];
  }

  get position() {
    return vectorAt(this.#motion, 0);
  }

  /** @returns {import('./api.js').Quaternion} */
  get rotation() {
    const motion = this.#motion;
    return [...vectorAt(motion, 3), motion[6]];
  }

  get velocity() {
    return vectorAt(this.#motion, 7);
  }

  get angularVelocity() {
    return vectorAt(this.#motion, 10);
  }

  get matrix() {
    return placement(this.position, this.rotation, this.scale, this.centerOfMass);
  }

  get displacedVolume() {
    return this.#read(10, 'body_buoyancy')[6];
  }

  get centerOfBuoyancy() {
    return vectorAt(this.#read(10, 'body_buoyancy'), 7);
  }

  get floodedVolume() {
    return this.#read(FLOOD_DOUBLES, 'body_floods')[0];
  }

  get tier() {
    const { core, handle } = handleOf(this);
    return /** @type {import('./api.js').Tier} */ (TIERS[core.calls.body_tier(...handle)]);
  }

  get forces() {
    const values = this.#read(6 * FORCES.length, 'body_forces');
    const loads = FORCES.map((name, i) => [
      name,
      { force: vectorAt(values, 6 * i), torque: vectorAt(values, 6 * i + 3) },
    ]);
    return /** @type {import('./api.js').Body['forces']} */ (Object.fromEntries(loads));
  }

  /** @param {Partial<import('./api.js').BodySpec>} spec */
  set(spec) {
    const changes = check(BODY, spec, 'body', true);
    const present = stateOf(this);
    if (BODY.atMostOne?.some((key) => key in changes)) {
      for (const key of BODY.atMostOne) delete present[/** @type {'mass'} */ (key)];
    }
    const kept = ['position', 'velocity', 'floodedVolume'].filter((key) => !(key in changes));
    this.#define({ ...present, ...changes }, kept);
  }

  hydrostatics() {
    handleOf(this);
    return hydrostatics(this);
  }

  /** @param {ArrayLike<number>} [heels] */
  stabilityCurve(heels = Array.from({ length: 37 }, (_, i) => 5 * i)) {
    handleOf(this);
    return stabilityCurve(this, check(HEELS, isList(heels) ? Array.from(heels) : heels, 'heels'));
  }

  restingPoses() {
    handleOf(this);
    return restingPoses(this);
  }

  remove() {
    const inner = this[PRIVATE];
    const { core, hulls, bodies } = inner.host;
    if (!bodies.delete(this)) return;
    core.calls.body_destroy(core.world, inner.id);
    hulls.release(inner.spec.mesh);
    inner.id = 0;
    inner.host.changed?.();
  }
}

/** The core, and the two arguments that name this body to it. @param {Body} body */
export function handleOf(body) {
  const { host, id } = body[PRIVATE];
  if (!id) throw new PlimsollError('disposed', 'This body has been removed.');
  return { core: host.core, handle: [host.core.world, id] };
}

/** @param {Body} body @param {number} count @param {string} name */
export function readBody(body, count, name) {
  const { core, handle } = handleOf(body);
  return core.read(count, name, ...handle);
}

/** @param {Body} body @returns {Spec} */
export function stateOf(body) {
  const { position, rotation, velocity, angularVelocity, floodedVolume } = body;
  const flood = floodedVolume > 0 && { floodedVolume };
  return { ...body[PRIVATE].spec, position, rotation, velocity, angularVelocity, ...flood };
}

/** @param {Body} body */
export const describeBody = (body) => copy({ ...stateOf(body), mesh: describeMesh(body.mesh) });
