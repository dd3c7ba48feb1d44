// Everything that the passes need to know about one frame, read from the sim once.
import { seaRows, seaSummary } from '../sim/drawing.js';
import { specOf } from '../sim/inspect.js';
import { dot, norm, placement, subtract } from '../sim/vectors.js';
import { daylight } from './daylight.js';
import { hides } from './lab.js';
import { createLens } from './lens.js';
import { tankOf } from './tank.js';

/** @typedef {ReturnType<typeof describeFrame>} Frame */
/** @typedef {Frame['bodies'][number]} Placed */

export const DEFAULT_OPACITY = 0.35;

/** A body this many of its radii out of view is still drawn, for its shadow and its marks. */
const MARGIN = 3;

/** By spec, which any change to a body replaces. @type {WeakMap<object, { radius: number, pivot: number[] }>} */
const extents = new WeakMap();

/** @param {import('../sim/body.js').Body} body */
function extentOf(body) {
  let extent = extents.get(specOf(body));
  if (!extent) {
    const { mesh, scale, centerOfMass } = body;
    const [low, high] = mesh.bounds;
    const reach = centerOfMass.map((middle, i) => Math.max(middle - low[i], high[i] - middle));
    // Meshes are drawn from their centroid.
    extent = { radius: scale * norm(reach), pivot: subtract(centerOfMass, mesh.centroid) };
    extents.set(specOf(body), extent);
  }
  return extent;
}

/** About its centre of mass. @param {import('../sim/body.js').Body} body */
export const radiusOf = (body) => extentOf(body).radius;

/**
 * The bodies in view. `pixels` is a body's radius in the picture.
 * @param {import('../sim/drawing.js').Pose[]} poses @param {import('./lens.js').Lens} lens @param {number} height
 */
function placeInView(poses, { eye, origin, sides, tall }, height) {
  const placed = [];
  for (const { body, position, rotation, velocity, tier, flooded } of poses) {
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
 * @param {import('../sim/sim.js').Sim} sim
 * @param {object} shot
 * @param {import('./lens.js').Orbit} shot.orbit
 * @param {import('../sim/api.js').View} shot.view
 * @param {number} shot.lag How many ticks behind the sim to draw, from 0 to 1.
 * @param {import('../sim/drawing.js').Pose[]} shot.poses At that lag.
 * @param {number} shot.quality From 0 to 2. docs/rendering.md says what each leaves out.
 * @param {number} shot.width In pixels.
 * @param {number} shot.height
 */
export function describeFrame(sim, { orbit, view, lag, poses, quality, width, height }) {
  const { staging = 'ocean' } = view;
  const sea = seaSummary(sim);
  const everyBody = poses.map(({ body, position }) => ({ body, position, radius: radiusOf(body) }));
  const tank =
    staging === 'ocean'
      ? undefined
      : tankOf(orbit, sea, width / height, staging === 'side', everyBody);
  const lens = createLens(orbit, width / height, staging, (x, z) => sim.sea.height(x, z));
  const level = sim.sea.height(lens.eye[0], lens.eye[2]);
  /** @type {(corner: number[] | undefined, far: number) => number[]} */
  const inFrame = (corner, far) => (corner ? subtract(corner, lens.origin) : [far, far, far]);
  return {
    sim,
    lens,
    quality,
    plain: quality === 0,
    tank,
    /** Over 0 if some of the near plane may be under water, and over 1 if all of it is. */
    diving: tank ? 0 : Math.max(0, 0.5 + (level - lens.eye[1]) / (3 * lens.near)),
    width,
    height,
    time: sim.time - lag / 60,
    overlays: new Set(view.overlays),
    units: view.units,
    /** Whether bodies are drawn without their materials, whose look would tell a hidden density. */
    disguised: hides(view, ['density']),
    probe: [view.overlays, view.controls].flat().includes('probe') && (view.probe ?? [0, 0]),
    opacity: view.opacity ?? DEFAULT_OPACITY,
    sea,
    /** Every body, in view or not. */
    everyBody,
    bodies: placeInView(poses, lens, height),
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

/** A sphere round some spheres. @param {{ position: number[], radius: number }[]} balls */
export function boundingSphere(balls) {
  const reach = (/** @type {number} */ sign) =>
    [0, 1, 2].map((i) =>
      balls.reduce((most, b) => Math.max(most, sign * b.position[i] + b.radius), -Infinity),
    );
  const [below, above] = [reach(-1), reach(1)];
  const position = /** @type {import('../sim/api.js').Vector} */ (
    above.map((high, i) => (high - below[i]) / 2)
  );
  const radius = balls.reduce(
    (most, b) => Math.max(most, norm(subtract(b.position, position)) + b.radius),
    0,
  );
  return { position, radius };
}
