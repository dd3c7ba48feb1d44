// The triangles of a glTF scene, with every node's transform applied.
import { PlimsollError } from '../errors.js';
import { cross, dot, rotate, scaled, transform } from '../vectors.js';
import { MAX_TRIANGLES, MAX_VERTICES } from '../wasm/structs.js';
import { isCount, openGltf } from './gltf-file.js';
import { brokenGltf as broken, counted, tooMany } from './problems.js';

/** @typedef {ReturnType<typeof openGltf>} Gltf */
/** @typedef {{ primitive: any, matrix: number[], vertices: number, triangles: number }} Placed */

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

/** @param {number} linear */
const toSrgb = (linear) => Math.max(0, linear) ** (1 / 2.2);

/** @param {number[]} parent @param {any} node */
function worldMatrix(
  parent,
  { matrix, translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] },
) {
  const column = (/** @type {number} */ i) => [
    ...scaled(rotate(rotation, IDENTITY.slice(4 * i)), scale[i]),
    0,
  ];
  const own = matrix ?? [...column(0), ...column(1), ...column(2), ...translation, 1];
  return IDENTITY.map((_, i) =>
    [0, 1, 2, 3].reduce((sum, k) => sum + parent[4 * k + (i % 4)] * own[i - (i % 4) + k], 0),
  );
}

/** Lists and counts everything before any of it is read. @param {Gltf} file */
function placePrimitives({ json, item }) {
  const children = new Set(json.nodes?.flatMap((/** @type {any} */ node) => node.children ?? []));
  const roots =
    json.scenes?.[json.scene ?? 0]?.nodes ??
    [...(json.nodes ?? []).keys()].filter((i) => !children.has(i));
  /** @type {[index: number, parent: number[]][]} */
  const queue = roots.map((/** @type {number} */ index) => [index, IDENTITY]);
  const seen = new Set();
  /** @type {Placed[]} */
  const placed = [];
  const total = { vertices: 0, triangles: 0, primitives: 0 };
  for (const [index, parent] of queue) {
    if (seen.has(index)) throw broken('its nodes do not form a tree');
    seen.add(index);
    const node = item('nodes', index);
    const matrix = worldMatrix(parent, node);
    for (const child of node.children ?? []) queue.push([child, matrix]);
    for (const primitive of node.mesh === undefined ? [] : item('meshes', node.mesh).primitives) {
      const { attributes, indices = attributes.POSITION, mode = TRIANGLES } = primitive;
      if (++total.primitives > MAX_TRIANGLES / 10) throw tooMany(MAX_TRIANGLES, 'triangles');
      if (attributes.POSITION === undefined) continue;
      const [vertices, corners] = [attributes.POSITION, indices].map(
        (i) => item('accessors', i).count,
      );
      if (!isCount(vertices) || !isCount(corners)) throw broken('an accessor has no count');
      const triangles =
        mode === TRIANGLES
          ? Math.floor(corners / 3)
          : mode > TRIANGLES
            ? Math.max(0, corners - 2)
            : 0;
      total.vertices += vertices;
      total.triangles += triangles;
      if (total.triangles > MAX_TRIANGLES) throw tooMany(MAX_TRIANGLES, 'triangles');
      if (total.vertices > MAX_VERTICES) throw tooMany(MAX_VERTICES, 'vertices');
      if (triangles > 0) placed.push({ primitive, matrix, vertices, triangles });
    }
  }
  return { placed, total };
}

/** @param {Gltf} file @param {Placed} placed @param {Uint32Array} out @param {number} base The number of its first vertex. */
function readTriangles(file, { primitive, matrix, vertices, triangles }, out, base) {
  const indices = primitive.indices === undefined ? undefined : file.accessor(primitive.indices);
  const mirrored = dot(matrix, cross(matrix.slice(4), matrix.slice(8))) < 0;
  for (let t = 0; t < triangles; t++) {
    const reversed = mirrored !== (primitive.mode === STRIP && t % 2 === 1);
    for (let i = 0; i < 3; i++) {
      const corner =
        primitive.mode === FAN ? i && t + i : primitive.mode === STRIP ? t + i : 3 * t + i;
      const index = indices ? indices.get(corner, 0) : corner;
      if (!(index >= 0 && index < vertices))
        throw broken(`a face uses index ${index}, but there are ${counted(vertices)} vertices`);
      out[3 * t + (reversed ? 2 - i : i)] = base + index;
    }
  }
}

/**
 * Reads a primitive's colours and texture coordinates, and returns its material.
 * @param {Gltf} file @param {Placed} placed @param {Float32Array} colors @param {Float32Array} texcoords
 * @returns {import('../mesh.js').Paint}
 */
function readLooks(file, { primitive: { attributes, material }, vertices }, colors, texcoords) {
  const { baseColorFactor, baseColorTexture: texture } =
    file.json.materials?.[material]?.pbrMetallicRoughness ?? {};
  const [color, uv] = ['COLOR_0', `TEXCOORD_${texture?.texCoord ?? 0}`].map((name) =>
    attributes[name] === undefined ? undefined : file.accessor(attributes[name]),
  );
  const { offset = [0, 0], scale = [1, 1] } = texture?.extensions?.KHR_texture_transform ?? {};
  for (let v = 0; v < vertices; v++) {
    for (let i = 0; i < 3; i++)
      colors[3 * v + i] = color && v < color.count ? toSrgb(color.get(v, i)) : -1;
    for (let i = 0; i < 2 && uv && v < uv.count; i++)
      texcoords[2 * v + i] = offset[i] + scale[i] * uv.get(v, i);
  }
  const image = uv && file.image(file.json.textures?.[texture?.index]?.source);
  return { color: baseColorFactor?.slice(0, 3).map(toSrgb), image };
}

/** @param {Gltf} file @param {boolean} drawn */
function readScene(file, drawn) {
  const { placed, total } = placePrimitives(file);
  const points = placed.map(({ primitive }) => file.accessor(primitive.attributes.POSITION));
  // With no triangles, the core is told how many loose points there were.
  const count =
    placed.length > 0 ? placed.reduce((sum, part) => sum + part.vertices, 0) : total.vertices;
  const positions = new Float64Array(3 * count);
  const indices = new Uint32Array(3 * total.triangles);
  const colors = new Float32Array(drawn ? 3 * count : 0);
  const texcoords = new Float32Array(drawn ? 2 * count : 0);

  /** @type {import('../mesh.js').Run[]} */
  const runs = [];
  let [base, first] = [0, 0];
  placed.forEach((part, p) => {
    const { get } = points[p];
    for (let v = 0; v < part.vertices; v++) {
      const point = transform(part.matrix, [get(v, 0), get(v, 1), get(v, 2)]);
      if (!point.every(Number.isFinite)) throw broken('a vertex is not a finite number');
      positions.set(point, 3 * (base + v));
    }
    readTriangles(file, part, indices.subarray(3 * first), base);
    if (drawn)
      runs.push({
        first,
        ...readLooks(file, part, colors.subarray(3 * base), texcoords.subarray(2 * base)),
      });
    base += part.vertices;
    first += part.triangles;
  });
  return { model: { surface: { positions, indices }, colors, texcoords }, runs };
}

/**
 * The file's triangles as a plimsoll_model, and their materials.
 * @param {Uint8Array} bytes
 * @param {{ companion: Parameters<typeof openGltf>[1], drawn: boolean }} options
 */
export function readGltf(bytes, { companion, drawn }) {
  try {
    return readScene(openGltf(bytes, companion), drawn);
  } catch (error) {
    // The JSON is not checked field by field: a field of the wrong type ends up here.
    throw error instanceof PlimsollError ? error : broken('its structure is not valid glTF');
  }
}
