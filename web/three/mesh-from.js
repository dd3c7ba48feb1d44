// A three.js object's triangles, as arrays for `loadMesh`.
import { Matrix4, Mesh, Vector3 } from 'three';
import { MAX_TRIANGLES, invalid, refusal } from '../sim/index.js';

/**
 * One drawing of a mesh. three's own classes are told by their flags, which also hold for a second copy of it.
 * @typedef {object} Part
 * @property {Mesh} mesh
 * @property {Matrix4} matrix To the root's axes.
 * @property {{ start: number, count: number }[]} ranges Of its corners.
 * @property {number} [instance] Where each instance has morph weights of its own.
 */

/** The corners that three draws of a mesh. @param {Mesh} mesh */
function drawnRanges({ geometry, material }) {
  const { index, attributes, drawRange, groups } = geometry;
  const corners = (index ?? attributes.position)?.count ?? 0;
  const shown = Array.isArray(material)
    ? groups.filter(({ materialIndex = 0 }) => material[materialIndex]?.visible)
    : material.visible
      ? [{ start: 0, count: corners }]
      : [];
  return shown.map((group) => {
    const start = Math.max(group.start, drawRange.start);
    const end = Math.min(group.start + group.count, drawRange.start + drawRange.count, corners);
    return { start, count: Math.max(0, end - start - ((end - start) % 3)) };
  });
}

/**
 * The id of each instance that is drawn, with its corners. Before r170 three tells these only in its
 * own fields, and before r166 each geometry is one instance.
 * @param {any} mesh @returns {Generator<[number, Part['ranges'][0]]>}
 */
function* batchOf(mesh) {
  if (mesh._drawRanges) {
    for (const [id, { geometryIndex = id }] of (mesh._drawInfo ?? mesh._drawRanges).entries())
      if (mesh.getVisibleAt(id)) yield [id, mesh._drawRanges[geometryIndex]];
    return;
  }
  for (let id = 0, left = mesh.instanceCount; left > 0 && id < mesh.maxInstanceCount; id++) {
    // three tells that one was deleted by throwing, or in some releases by giving no matrix.
    try {
      if (!mesh.getMatrixAt(id, new Matrix4())) continue;
    } catch {
      continue;
    }
    left--;
    if (mesh.getVisibleAt(id)) yield [id, mesh.getGeometryRangeAt(mesh.getGeometryIdAt(id))];
  }
}

/** @param {import('three').BatchedMesh} mesh @param {Matrix4} matrix @returns {Generator<Part>} */
function* batchedParts(mesh, matrix) {
  if (mesh.material.visible === false) return;
  for (const [id, range] of batchOf(mesh))
    yield {
      mesh,
      matrix: mesh.getMatrixAt(id, new Matrix4()).premultiply(matrix),
      ranges: [range],
    };
}

/** @param {any} object @param {Matrix4} matrix @returns {Generator<Part>} */
function* partsOf(object, matrix) {
  if (object.isBatchedMesh) yield* batchedParts(object, matrix);
  else if (object.isInstancedMesh) {
    const ranges = drawnRanges(object);
    for (let i = 0; i < object.count; i++) {
      const placed = new Matrix4().fromArray(object.instanceMatrix.array, 16 * i);
      const instance = object.morphTexture ? i : undefined;
      yield { mesh: object, matrix: placed.premultiply(matrix), ranges, instance };
    }
    // A fat line is a mesh only to the GPU.
  } else if (object.isMesh && !object.isLineSegments2)
    yield { mesh: object, matrix, ranges: drawnRanges(object) };

  // The levels of detail are one shape, and which is visible depends on the camera.
  const levels = object.levels?.map((/** @type {any} */ level) => level.object) ?? [];
  for (const child of object.children) {
    if (levels.includes(child) ? child === levels[0] : child.visible)
      yield* partsOf(child, matrix.clone().multiply(child.matrix));
  }
}

/** What gives a part's vertices, morphed and skinned. @param {Part} part */
function posed({ mesh, instance }) {
  if (instance === undefined) return mesh;
  const one = new Mesh(mesh.geometry);
  /** @type {import('three').InstancedMesh} */ (mesh).getMorphAt(instance, one);
  return one;
}

/** Refuses too many before any is copied. @param {import('three').Object3D} root */
function countedParts(root) {
  const parts = [];
  let corners = 0;
  for (const part of partsOf(root, new Matrix4())) {
    // An instance is often hidden by giving it no size.
    if (part.matrix.getMaxScaleOnAxis() === 0) continue;
    corners += part.ranges.reduce((sum, { count }) => sum + count, 0);
    if (corners > 3 * MAX_TRIANGLES) throw refusal('three-triangles', { limit: MAX_TRIANGLES });
    parts.push(part);
  }
  if (corners === 0) throw refusal('three-empty');
  return { parts, corners };
}

/** @type {typeof import('./api.js').meshFrom} */
export function meshFrom(/** @type {any} */ object) {
  if (!object?.isObject3D && !object?.isBufferGeometry) {
    const hasScene = Boolean(object?.scene?.isObject3D);
    throw invalid('object', 'three-model', object, { hasScene });
  }
  const root = object.isObject3D ? object : new Mesh(object);
  // Bones are placed in the world, and the second call also renews a skin's bind matrix.
  root.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);

  const { parts, corners } = countedParts(root);
  /** @type {number[]} */
  const positions = [];
  const indices = new Uint32Array(corners);
  const point = new Vector3();
  let filled = 0;
  for (const part of parts) {
    const [source, { index }] = [posed(part), part.mesh.geometry];
    // A mirror turns triangles inside out.
    const order = part.matrix.determinant() < 0 ? [0, 1, -1] : [0, 0, 0];
    /** @type {Map<number, number>} */
    const copies = new Map();
    for (const { start, count } of part.ranges) {
      for (let i = 0; i < count; i++) {
        const corner = start + i + order[i % 3];
        const vertex = index ? index.getX(corner) : corner;
        if (!copies.has(vertex)) {
          copies.set(vertex, positions.length / 3);
          positions.push(...source.getVertexPosition(vertex, point).applyMatrix4(part.matrix));
        }
        indices[filled++] = /** @type {number} */ (copies.get(vertex));
      }
    }
  }
  return { positions: Float64Array.from(positions), indices };
}
