// An orbiting camera's view of one frame.
import { RADIANS, add, cross, dot, scaled, subtract, unit } from '../sim/index.js';

/** @typedef {import('../sim/index.js').Vector} Vector */
/** @typedef {{ target: Vector, distance: number, azimuth: number, elevation: number }} Orbit */
/** @typedef {ReturnType<typeof createLens>} Lens */
/** @typedef {{ top: number, right: number, bottom: number }} Margins The shares of the picture that are not to be counted on. */

/** The tangent of half the field of view, across the shorter side of the picture within its margins. */
export const SPREAD = 0.34;

/** Width over height, within the margins. @param {number} aspect @param {Margins} margins */
export const aspectWithin = (aspect, { top, right, bottom }) =>
  (aspect * (1 - right)) / (1 - top - bottom);

/**
 * @param {Orbit} orbit
 * @param {number} aspect Width over height.
 * @param {Margins} margins The target is in the middle of what they leave.
 * @param {string} staging
 * @param {{ height(x: number, z: number): number, depth(point: Vector): number, level: number }} sea An eye that looks down stays
 *   over the surface, and any other over the bed.
 */
export function createLens(orbit, aspect, margins, staging, sea) {
  const { target, azimuth, elevation } = orbit;
  // A long lens from further off keeps a tank's edges nearly parallel.
  const zoom = { tank: 2.5, side: 40 }[staging] ?? 1;
  const distance = zoom * orbit.distance;
  const [turn, tilt] = [azimuth * RADIANS, elevation * RADIANS];
  const eye = add(
    target,
    [Math.cos(turn) * Math.cos(tilt), Math.sin(tilt), Math.sin(turn) * Math.cos(tilt)],
    distance,
  );
  if (zoom === 1 && elevation > 0)
    eye[1] = Math.max(
      eye[1],
      sea.height(eye[0], eye[2]) + 0.06 * distance * Math.min(1, elevation / 2),
    );
  if (zoom === 1) {
    const depth = sea.depth(eye);
    eye[1] = Math.max(
      eye[1],
      Math.min(0.08 * distance, depth > 0 ? 0.4 * depth : Infinity) - depth,
    );
  }
  const forward = unit(subtract(target, eye));
  const right = unit(cross(forward, [0, 1, 0]));
  const up = cross(right, forward);
  const tall =
    (SPREAD * Math.max(1, 1 / aspectWithin(aspect, margins))) /
    (zoom * (1 - margins.top - margins.bottom));
  const wide = aspect * tall;
  // The lens is shifted and not turned, so the horizon stays level. In clip space the target is here.
  const [atX, atY] = [-margins.right, margins.bottom - margins.top];
  const middle = add(add(forward, right, -atX * wide), up, -atY * tall);
  const [across, down] = [
    add(scaled(right, 1 / wide), forward, atX),
    add(scaled(up, 1 / tall), forward, atY),
  ];

  // The GPU's floats are measured from here. It is a round binary number, so grid points stay exact.
  const grain = 2 ** Math.ceil(Math.log2(orbit.distance));
  /** @type {Vector} */
  const origin = [
    Math.round(target[0] / grain) * grain,
    sea.level,
    Math.round(target[2] / grain) * grain,
  ];
  const horizon = Math.max(300 * distance, 500);
  const [near, far] = zoom > 1 ? [distance / 3, 3 * distance] : [distance / 60, 3 * horizon];
  const from = subtract(eye, origin);
  /** @type {(axis: Vector, factor: number, shift?: number) => number[]} */
  const row = (axis, factor, shift = 0) => [
    ...scaled(axis, factor),
    shift - factor * dot(axis, from),
  ];
  const depth = row(forward, (far + near) / (far - near), (-2 * far * near) / (far - near));
  const rows = [row(across, 1), row(down, 1), depth, row(forward, 1)];

  return {
    eye,
    origin,
    target,
    forward,
    /** Level, across the picture. */
    right,
    distance: orbit.distance,
    horizon,
    near,
    far,
    tall,
    /** From a point measured from `origin` to clip space. */
    projection: Array.from({ length: 16 }, (_, i) => rows[i % 4][i >> 2]),
    rays: [...scaled(right, wide), ...scaled(up, tall), ...middle],
    /** The inward normals of the four sides of the view, which all pass through the eye. */
    sides: [-1, 1].flatMap((sign) => [
      add(scaled(forward, wide * (1 + sign * atX)), right, sign),
      add(scaled(forward, tall * (1 + sign * atY)), up, sign),
    ]),
    wide,
    up,
    middle,
    across,
    down,
  };
}

/** The direction through a point of the picture. @param {Lens} lens @param {number[]} at From 0 to 1, from the top left. */
export const rayAt = ({ middle, right, up, wide, tall }, [x, y]) =>
  unit(add(add(middle, right, (2 * x - 1) * wide), up, (1 - 2 * y) * tall));

/** Where a world point is in the picture, unless it is behind the eye. @param {Lens} lens @param {ArrayLike<number>} point */
export function projected({ eye, forward, near, across, down }, point) {
  const offset = subtract(point, eye);
  const ahead = 2 * dot(offset, forward);
  if (ahead <= near) return undefined;
  return [0.5 + dot(offset, across) / ahead, 0.5 - dot(offset, down) / ahead];
}
