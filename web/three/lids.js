// Keeps the sea out of open boats. Their lids are drawn unseen, after the scene and before the water.
import { BufferAttribute, BufferGeometry, Group, Mesh, MeshBasicMaterial } from 'three';
import { subtract } from '../sim/index.js';
import { lidsOf } from '../water/index.js';
import { matrixOf } from './follow.js';

/** @typedef {import('../sim/index.js').Triangles} Triangles */

/** @param {Triangles} triangles */
const geometryFrom = ({ positions, indices }) =>
  new BufferGeometry()
    .setAttribute('position', new BufferAttribute(Float32Array.from(positions), 3))
    .setIndex(new BufferAttribute(indices, 1));

/** @param {number} renderOrder */
export function createLids(renderOrder) {
  const material = new MeshBasicMaterial({ colorWrite: false });
  const group = new Group();
  /** @type {Map<Triangles, BufferGeometry>} */
  const geometries = new Map();

  function addMesh() {
    const mesh = new Mesh(undefined, material);
    group.add(Object.assign(mesh, { renderOrder, matrixAutoUpdate: false, raycast() {} }));
    return mesh;
  }

  /** @param {(import('../sim/index.js').Pose & { pixels: number })[]} poses @param {number[]} origin The group's. */
  function place(poses, origin) {
    const unused = new Set(geometries.keys());
    let count = 0;
    for (const pose of poses) {
      for (const { lids } of lidsOf(pose)) {
        const mesh = /** @type {Mesh} */ (group.children[count++] ?? addMesh());
        mesh.geometry = geometries.get(lids) ?? geometryFrom(lids);
        geometries.set(lids, mesh.geometry);
        unused.delete(lids);
        matrixOf({ ...pose, position: subtract(pose.position, origin) }, mesh.matrix);
        mesh.matrixWorldNeedsUpdate = true;
      }
    }
    for (const mesh of group.children.slice(count)) group.remove(mesh);
    for (const lids of unused) {
      geometries.get(lids)?.dispose();
      geometries.delete(lids);
    }
  }

  return {
    group,
    place,
    dispose() {
      place([], [0, 0, 0]);
      material.dispose();
    },
  };
}
