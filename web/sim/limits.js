// What a mesh file may be. The core has the limits on triangles and vertices.

/** Of a file, and of all that is unpacked from it. */
export const MAX_BYTES = 1e9;

/** In an archive and those inside it, or in a folder. */
export const MAX_ENTRIES = 10000;

/** The names of the models that we read. They are asked only in an archive or a folder. */
export const MODEL_FILE = /\.(obj|stl|glb|gltf|3mf|ply)$/i;
