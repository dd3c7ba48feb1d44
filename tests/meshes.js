// Meshes made for tests, as flat arrays wound outwards.

export function box(sides = [2, 1, 3], middle = [0, 0, 0]) {
  const corner = (v) => sides.map((side, axis) => middle[axis] + side * (((v >> axis) & 1) - 0.5));
  return {
    positions: [0, 1, 2, 3, 4, 5, 6, 7].flatMap(corner),
    // The faces at -z, +z, -y, +y, -x and +x.
    indices: [...'023031457476015054267273046062137175'].map(Number),
  };
}

/** A surface from a function of two numbers from 0 to 1. Seams are left for the import to weld. */
export function grid(across, along, at) {
  const positions = [];
  const indices = [];
  for (let j = 0; j <= along; j++) {
    for (let i = 0; i <= across; i++) {
      const v = positions.push(...at(i / across, j / along)) / 3 - 1;
      const w = v + across + 1;
      if (i < across && j < along) indices.push(v, v + 1, w + 1, v, w + 1, w);
    }
  }
  return { positions, indices };
}

export function torus(major, minor, across, along) {
  return grid(across, along, (u, v) => {
    const [tube, round] = [2 * Math.PI * (u % 1), 2 * Math.PI * (v % 1)];
    const radius = major + minor * Math.cos(tube);
    return [radius * Math.cos(round), minor * Math.sin(tube), radius * Math.sin(round)];
  });
}

/** Quads between loops of equal length, which each run anticlockwise seen from above. */
function loft(loops, closed) {
  const n = loops[0].length;
  const at = (ring, i) => (ring % loops.length) * n + (i % n);
  const indices = [];
  for (let r = 0; r < loops.length - (closed ? 0 : 1); r++) {
    for (let i = 0; i < n; i++) {
      indices.push(at(r, i), at(r, i + 1), at(r + 1, i + 1));
      indices.push(at(r, i), at(r + 1, i + 1), at(r + 1, i));
    }
  }
  for (let i = 1; i < n - 1 && !closed; i++) {
    indices.push(0, i + 1, i, ...[0, i, i + 1].map((k) => at(loops.length - 1, k)));
  }
  return { positions: loops.flat(2), indices };
}

const rectangle = (length, y, beam) =>
  [0, 1, 3, 2].map((v) => [length * (0.5 - (v >> 1)), y, beam * (0.5 - (v & 1))]);

const boxWalls = (length, depth, beam, wall) => [
  rectangle(length, 0, beam),
  rectangle(length, depth, beam),
  rectangle(length - 2 * wall, depth, beam - 2 * wall),
  rectangle(length - 2 * wall, wall, beam - 2 * wall),
];

/** A box with no top, by its outer sizes. The middle of its bottom is at the origin. */
export const openBox = (length, depth, beam, wall) => loft(boxWalls(length, depth, beam, wall));

/** The same, with a square hole of side `hole` through the middle of its bottom. */
export const holedBox = (length, depth, beam, wall, hole) =>
  loft(
    [...boxWalls(length, depth, beam, wall), rectangle(hole, wall, hole), rectangle(hole, 0, hole)],
    true,
  );

/** Half a spherical shell of this outer radius, with its lowest point at the origin. */
export function bowl(radius, wall, around = 32, rings = 8) {
  const shell = (r) =>
    Array.from({ length: rings }, (_, ring) => {
      const up = ((Math.PI / 2) * (ring + 0.25)) / (rings - 0.75);
      return Array.from({ length: around }, (_, i) => {
        const [out, round] = [r * Math.sin(up), (2 * Math.PI * i) / around];
        return [out * Math.cos(round), radius - r * Math.cos(up), -out * Math.sin(round)];
      });
    });
  return loft([...shell(radius), ...shell(radius - wall).reverse()]);
}

export const triples = (flat) =>
  Array.from({ length: flat.length / 3 }, (_, i) => [
    flat[3 * i],
    flat[3 * i + 1],
    flat[3 * i + 2],
  ]);

export function toObj({ positions, indices }) {
  const lines = [
    ...triples(positions).map((p) => `v ${p.join(' ')}`),
    ...triples(indices).map((t) => `f ${t.map((i) => i + 1).join(' ')}`),
  ];
  return `${lines.join('\n')}\n`;
}

export const merge = (...meshes) =>
  meshes.reduce((all, { positions, indices }) => ({
    positions: [...all.positions, ...positions],
    indices: [...all.indices, ...indices.map((i) => i + all.positions.length / 3)],
  }));

export const mapPoints = (mesh, move) => ({
  ...mesh,
  positions: triples(mesh.positions).flatMap(move),
});
export const mapTriangles = (mesh, change) => ({
  ...mesh,
  indices: triples(mesh.indices).flatMap(change),
});
export const inverted = (mesh) => mapTriangles(mesh, ([a, b, c]) => [a, c, b]);

export const unwelded = ({ positions, indices }) => ({
  positions: indices.flatMap((i) => positions.slice(3 * i, 3 * i + 3)),
  indices: [...indices.keys()],
});

/** A box without some of its faces, numbered as in `box`. */
export const without = (mesh, ...faces) =>
  mapTriangles(mesh, (t, i) => (faces.includes(i >> 1) ? [] : t));

export function toBinaryStl(mesh, header = 'solid, says this binary file') {
  const { positions } = unwelded(mesh);
  const bytes = Buffer.alloc(84 + (50 * positions.length) / 9);
  bytes.write(header);
  bytes.writeUInt32LE(positions.length / 9, 80);
  positions.forEach((value, i) =>
    bytes.writeFloatLE(value, 96 + 50 * Math.floor(i / 9) + 4 * (i % 9)),
  );
  return bytes;
}

export function toAsciiStl(mesh) {
  const facets = triples(triples(unwelded(mesh).positions)).map(
    (points) =>
      `facet normal 0 0 0\n outer loop\n${points.map((p) => `  vertex ${p.join(' ')}\n`).join('')} endloop\nendfacet\n`,
  );
  return `solid vertex box\n${facets.join('')}endsolid vertex box\n`;
}

/** A GLB file with one mesh. `edit` may change its JSON. */
export function toGlb({ positions, indices }, edit = () => {}) {
  const parts = [Float32Array.from(positions), Uint32Array.from(indices)].map(({ buffer }) =>
    Buffer.from(buffer),
  );
  const json = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, type: 'VEC3', count: positions.length / 3 },
      { bufferView: 1, componentType: 5125, type: 'SCALAR', count: indices.length },
    ],
    bufferViews: parts.map((part, i) => ({
      buffer: 0,
      byteOffset: i * parts[0].length,
      byteLength: part.length,
    })),
    buffers: [{ byteLength: parts[0].length + parts[1].length }],
  };
  edit(json);
  const text = Buffer.from(
    `${JSON.stringify(json)}   `.replace(/.*/s, (all) => all.slice(0, all.length & ~3)),
  );
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const binary = Buffer.concat(parts);
  return Buffer.concat([
    words(0x46546c67, 2, 28 + text.length + binary.length, text.length, 0x4e4f534a),
    text,
    words(binary.length, 0x004e4942),
    binary,
  ]);
}
