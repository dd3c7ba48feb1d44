// GPU copies of meshes, kept for as long as some figure draws them.

/**
 * @template Value
 * @param {(mesh: import('../sim/mesh.js').Mesh) => Value} create
 * @param {(value: Value) => void} destroy
 */
export function createCache(create, destroy) {
  /** @type {Map<import('../sim/mesh.js').Mesh, Value>} */
  const values = new Map();
  return {
    /** @param {import('../sim/mesh.js').Mesh} mesh */
    get(mesh) {
      const value = values.get(mesh) ?? create(mesh);
      values.set(mesh, value);
      return value;
    },
    /** @param {Set<import('../sim/mesh.js').Mesh>} wanted */
    keepOnly(wanted) {
      for (const [mesh, value] of values) {
        if (!wanted.has(mesh) && values.delete(mesh)) destroy(value);
      }
    },
  };
}
