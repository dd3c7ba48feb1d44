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
