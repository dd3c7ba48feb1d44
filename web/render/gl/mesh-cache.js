// GPU copies of meshes, kept for as long as some figure draws them.

/**
 * @template Value
 * @param {(mesh: import('../../sim/index.js').Mesh) => Value} create
 * @param {(value: Value) => void} destroy
 */
export function createCache(create, destroy) {
  /** @type {Map<import('../../sim/index.js').Mesh, Value>} */
  const values = new Map();
  return {
    /** @param {import('../../sim/index.js').Mesh} mesh */
    get(mesh) {
      const value = values.get(mesh) ?? create(mesh);
      values.set(mesh, value);
      return value;
    },
    /** @param {Set<import('../../sim/index.js').Mesh>} wanted */
    keepOnly(wanted) {
      for (const [mesh, value] of values) {
        if (!wanted.has(mesh) && values.delete(mesh)) destroy(value);
      }
    },
  };
}
