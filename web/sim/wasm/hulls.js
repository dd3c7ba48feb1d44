// The core's copies of meshes. Bodies of one mesh share a hull, which is freed with the last.
import { PRIVATE } from '../private-key.js';
import { outOfMemory } from '../errors.js';

/** @typedef {import('../mesh.js').Mesh} Mesh */
/** @typedef {{ address: number, users: number, kept: boolean }} Entry */

/** @param {import('./core.js').Core} core @param {import('../mesh.js').Geometry} geometry */
function createHull(core, { hull, envelope, hollows = [], openings = [] }) {
  const { calls } = core;
  const create = (/** @type {typeof hull} */ surface) =>
    calls.hull_create(...core.passSurface(surface).args);
  const address = create(hull);
  if (!address) throw outOfMemory();
  /** @type {(space: number, rims: Float64Array[]) => number} */
  function addHollow(space, rims) {
    const hollow = calls.hull_add_hollow(address, space);
    for (const rim of hollow ? rims : [])
      calls.hollow_add_rim(address, hollow, core.pass(rim), rim.length / 3);
    return hollow;
  }
  const outer = envelope ? create(envelope) : 0;
  calls.hull_set_envelope(address, outer);
  const whole =
    (outer || !envelope) &&
    hollows.every(({ space, rims }) => addHollow(create(space), rims)) &&
    (openings.length === 0 || addHollow(address, openings));
  if (whole) return address;
  calls.hull_destroy(address);
  throw outOfMemory();
}

export class Hulls {
  #core;
  /** @type {WeakMap<Mesh, Entry>} */
  #entries = new WeakMap();
  #forgotten = new FinalizationRegistry((/** @type {Entry} */ entry) => this.#drop(entry));

  /** @param {import('./core.js').Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** @param {Mesh} mesh */
  #entryOf(mesh) {
    let entry = this.#entries.get(mesh);
    if (!entry?.users) {
      const address = createHull(this.#core, mesh[PRIVATE]);
      this.#entries.set(mesh, (entry = { address, users: 0, kept: false }));
    }
    return entry;
  }

  /** @param {Entry | undefined} entry */
  #drop(entry) {
    if (entry && --entry.users === 0 && !this.#core.disposed)
      this.#core.calls.hull_destroy(entry.address);
  }

  /** The hull's address, which lasts until `release`. @param {Mesh} mesh */
  acquire(mesh) {
    const entry = this.#entryOf(mesh);
    entry.users++;
    return entry.address;
  }

  /** @param {Mesh} mesh */
  release(mesh) {
    this.#drop(this.#entries.get(mesh));
  }

  /** The hull's address, which lasts as long as the mesh. @param {Mesh} mesh */
  keep(mesh) {
    const entry = this.#entryOf(mesh);
    if (!entry.kept) {
      entry.kept = true;
      entry.users++;
      this.#forgotten.register(mesh, entry);
    }
    return entry.address;
  }
}
