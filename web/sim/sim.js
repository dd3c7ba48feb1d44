import { Body, describeBody, keepMass, suitMotor } from './body.js';
import { check, confined, copy, isSame, merged } from './scene/check.js';
import { compacted, meshKeys } from './scene/compact.js';
import { Core } from './wasm/core.js';
import { PRIVATE, hide } from './private-key.js';
import { outOfMemory } from './errors.js';
import { setAir, setCurrent, setLayers, setWall } from './wasm/fluids.js';
import { Joint, describeJoints } from './constraints/joint.js';
import { Line, describeLines } from './constraints/line.js';
import { Hulls } from './wasm/hulls.js';
import { setMemory } from './wasm/memory.js';
import { loadMesh, loadStored } from './load-mesh.js';
import { CHANGES, SAVE_OPTIONS, SCENE, SECONDS, SET_OPTIONS, checkScene } from './scene/schema.js';
import { setSea } from './wasm/sea-def.js';
import { Sea } from './sea.js';
import { isShape } from './shapes.js';
import { checkFit, checkWater, fillOf, setTank } from './tank.js';
import {
  blendDensity,
  describeBlend,
  isSteadyAt,
  noteSeaBlend,
  resumeBlend,
  settingOf,
} from './time/blends.js';
import { edit } from './time/edits.js';
import { Snapshot, restore } from './time/snapshot.js';
import { contactsOf, raycast } from './constraints/touch.js';
import { succeed } from './wasm/heap.js';
import { PHYSICS, TICKS_PER_SECOND, WORLD_DEF } from './wasm/structs.js';

/**
 * What a sim shares with its meshes and bodies.
 * @typedef {object} Host
 * @property {Sim} sim
 * @property {Core} core
 * @property {Hulls} hulls
 * @property {import('./time/blends.js').SeaBlend[]} seaBlends The latest, and those that it cut short. It is replaced, and never changed.
 * @property {number} densityEnd The time when the water's density stops changing.
 * @property {Omit<import('./scene/schema.js').FullScene, 'bodies' | 'lines' | 'joints' | 'blend'>} scene The settings in force.
 * @property {Set<Body>} bodies
 * @property {Set<Line>} lines
 * @property {Set<Joint>} joints
 * @property {Map<string, import('./mesh.js').Mesh>} shapes The most recently used.
 * @property {() => void} [changed] Called after anything that changes the picture.
 * @property {number} remainder The part of a tick that `advance` is carrying.
 * @property {number} prepared How often `prepare` has worked since the last tick, or -1 once an edit has followed that.
 * @property {Body} [held] The one that the reader has hold of.
 * @property {boolean} [editing] While a change is being made.
 * @property {import('./time/timeline.js').Timeline} [timeline]
 */

export class Sim {
  /** @type {Host} */
  [PRIVATE];

  /** @param {Core} core @param {Host['scene']} scene */
  constructor(core, scene) {
    /** @type {Host} */
    const host = {
      sim: this,
      core,
      scene,
      seaBlends: [],
      densityEnd: 0,
      hulls: new Hulls(core),
      bodies: new Set(),
      lines: new Set(),
      joints: new Set(),
      shapes: new Map(),
      remainder: 0,
      prepared: 0,
    };
    this[PRIVATE] = host;
    hide(this);
    const { calls, heap } = core;
    core.sea = calls.plimsoll_sea_create(0, 0, scene.gravity);
    core.world = heap.scope(() =>
      calls.plimsoll_world_create(
        heap.put(WORLD_DEF, { time: scene.time }, (def) =>
          calls.plimsoll_default_world_def(def, core.sea),
        ),
      ),
    );
    if (!core.world) throw outOfMemory();
    const { gravity, water, air, sea, physics, focus } = scene;
    // A scene's current has been running since time 0.
    const shifted = { ...(water.current && { shift: [0, 0] }), ...water };
    this.#change({ gravity, water: shifted, air, sea, physics, focus }, 0);
    /** @readonly */
    this.sea = new Sea(host);
  }

  get time() {
    return this[PRIVATE].core.time;
  }

  get bodies() {
    return [...this[PRIVATE].bodies];
  }

  get lines() {
    return [...this[PRIVATE].lines];
  }

  get joints() {
    return [...this[PRIVATE].joints];
  }

  get contacts() {
    return contactsOf(this[PRIVATE]);
  }

  /** @param {import('./api.js').Triple} origin @param {import('./api.js').Triple} direction */
  raycast(origin, direction) {
    return raycast(this[PRIVATE], origin, direction);
  }

  /** @param {number} ticks */
  #run(ticks) {
    const { core, timeline, changed } = this[PRIVATE];
    if (ticks > 0) this[PRIVATE].prepared = 0;
    if (timeline) timeline.run(ticks);
    else core.calls.plimsoll_world_step(core.world, ticks);
    changed?.();
  }

  step() {
    this.#run(1);
  }

  /** @param {number} seconds */
  advance(seconds) {
    const host = this[PRIVATE];
    const due = host.remainder + check(SECONDS, seconds, 'seconds') * TICKS_PER_SECOND;
    // Frame times such as 1/144 are rounded, and may add up to a hair under a whole tick.
    const ticks = Math.floor(due + 1e-6);
    host.remainder = due - ticks;
    this.#run(ticks);
  }

  /** @returns {import('./api.js').Snapshot} */
  snapshot() {
    return /** @type {any} */ (new Snapshot(this[PRIVATE]));
  }

  /** @param {import('./api.js').Snapshot} snapshot */
  restore(snapshot) {
    const host = this[PRIVATE];
    const { mark } = restore(host, snapshot);
    host.timeline?.restored(mark);
    host.changed?.();
  }

  /** @param {import('./api.js').Taken<import('./api.js').Changes>} changes @param {{ blend?: number }} [options] */
  set(changes, options = {}) {
    const checked = check(CHANGES, changes, 'changes', true);
    const { blend } = check(SET_OPTIONS, options, 'options');
    edit(this[PRIVATE], () => this.#change(this.#withoutRestated(checked), blend));
  }

  /**
   * The sea, gravity and the depth go to the core as one, so one that is only restated would cut
   * short another's blend. A tank, layers or a wall would be taken away and put back.
   * @param {any} changes Checked.
   */
  #withoutRestated(changes) {
    const [rest, water] = [{ ...changes }, { ...changes.water }];
    if (isSteadyAt(this[PRIVATE], 'sea', rest.sea)) delete rest.sea;
    if (isSteadyAt(this[PRIVATE], 'gravity', rest.gravity)) delete rest.gravity;
    if (isSteadyAt(this[PRIVATE], 'depth', water.depth)) delete water.depth;
    if (isSame(water.tank && { spilled: 0, ...water.tank }, this.#water.tank)) delete water.tank;
    for (const name of /** @type {const} */ (['layers', 'wall']))
      if (isSame(water[name], this.#water[name])) delete water[name];
    return changes.water ? { ...rest, water } : rest;
  }

  /** @param {any} changes Checked. @param {number} blend */
  #change({ gravity, water, air, sea, physics, focus }, blend) {
    const { core, scene } = this[PRIVATE];
    const { calls, heap, world } = core;
    const next = { ...this.#water, ...water };
    const { depth, tank } = next;
    const refitted = water && 'tank' in water;
    checkWater(next, sea ?? scene.sea);
    if (tank && refitted) for (const body of this.bodies) checkFit(tank, body);
    // These go first and come back last, so that the core never has two settings that clash.
    if (refitted) setTank(core);
    if (water && 'layers' in water) setLayers(core);
    if (water && 'wall' in water) setWall(core);
    const stilled = water?.tank || water?.layers?.length;
    if (sea || gravity || water?.depth !== undefined || stilled) {
      const setting = { sea: sea ?? scene.sea, gravity: gravity ?? scene.gravity, depth };
      // Waves that were dying away would be in a new tank, or in new layers.
      const seconds = stilled ? 0 : blend;
      const before = settingOf(this[PRIVATE]);
      scene.sea = setSea(core, setting, seconds);
      noteSeaBlend(this[PRIVATE], before, seconds);
      scene.gravity = setting.gravity;
    }
    if (water?.density) blendDensity(this[PRIVATE], water.density, blend);
    if (water?.density && water.density !== scene.water.density) {
      this.bodies.forEach(keepMass);
      this.bodies.forEach(suitMotor);
    }
    if (water?.viscosity) succeed(calls.plimsoll_world_set_viscosity(world, water.viscosity));
    if (air) this.#setAir(air);
    if (focus) {
      succeed(calls.plimsoll_world_set_focus(world, focus[0], focus[1], focus[2]));
      scene.focus = focus;
    }
    if (water) this.#setWater(water);
    if (water?.tank) setTank(core, tank);
    if (water?.layers) setLayers(core, water.layers);
    if (typeof water?.wall === 'number') setWall(core, water.wall);
    if (physics) {
      const { pressure, inversion, wakes } = Object.assign(scene.physics, physics);
      const rules = {
        pressure,
        inversion: inversion?.method,
        inversionSteps: inversion?.steps,
        wakes,
      };
      heap.scope(() => succeed(calls.plimsoll_world_set_physics(world, heap.put(PHYSICS, rules))));
      scene.physics.inversion ??= null;
    }
  }

  /** The water's settings, with what a tank has spilled by now. */
  get #water() {
    const { core, scene } = this[PRIVATE];
    const { tank } = scene.water;
    return tank
      ? { ...scene.water, tank: { ...tank, spilled: fillOf(core).spilled } }
      : scene.water;
  }

  /** Keeps the water's settings, and passes on its current. @param {Partial<Host['scene']['water']>} changes */
  #setWater(changes) {
    const { core, scene } = this[PRIVATE];
    scene.water = merged(scene.water, changes);
    if (!('current' in changes || changes.shift)) return;
    const shift = setCurrent(core, scene.water.current ?? [0, 0], changes.shift);
    scene.water = merged(scene.water, { shift: shift.some(Boolean) ? shift : undefined });
  }

  /** @param {Partial<Host['scene']['air']>} changes */
  #setAir(changes) {
    const { core, scene } = this[PRIVATE];
    const air = merged(scene.air, changes);
    if (changes.pressure)
      succeed(core.calls.plimsoll_world_set_air_pressure(core.world, changes.pressure));
    if ('wind' in changes || 'density' in changes || 'buoyancy' in changes) setAir(core, air);
    scene.air = air;
  }

  /** @param {import('./api.js').MeshSource} source @param {import('./api.js').LoadOptions} [options] */
  loadMesh(source, options) {
    return loadMesh(this[PRIVATE], source, options);
  }

  /** @param {import('./api.js').Taken<import('./api.js').BodySpec>} spec */
  addBody(spec) {
    return new Body(this[PRIVATE], spec);
  }

  /** @param {import('./api.js').Taken<import('./api.js').LineSpec>} spec */
  addLine(spec) {
    return new Line(this[PRIVATE], spec);
  }

  /** @param {import('./api.js').Taken<import('./api.js').JointSpec>} spec */
  addJoint(spec) {
    return new Joint(this[PRIVATE], spec);
  }

  /** @param {{ compact?: boolean } | string} [options] JSON.stringify passes a key. @returns {import('./scene/schema.js').FullScene} */
  toJSON(options) {
    const { compact } =
      typeof options === 'object' && options
        ? check(SAVE_OPTIONS, options, 'options')
        : { compact: false };
    const host = this[PRIVATE];
    const lines = host.lines.size > 0 && { lines: describeLines(host) };
    const blend = describeBlend(host);
    const scene = confined(SCENE, {
      ...copy({ ...host.scene, water: this.#water, ...(blend && { blend }) }),
      time: this.time,
      bodies: this.bodies.map(describeBody),
      ...lines,
      ...(host.joints.size > 0 && { joints: describeJoints(host) }),
    });
    return compact ? /** @type {typeof scene} */ (compacted(scene)) : scene;
  }

  dispose() {
    const { core, bodies, lines, joints, shapes } = this[PRIVATE];
    this[PRIVATE].timeline = undefined;
    core.dispose();
    bodies.clear();
    lines.clear();
    joints.clear();
    shapes.clear();
  }
}

/** @param {import('./api.js').Taken<import('./api.js').Scene>} [scene] */
export const createSim = (scene = {}) => openSim(scene, {});

/**
 * @param {import('./api.js').Taken<import('./api.js').Scene>} scene
 * @param {Pick<import('./api.js').LoadOptions, 'onProgress' | 'signal'>} watch Of reading all its meshes.
 */
export async function openSim(scene, { onProgress, signal }) {
  const { bodies, lines = [], joints = [], blend, ...settings } = checkScene(scene);
  const sim = new Sim(await Core.start(), settings);
  if (blend) resumeBlend(sim[PRIVATE], blend);
  /** Bodies that name the same file share one import. */
  const [meshes, keyOf] = [new Map(), meshKeys()];
  for (const [i, spec] of bodies.entries()) {
    let { mesh } = spec;
    if (!mesh[PRIVATE] && !isShape(mesh)) {
      const key = keyOf(mesh);
      const report = (/** @type {number} */ share) => onProgress?.((i + share) / bodies.length);
      if (!meshes.has(key))
        meshes.set(key, await loadStored(sim, mesh, { onProgress: report, signal }));
      mesh = meshes.get(key);
    }
    sim.addBody({ ...spec, mesh });
  }
  lines.forEach((spec, i) => new Line(sim[PRIVATE], spec, ['scene', 'lines', i]));
  joints.forEach((spec, i) => new Joint(sim[PRIVATE], spec, ['scene', 'joints', i]));
  // A body's memory also holds that of its lines, which did not exist when it was added.
  const all = sim.bodies;
  for (const i of new Set(lines.map(({ from, to }) => from.body ?? to.body))) {
    const { memory } = bodies[/** @type {number} */ (i)] ?? {};
    if (memory) setMemory(all[/** @type {number} */ (i)], memory);
  }
  return sim;
}
