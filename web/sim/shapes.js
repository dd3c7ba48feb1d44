// The built-in shapes. Only square roots are used, so every engine builds the same hull.
import { tidyOutline, triangulate } from './scene/outline.js';
import { UNITS } from './units.js';
import { add, scaled, subtract, unit } from './vectors.js';
import { MASS_DOUBLES, readSolid } from './wasm/instance.js';

/** @typedef {import('./api.js').Vector} Vector */
/** @typedef {{ point: Vector, normal: Vector }} Corner */
/**
 * @typedef {object} Form
 * @property {(triangles: number) => Corner[]} corners Three for each of at most that many triangles.
 * @property {Vector} sides
 * @property {number} volume
 * @property {number} area
 * @property {Vector} spread The mean squares of x, y and z over the solid.
 * @property {Vector} swell The axes to stretch, so that flat facets hold the round shape's volume.
 */

/** @type {(corners: Corner[]) => Corner[]} */
const quad = ([a, b, c, d]) => [a, b, c, a, c, d];

/** @param {Vector} sides @returns {Form} */
function box(sides) {
  const [x, y, z] = sides;
  const face = (/** @type {number} */ axis, /** @type {number} */ sign) =>
    quad(
      [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([u, v]) => {
        const point = /** @type {Vector} */ ([0, 0, 0]);
        const normal = /** @type {Vector} */ ([0, 0, 0]);
        normal[axis] = sign;
        [sign, sign * u, v].forEach((value, i) => {
          point[(axis + i) % 3] = (value * sides[(axis + i) % 3]) / 2;
        });
        return { point, normal };
      }),
    );
  return {
    corners: () => [0, 1, 2].flatMap((axis) => [...face(axis, -1), ...face(axis, 1)]),
    sides,
    volume: x * y * z,
    area: 2 * (x * y + y * z + z * x),
    spread: [(x * x) / 12, (y * y) / 12, (z * z) / 12],
    swell: [0, 0, 0],
  };
}

/** The faces of an icosahedron that is its own mirror image in each axis. */
function icosahedron() {
  const phi = (1 + Math.sqrt(5)) / 2;
  /** @type {Vector[][]} */
  const faces = [];
  /** @type {(face: number[][], turn: number) => Vector[]} */
  const turned = (face, turn) => face.map((p) => [p[turn], p[(turn + 1) % 3], p[(turn + 2) % 3]]);
  for (const a of [-1, 1]) {
    for (const b of [-1, 1]) {
      const onAxis = [
        [0, -a * b, a * phi],
        [b * phi, 0, a],
        [0, a * b, a * phi],
      ];
      faces.push(...[0, 1, 2].map((turn) => turned(onAxis, turn)));
      for (const c of [-1, 1]) {
        const face = turned(
          [
            [0, b, c * phi],
            [a * phi, 0, c],
            [a, b * phi, 0],
          ],
          0,
        );
        faces.push(a * b * c > 0 ? face : face.reverse());
      }
    }
  }
  return faces;
}

/** @param {number} radius @returns {Form} */
function sphere(radius) {
  /** @param {number} triangles */
  function corners(triangles) {
    const n = Math.floor(Math.sqrt(triangles / 20));
    /** @type {(p: Vector) => Corner} */
    const onSphere = (p) => ({ point: scaled(unit(p), radius), normal: unit(p) });
    if (n === 0)
      return box([1, 1, 1])
        .corners(12)
        .map(({ point }) => onSphere(point));
    return icosahedron().flatMap(([a, b, c]) => {
      /** @type {(i: number, j: number) => Corner} */
      const at = (i, j) => onSphere(add(add(scaled(a, n - i - j), b, i), c, j));
      const list = [];
      for (let i = 0; i < n; i++) {
        for (let j = 0; i + j < n; j++) {
          list.push(at(i, j), at(i + 1, j), at(i, j + 1));
          if (i + j + 1 < n) list.push(at(i + 1, j), at(i + 1, j + 1), at(i, j + 1));
        }
      }
      return list;
    });
  }
  const square = radius * radius;
  return {
    corners,
    sides: [2 * radius, 2 * radius, 2 * radius],
    volume: (4 / 3) * Math.PI * square * radius,
    area: 4 * Math.PI * square,
    spread: [square / 5, square / 5, square / 5],
    swell: [1, 1, 1],
  };
}

/** @param {number} radius @param {number} height @returns {Form} */
function cylinder(radius, height) {
  /** @param {number} triangles */
  function corners(triangles) {
    /** @type {Vector[]} */
    let ring = [
      [1, 0, 0],
      [0, 0, -1],
      [-1, 0, 0],
      [0, 0, 1],
    ];
    while (ring.length < 64 && 8 * ring.length <= triangles) {
      ring = ring.flatMap((p, i, all) => [p, unit(add(p, all[(i + 1) % all.length]))]);
    }
    /** @type {(p: Vector, end: number, normal?: Vector) => Corner} */
    const at = (p, end, normal = p) => ({
      point: [radius * p[0], (end * height) / 2, radius * p[2]],
      normal,
    });
    return ring.flatMap((p, i) => {
      const q = ring[(i + 1) % ring.length];
      const hub = /** @type {Vector} */ (triangles < 16 ? ring[0] : [0, 0, 0]);
      const ends = [hub, p, q].map((r) => at(r, 1, [0, 1, 0]));
      ends.push(...[hub, q, p].map((r) => at(r, -1, [0, -1, 0])));
      const side = quad([at(p, -1), at(q, -1), at(q, 1), at(p, 1)]);
      return hub === p || hub === q ? side : [...side, ...ends];
    });
  }
  const square = radius * radius;
  return {
    corners,
    sides: [2 * radius, height, 2 * radius],
    volume: Math.PI * square * height,
    area: 2 * Math.PI * radius * (radius + height),
    spread: [square / 4, (height * height) / 12, square / 4],
    swell: [1, 0, 1],
  };
}

/** @param {Exclude<import('./api.js').Shape, { outline: unknown }>} shape @param {number} factor */
function formOf(shape, factor) {
  if ('box' in shape) return box(scaled(shape.box, factor));
  if ('sphere' in shape) return sphere(shape.sphere * factor);
  return cylinder(shape.cylinder[0] * factor, shape.cylinder[1] * factor);
}

/** @param {Vector[]} points Three for each triangle. */
function weld(points) {
  const numbers = new Map();
  /** @type {number[]} */
  const positions = [];
  const indices = Uint32Array.from(points, (point) => {
    const key = point.join();
    if (!numbers.has(key)) numbers.set(key, positions.push(...point) / 3 - 1);
    return numbers.get(key);
  });
  return { positions: Float64Array.from(positions), indices };
}

/** The root of x² or x³ = value, for a value near 1. @param {number} value @param {number} degree */
function root(value, degree) {
  let x = 1;
  for (let i = 0; i < 12; i++) x = ((degree - 1) * x + value / (degree === 3 ? x * x : x)) / degree;
  return x;
}

/** @param {Corner[]} corners @returns {import('./mesh.js').Skin} */
function skinOf(corners) {
  const vertices = new ArrayBuffer(28 * corners.length);
  corners.forEach(({ point, normal }, i) => {
    new Float32Array(vertices, 28 * i, 3).set(point);
    new Int8Array(vertices, 28 * i + 20, 3).set(scaled(normal, 127));
  });
  return {
    vertices: new Uint8Array(vertices),
    indices: Uint32Array.from(corners.keys()),
    runs: [],
  };
}

/** An outline in z and y, extruded along X. @param {number[][]} given @param {number} length @param {number} factor @returns {Corner[]} */
function prism(given, length, factor) {
  const outline = tidyOutline(given);
  /** @type {(p: number[], end: number, normal: Vector) => Corner} */
  const at = ([z, y], end, normal) => ({
    point: [(end * length) / 2, y * factor, z * factor],
    normal,
  });
  const ends = triangulate(outline).flatMap((corners) => [
    ...corners.map((p) => at(p, -1, [-1, 0, 0])),
    ...corners.reverse().map((p) => at(p, 1, [1, 0, 0])),
  ]);
  const sides = outline.flatMap((p, i) => {
    const q = outline[(i + 1) % outline.length];
    const normal = unit([0, p[0] - q[0], q[1] - p[1]]);
    return quad([at(p, -1, normal), at(p, 1, normal), at(q, 1, normal), at(q, -1, normal)]);
  });
  return [...ends, ...sides];
}

/** @param {import('./wasm/core.js').Core} core @param {import('./api.js').Mesh['hull']} hull */
function solidOf(core, hull) {
  const { args, after } = core.passSurface(hull, MASS_DOUBLES);
  core.calls.mass_properties(...args, after);
  return readSolid(core.doubles(after, MASS_DOUBLES));
}

/** @param {object} mesh @returns {mesh is import('./api.js').Shape} */
export const isShape = (mesh) =>
  'box' in mesh || 'sphere' in mesh || 'cylinder' in mesh || 'outline' in mesh;

/**
 * @param {import('./wasm/core.js').Core} core
 * @param {import('./api.js').Shape} shape
 * @returns {import('./mesh.js').Geometry}
 */
export function buildShape(core, shape) {
  const { length, units = 'm', triangles = 1000 } = shape;
  /** @type {(p: Vector) => Vector} */
  const upright = (p) => (shape.up === 'z' ? [p[0], p[2], 0 - p[1]] : p);
  /** @type {(corners: Corner[]) => Corner[]} */
  const stood = (corners) =>
    corners.map(({ point, normal }) => ({ point: upright(point), normal: upright(normal) }));
  if ('outline' in shape) {
    const corners = stood(prism(shape.outline, length ?? 1, UNITS[units]));
    const hull = weld(corners.map(({ point }) => point));
    const solid = solidOf(core, hull);
    const skin = skinOf(
      corners.map(({ point, normal }) => ({ point: subtract(point, solid.centroid), normal })),
    );
    return { solid, triangles: corners.length / 3, repairs: [], hull, skin };
  }
  const form = formOf(shape, length ? length / Math.max(...formOf(shape, 1).sides) : UNITS[units]);
  /** @type {(count: number) => Corner[]} */
  const cornersOf = (count) => stood(form.corners(count));

  const hull = weld(cornersOf(Math.min(triangles, 50000)).map(({ point }) => point));
  const swell = upright(form.swell);
  const axes = swell.filter(Boolean).length;
  const stretch = axes && root(form.volume / solidOf(core, hull).volume, axes);
  hull.positions = hull.positions.map((value, i) => (swell[i % 3] ? value * stretch : value));

  const [x, y, z] = upright(form.spread).map((square) => Math.abs(square) * form.volume);
  const half = upright(form.sides).map((side) => Math.abs(side) / 2);
  /** @type {import('./mesh.js').Skin | undefined} */
  let skin;
  return {
    solid: {
      volume: form.volume,
      area: form.area,
      centroid: [0, 0, 0],
      inertia: [
        [y + z, 0, 0],
        [0, z + x, 0],
        [0, 0, x + y],
      ],
      bounds: [scaled(half, -1), scaled(half, 1)],
    },
    triangles: hull.indices.length / 3,
    repairs: [],
    hull,
    get skin() {
      return (skin ??= skinOf(cornersOf(4000)));
    },
  };
}
