// Stand in the package's bundles for globals that zip.js needs. Jest's jsdom hides them, though Node has them.
/** @param {string} name @param {string} module */
const provided = (name, module) =>
  Reflect.get(globalThis, name) ??
  Reflect.get(globalThis.process?.getBuiltinModule?.(module) ?? {}, name);

export const ReadableStream = /* @__PURE__ */ provided('ReadableStream', 'node:stream/web');
export const TransformStream = /* @__PURE__ */ provided('TransformStream', 'node:stream/web');
export const TextDecoder = /* @__PURE__ */ provided('TextDecoder', 'node:util');
