// The cutaway tank: a block of the sea round the camera's target.
import { SPREAD } from './lens.js';

/** In half heights of the picture: the least water under the lowest of the surface. */
const LEAST_WATER = 0.25;
/** The surface is looked at in so many places along the tank, and across it. */
const [ALONG, ACROSS] = [9, 3];

/** @type {(count: number, from: number, to: number) => number[]} */
const spaced = (count, from, to) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));

/**
 * Its corners in the world. It is as large as the picture allows, and its floor gives way to a trough.
 * @param {import('./lens.js').Orbit} orbit
 * @param {{ reach: number, depth: number, wall?: number, heightAt(x: number, z: number): number }} sea
 * @param {number} aspect
 * @param {boolean} side
 * @param {{ position: number[], radius: number }[]} bodies
 */
export function tankOf({ target: [x, y, z], distance }, sea, aspect, side, bodies) {
  const { reach, depth, wall = Infinity, heightAt } = sea;
  const tall = SPREAD * distance * Math.max(1, 1 / aspect);
  const long = (side ? 0.94 : 0.66) * Math.min(side ? 9 : 1.9, aspect) * tall;
  const wide = 0.62 * SPREAD * distance;
  // Seen square on, a body that the front wall cut would vanish, since the cut has no face.
  const front = bodies.reduce(
    (most, { position, radius }) =>
      side && Math.abs(position[2] - z) < radius + wide
        ? Math.max(most, position[2] + radius)
        : most,
    z + wide,
  );
  const trough = Math.min(
    ...spaced(ALONG, x - long, x + long).flatMap((at) =>
      spaced(ACROSS, z - wide, front).map((out) => heightAt(at, out)),
    ),
  );
  const floor = Math.min(y - (side ? 0.78 : 0.34) * tall, trough - LEAST_WATER * tall);
  // A bed that is nearly within reach is worth a deeper tank.
  const bed = -depth - 0.06 * tall;
  return {
    low: [
      Math.min(x - long, wall - 0.1 * long),
      bed > (side ? 1 : 1.35) * floor ? bed : floor,
      z - wide,
    ],
    high: [Math.min(x + long, wall), reach + 0.02 * tall, front],
  };
}
