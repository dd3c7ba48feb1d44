// Everything that the passes need to know about one frame, read from the sim once.
import {
  TICKS_PER_SECOND,
  carriedBy,
  curveOf,
  depthAt,
  dot,
  extentOf,
  norm,
  placement,
  radiusOf,
  seaRows,
  seaSummary,
  subtract,
  weatherOf,
} from '../sim/index.js';
import { daylight } from './daylight.js';
import { aspectWithin, createLens } from './lens.js';
import { tankOf } from './tank.js';
import { stagingOf, vesselOf, waterIn } from './vessel.js';

/** @typedef {ReturnType<typeof describeFrame>} Frame */
/** @typedef {Frame['bodies'][number]} Placed */

export const DEFAULT_OPACITY = 0.35;

/** A body this many of its radii out of view is still drawn, for its shadow and its marks. */
const MARGIN = 3;

/**
 * The bodies in view. `pixels` is a body's radius in the picture.
 * @param {import('../sim/index.js').Pose[]} poses @param {import('./lens.js').Lens} lens @param {number} height
 */
function placeInView(poses, { eye, origin, sides, tall }, height) {
  const placed = [];
  for (const { body, position, rotation, velocity, tier, flooded } of poses) {
    // Meshes are drawn from their centroid.
    const { radius, pivot } = extentOf(body);
    const offset = subtract(position, eye);
    if (sides.some((side) => dot(side, offset) < -MARGIN * radius * norm(side))) continue;
    const matrix = placement(subtract(position, origin), rotation, body.scale, pivot);
    const pixels = (radius * height) / (2 * tall * norm(offset));
    placed.push({ body, position, velocity, tier, flooded, matrix, radius, pixels });
  }
  return placed;
}

/**
 * @param {import('../sim/index.js').Sim} sim
 * @param {object} shot
 * @param {import('./lens.js').Orbit} shot.orbit
 * @param {import('./lens.js').Margins} shot.margins
 * @param {import('../sim/index.js').View} shot.view
 * @param {number} shot.lag How many ticks behind the sim to draw, from 0 to 1.
 * @param {import('../sim/index.js').Pose[]} shot.poses At that lag.
 * @param {number} shot.quality From 0 to 2. docs/rendering.md says what each leaves out.
 * @param {boolean} shot.disguised Draws bodies without their materials, whose look would tell their density.
 * @param {import('../locale/index.js').Words} shot.words
 * @param {number} shot.width In pixels.
 * @param {number} shot.height
 */
export function describeFrame(sim, shot) {
  const { orbit, margins, view, lag, poses, quality, disguised, words, width, height } = shot;
  const [staging, vessel] = [stagingOf(sim, view), vesselOf(sim)];
  const sea = seaSummary(sim);
  // The shaders have still water at y = 0.
  sea.depth += vessel?.level ?? 0;
  const everyBody = poses.map(({ body, position }) => ({ body, position, radius: radiusOf(body) }));
  const tank =
    staging === 'ocean'
      ? undefined
      : vessel
        ? waterIn(vessel)
        : tankOf(orbit, sea, aspectWithin(width / height, margins), staging === 'side', everyBody);
  const lens = createLens(orbit, width / height, margins, staging, {
    height: (x, z) => sim.sea.height(x, z),
    depth: (point) => depthAt(sim, point),
    level: vessel?.level ?? 0,
  });
  const level = sim.sea.height(lens.eye[0], lens.eye[2]);
  /** @type {(corner: number[] | undefined, far: number) => number[]} */
  const inFrame = (corner, far) => (corner ? subtract(corner, lens.origin) : [far, far, far]);
  return {
    sim,
    lens,
    quality,
    tank,
    vessel,
    /** Over 0 if some of the near plane may be under water, and over 1 if all of it is. */
    diving: tank ? 0 : Math.max(0, 0.5 + (level - lens.eye[1]) / (3 * lens.near)),
    width,
    height,
    time: sim.time - lag / TICKS_PER_SECOND,
    /** The lens's origin, in the water that the current carries. */
    afloat: subtract(lens.origin, carriedBy(sim, sim.time - lag / TICKS_PER_SECOND)),
    overlays: new Set(view.overlays),
    units: view.units,
    words,
    disguised,
    probe: [view.overlays, view.controls].flat().includes('probe') && (view.probe ?? [0, 0]),
    opacity: view.opacity ?? DEFAULT_OPACITY,
    sea,
    weather: weatherOf(sim),
    /** Every body, in view or not. */
    everyBody,
    bodies: placeInView(poses, lens, height),
    lines: sim.lines.map((line) => ({ line, points: curveOf(line, lag) })),
    /** What every shader may use. */
    uniforms: {
      projection: lens.projection,
      rays: lens.rays,
      eye: subtract(lens.eye, lens.origin),
      tankLow: inFrame(tank?.low, -1e18),
      tankHigh: inFrame(tank?.high, 1e18),
      ...daylight(view.sun, sea),
      ...seaRows(sim, lag, lens.origin),
    },
  };
}
