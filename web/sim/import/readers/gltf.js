// The glTF reader, which loads on demand.
export { readGltf } from '../gltf/index.js';
