// Writes glTF files for tests: by hand, and compressed by glTF Transform.
import { Document, NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';

const TYPES = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' };
const COMPONENTS = { Uint8Array: 5121, Uint16Array: 5123, Uint32Array: 5125, Float32Array: 5126 };

export const dataUri = (bytes) =>
  `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;

/**
 * A .gltf file with one mesh on one node. `edit` gets its JSON, and a function that adds an accessor
 * of some width and returns its index.
 */
export function toGltf({ positions, indices }, edit = () => {}) {
  const json = { asset: { version: '2.0' }, accessors: [], bufferViews: [], buffers: [] };
  function add(values, width, Type = Float32Array) {
    const { buffer, byteLength } = Type.from(values);
    const index = json.buffers.push({ uri: dataUri(buffer), byteLength }) - 1;
    const bufferView = json.bufferViews.push({ buffer: index, byteLength }) - 1;
    const [type, componentType] = [TYPES[width], COMPONENTS[Type.name]];
    const count = values.length / width;
    return json.accessors.push({ bufferView, type, componentType, count }) - 1;
  }
  const attributes = { POSITION: add(positions, 3) };
  json.meshes = [{ primitives: [{ attributes, indices: add(indices, 1, Uint32Array) }] }];
  Object.assign(json, { scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }] });
  edit(json, add, json.meshes[0].primitives[0]);
  return Buffer.from(JSON.stringify(json));
}

/** A GLB file, packed by 'draco' or 'meshopt'. */
export async function toPackedGlb({ positions, indices }, packing) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', Float32Array.from(positions)))
    .setIndices(accessor('SCALAR', Uint32Array.from(indices)));
  const mesh = document.createMesh().addPrimitive(primitive);
  document.createScene().addChild(document.createNode().setMesh(mesh));
  const extension = packing === 'draco' ? KHRDracoMeshCompression : EXTMeshoptCompression;
  document.createExtension(extension).setRequired(true);
  await MeshoptEncoder.ready;
  const io = new NodeIO().registerExtensions([extension]).registerDependencies({
    'draco3d.encoder': packing === 'draco' && (await draco.createEncoderModule()),
    'meshopt.encoder': MeshoptEncoder,
  });
  return Buffer.from(await io.writeBinary(document));
}
