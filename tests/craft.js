// Whole craft as a modeller would draw them, with fins, rigs and deckhouses, in metres and with the bow at +X.
import { box, grid, mapPoints, merge, openBox } from './meshes.js';

const moved = (mesh, by) => mapPoints(mesh, (point) => point.map((value, i) => value + by[i]));
const block = (sides, [x, y, z = 0]) => box(sides, [x, y + sides[1] / 2, z]);

/** A solid of revolution about an axis, from pairs of a place along it and a radius. */
function turned(profile, axis = 1) {
  const rings = [[profile[0][0], 0], ...profile, [profile.at(-1)[0], 0]];
  return grid(rings.length - 1, 16, (u, v) => {
    const [along, radius] = rings[Math.round(u * (rings.length - 1))];
    const [a, b] = [Math.cos, Math.sin].map((wave) => radius * wave(2 * Math.PI * v));
    return axis === 1 ? [a, along, b] : [along, b, a];
  });
}

/**
 * A decked hull with its keel at y = 0. `bilge` is the exponent of its sections, which is 1 for a V and 2
 * for an ellipse, and `full` that of its waterlines.
 */
function hull(
  [length, depth, beam],
  { bilge = 2.5, full = 2.5, transom = 0.7, rocker = 0.3 } = {},
) {
  return grid(18, 16, (u, v) => {
    const station = Math.round(18 * u);
    const x = (Math.min(Math.max(station, 1), 17) - 9) / 8;
    const keel = rocker * depth * Math.abs(x) ** 3;
    if (station === 0 || station === 18) return [(x * length) / 2, (keel + depth) / 2, 0];
    const half = (beam / 2) * (1 - (x > 0 ? 0.97 : 1 - transom) * Math.abs(x) ** full);
    const angle = (Math.PI * (Math.round(16 * v) % 16)) / 14;
    if (angle > 1.01 * Math.PI) return [(x * length) / 2, depth, 0];
    const [across, down] = [Math.cos(angle), Math.sin(angle)].map(
      (part) => Math.sign(part) * Math.abs(part) ** (2 / bilge),
    );
    return [(x * length) / 2, depth - (depth - keel) * Math.abs(down), half * across];
  });
}

const SHIP = { bilge: 8, full: 6, transom: 0.8, rocker: 0.05 };
const abreast = (mesh, apart) => [-1, 1].map((side) => moved(mesh, [0, 0, (side * apart) / 2]));

/** Each has the displacement in kg of real craft of its size and type, which is our estimate. */
export const CRAFT = {
  sloop: {
    mass: 5000,
    mesh: merge(
      hull([10, 1.6, 3.3], { bilge: 2.2 }),
      block([1.2, 1.5, 0.15], [0, -1.4]),
      moved(
        turned(
          [
            [-1, 0.05],
            [-0.5, 0.22],
            [0.6, 0.22],
            [1, 0.05],
          ],
          0,
        ),
        [0, -1.5, 0],
      ),
      block([3.5, 0.6, 2], [0, 1.5]),
      block([0.18, 13, 0.14], [1, 1.5]),
      block([3.5, 11, 0.06], [-0.8, 3]),
    ),
  },
  'three-master': {
    mass: 600e3,
    mesh: merge(
      hull([42, 7.5, 10], { bilge: 3, full: 4 }),
      block([9, 4, 7], [-15, 7]),
      ...[-10, 1, 12].flatMap((x) => [
        block([0.7, 34, 0.7], [x, 7]),
        ...[12, 22, 31].map((y) => block([0.4, 8, 20 - 0.3 * y], [x + 0.4, y])),
      ]),
    ),
  },
  liner: {
    mass: 50e6,
    mesh: merge(
      hull([290, 20, 32], SHIP),
      block([220, 34, 30], [-10, 19]),
      block([20, 14, 12], [-60, 52]),
    ),
  },
  tanker: {
    mass: 120e6,
    mesh: merge(hull([250, 21, 44], SHIP), block([22, 24, 30], [-100, 20])),
  },
  tug: {
    mass: 550e3,
    mesh: merge(
      hull([28, 5.5, 11], { bilge: 4, full: 4 }),
      block([10, 3, 7], [3, 5.4]),
      block([4, 4, 4], [4, 8]),
    ),
  },
  'planing boat': {
    mass: 1600,
    mesh: merge(
      hull([6.5, 1.1, 2.4], { bilge: 1.5, transom: 0.95, rocker: 0.1 }),
      block([1, 1, 0.8], [-0.3, 1]),
    ),
  },
  kayak: { mass: 100, mesh: hull([4.8, 0.32, 0.6], { full: 2, transom: 0.03, rocker: 0.2 }) },
  catamaran: {
    mass: 9000,
    mesh: merge(
      ...abreast(hull([12, 2.2, 1.7]), 5),
      block([7, 0.8, 5.4], [-1.5, 1.4]),
      block([5, 1.3, 4.6], [-1.5, 2.1]),
      block([0.25, 16, 0.2], [1, 2.1]),
    ),
  },
  trimaran: {
    mass: 2000,
    mesh: merge(
      hull([9, 1.5, 1.5]),
      ...abreast(moved(hull([7.5, 0.8, 0.6]), [0, 0.5, 0]), 6),
      ...[-2, 1.5].map((x) => block([0.3, 0.15, 6], [x, 1.2])),
      block([0.2, 12, 0.12], [0.8, 1.4]),
    ),
  },
  submarine: {
    mass: 1.8e6,
    mesh: merge(
      turned(
        [
          [-32, 0.3],
          [-24, 2.2],
          [-14, 3.3],
          [24, 3.3],
          [29, 2.5],
          [32, 0.8],
        ],
        0,
      ),
      block([9, 6, 1.8], [10, 3]),
      block([3, 8, 0.3], [-28, -4]),
      block([3, 0.3, 8], [-28, -0.15]),
    ),
  },
  'cartoon submarine': {
    mass: 26e3,
    mesh: merge(
      turned(
        [
          [-4, 0.1],
          [-3, 0.9],
          [-1.5, 1.3],
          [1.5, 1.3],
          [3, 0.9],
          [4, 0.1],
        ],
        0,
      ),
      block([2, 1.4, 1], [0.5, 1]),
      block([2, 0.3, 5.5], [0, -0.15]),
    ),
  },
  frigate: {
    mass: 6.5e6,
    mesh: merge(
      hull([140, 10, 19], { bilge: 3, full: 5, transom: 0.9 }),
      mapPoints(block([118, 16, 18], [-9, 9.9]), ([x, y, z]) =>
        y > 10 ? [0.6 * x, y, 0.5 * z] : [x, y, z],
      ),
    ),
  },
  narrowboat: {
    mass: 16e3,
    mesh: merge(
      hull([17, 1.1, 2.1], { bilge: 8, full: 8 }),
      block([12.5, 1.15, 1.8], [-0.5, 1.05]),
    ),
  },
  houseboat: {
    mass: 25e3,
    mesh: merge(block([14, 1, 4.5], [0, 0]), block([11, 2.6, 4.2], [-0.5, 0.95])),
  },
  'outrigger canoe': {
    mass: 250,
    mesh: merge(
      openBox(6, 0.5, 0.5, 0.03),
      box([3.5, 0.16, 0.16], [0, 0.12, 1.8]),
      ...[-1, 1].flatMap((x) => [
        block([0.08, 0.06, 2.1], [x, 0.49, 0.8]),
        block([0.06, 0.35, 0.06], [x, 0.17, 1.8]),
      ]),
    ),
  },
  'pillar buoy': {
    mass: 4000,
    mesh: merge(
      turned([
        [-2.5, 0.25],
        [-0.3, 0.25],
        [0, 1.25],
        [1.3, 1.25],
        [1.35, 0.3],
        [5, 0.2],
      ]),
      block([0.8, 0.8, 0.8], [0, 4.8]),
    ),
  },
};
