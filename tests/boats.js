// Boats of separate boards, as people model them. Each has its keel at y = 0 and its bow along X.
import { box, merge } from './meshes.js';

/** A box between two corners. */
export const block = (low, high) =>
  box(
    low.map((x, i) => high[i] - x),
    low.map((x, i) => (high[i] + x) / 2),
  );

/** Four walls that only touch, round the rectangle from [x0, z0] to [x1, z1] and within it. */
export const fence = ([x0, z0], [x1, z1], [bottom, top], wall) => [
  block([x0, bottom, z0], [x1, top, z0 + wall]),
  block([x0, bottom, z1 - wall], [x1, top, z1]),
  block([x0, bottom, z0 + wall], [x0 + wall, top, z1 - wall]),
  block([x1 - wall, bottom, z0 + wall], [x1, top, z1 - wall]),
];

/** A floor, and then four walls. */
export const boards = (length, depth, beam, wall) => [
  block([-length / 2, 0, -beam / 2], [length / 2, wall, beam / 2]),
  ...fence([-length / 2, -beam / 2], [length / 2, beam / 2], [wall, depth], wall),
];

/** A 4 x 1 x 2 m boat with 5 cm walls, and a square hole in one side whose middle is at a height. */
export function holedBoat(side, height) {
  const [floor, , ...others] = boards(4, 1, 2, 0.05);
  const [low, high] = [height - side / 2, height + side / 2];
  const board = (x0, y0, x1, y1) => block([x0, y0, -1], [x1, y1, -0.95]);
  const holed = [
    board(-2, 0.05, 2, low),
    board(-2, high, 2, 1),
    board(-2, low, -side / 2, high),
    board(side / 2, low, 2, high),
  ];
  return merge(floor, ...others, ...holed);
}

/** Open cubes of 0.9 m, a metre apart. */
export function eggCrate(along, across) {
  const parts = [block([0, 0, 0], [along + 0.1, 0.1, across + 0.1])];
  for (let x = 0; x <= along; x++) {
    parts.push(block([x, 0.1, 0], [x + 0.1, 1, across + 0.1]));
    for (let z = 0; z <= across && x < along; z++)
      parts.push(block([x + 0.1, 0.1, z], [x + 1, 1, z + 0.1]));
  }
  return merge(...parts);
}

/**
 * A boat of random size and build, and the area of its waterplane.
 * @param {() => number} random
 */
export function randomBoat(random) {
  const within = (low, high) => low + (high - low) * random();
  const length = 10 ** within(-1, 2);
  const [beam, depth] = [length * within(0.3, 0.6), length * within(0.12, 0.3)];
  const wall = length * 10 ** within(-3, -1.8);
  const [x, z] = [length / 2, beam / 2];
  const lap = random() < 0.3 ? wall / 2 : 0;
  const parts = [];
  const strakes = Math.ceil(within(0, 4));
  for (let i = 0; i < strakes; i++) {
    const at = (n) => wall + ((depth - wall) * n) / strakes;
    parts.push(...fence([-x, -z], [x, z], [at(i) - lap, at(i + 1)], wall));
  }
  let area = length * beam;
  if (random() < 0.5) {
    const [a, b] = [length * within(0.03, 0.08), beam * within(0.01, 0.08)];
    area -= 4 * a * b;
    parts.push(
      block([-x, 0, -z], [x, wall, -b]),
      block([-x, 0, b], [x, wall, z]),
      block([-x, 0, -b], [-a, wall, b]),
      block([a, 0, -b], [x, wall, b]),
      ...fence(
        [-a - wall, -b - wall],
        [a + wall, b + wall],
        [wall - lap, depth * within(0.8, 1)],
        wall,
      ),
    );
  } else parts.push(block([-x, 0, -z], [x, wall, z]));
  for (const share of [-0.4, -0.3, -0.15, 0.15, 0.4].filter(() => random() < 0.4)) {
    const top = random() < 0.5 ? depth : depth * within(0.2, 0.9);
    parts.push(
      block(
        [share * length, wall - lap, -z + wall - lap],
        [share * length + wall, top, z - wall + lap],
      ),
    );
  }
  if (random() < 0.6) {
    const foot = random() < 0.5 ? wall : depth * within(0.15, 0.3);
    parts.push(
      block(
        [0.2 * length, foot, -0.2 * beam],
        [0.35 * length, depth * within(0.4, 1.4), 0.2 * beam],
      ),
    );
  }
  return { mesh: merge(...parts), area, depth };
}
