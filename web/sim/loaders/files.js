// The bytes of the two wasm modules. The `imports` table in package.json chooses a file in this folder:
// the checkout reads them from disk, and a bundle holds them, so that no bundler, test runner or web
// host has to find or serve a .wasm file.
export { coreWasm, importWasm } from '#files';
