// The core's copies of meshes. Bodies of one mesh share a hull, which is freed with the last.
import { PRIVATE } from '../private-key.js';
import { outOfMemory } from '../errors.js';
import { HULL_DEF } from './structs.js';

/** @typedef {import('../mesh.js').Mesh} Mesh */
/** @typedef {{ address: import('./types.js').Pointer<'plimsoll_hull'>, users: number, kept: boolean }} Entry */

/** @param {import('./core.js').Core} core @param {import('../mesh.js').Geometry} geometry */
function createHull({ calls, heap }, geometry) {
  const address = heap.scope(() =>
    calls.plimsoll_hull_create_from(heap.put(HULL_DEF, { ...geometry, surface: geometry.hull })),
  );
  if (!address) throw outOfMemory();
  return address;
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
      this.#core.calls.plimsoll_hull_destroy(entry.address);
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
