// The core is a chunk apart from the code, since together they pass the size at which Vite warns.
export const coreWasm = async () => (await import('./package-core-bytes.js')).coreBytes();
