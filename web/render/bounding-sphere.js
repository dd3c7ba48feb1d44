import { norm, subtract } from '../sim/index.js';

/** A sphere round some spheres. @param {{ position: number[], radius: number }[]} balls */
export function boundingSphere(balls) {
  const reach = (/** @type {number} */ sign) =>
    [0, 1, 2].map((i) =>
      balls.reduce((most, b) => Math.max(most, sign * b.position[i] + b.radius), -Infinity),
    );
  const [below, above] = [reach(-1), reach(1)];
  const position = /** @type {import('../sim/index.js').Vector} */ (
    above.map((high, i) => (high - below[i]) / 2)
  );
  const radius = balls.reduce(
    (most, b) => Math.max(most, norm(subtract(b.position, position)) + b.radius),
    0,
  );
  return { position, radius };
}
