// Where a script-tag bundle and its parts find each other.

/** @type {Record<symbol, any>} */
const scope = globalThis;

/** By name. The part `bake` is the file plimsoll-bake.js, which puts itself here. @returns {Record<string, any>} */
export const loadedParts = () => (scope[Symbol.for(PARTS_KEY)] ??= {});
