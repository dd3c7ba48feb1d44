// GPU copies of meshes, kept for as long as some figure draws them.

/**
 * @template Value
 * @param {(model: import('../reading/models.js').Model) => Value} create
 * @param {(value: Value) => void} destroy
 */
export function createCache(create, destroy) {
  /** @type {Map<import('../reading/models.js').Model, Value>} */
  const values = new Map();
  return {
    /** @param {import('../reading/models.js').Model} model */
    get(model) {
      const value = values.get(model) ?? create(model);
      values.set(model, value);
      return value;
    },
    /** @param {Set<import('../reading/models.js').Model>} wanted */
    keepOnly(wanted) {
      for (const [model, value] of values) {
        if (!wanted.has(model) && values.delete(model)) destroy(value);
      }
    },
  };
}
