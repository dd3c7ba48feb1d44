// Everything that the passes need to know about one frame, read from the sim once.
import { poseOf, seaRows, seaSummary } from '../sim/inside.js';
import { clamp, norm, placement, subtract, unit } from '../sim/vectors.js';
import { createLens } from './lens.js';

/** @typedef {ReturnType<typeof describeFrame>} Frame */
/** @typedef {Frame['bodies'][number]} Placed */

export const DEFAULT_OPACITY = 0.35;
const SUN = unit([0.27, 0.53, -0.8]);

/** About its centre of mass. @param {import('../sim/body.js').Body} body */
export function radiusOf({ mesh: { bounds }, scale, centerOfMass }) {
  return (
    scale *
    norm(centerOfMass.map((middle, i) => Math.max(middle - bounds[0][i], bounds[1][i] - middle)))
  );
}

/**
 * @param {import('../sim/sim.js').Sim} sim
 * @param {object} shot
 * @param {import('./lens.js').Orbit} shot.orbit
 * @param {import('../sim/api.js').View} shot.view
 * @param {number} shot.lag How many ticks behind the sim to draw, from 0 to 1.
 * @param {boolean} shot.plain Spares a slow machine: a coarser grid away from the bodies, no
 *   antialiasing, and no reflections of bodies.
 * @param {number} shot.width In pixels.
 * @param {number} shot.height
 */
export function describeFrame(sim, { orbit, view, lag, plain, width, height }) {
  const lens = createLens(orbit, width / height, (x, z) => sim.sea.height(x, z));
  const sea = seaSummary(sim);
  return {
    sim,
    lens,
    plain,
    width,
    height,
    time: sim.time - lag / 60,
    overlays: new Set(view.overlays),
    probe: [view.overlays, view.controls].flat().includes('probe') && (view.probe ?? [0, 0]),
    opacity: view.opacity ?? DEFAULT_OPACITY,
    sea,
    bodies: sim.bodies.map((body) => {
      const { position, rotation } = poseOf(body, lag);
      // Meshes are drawn from their centroid.
      const pivot = subtract(body.centerOfMass, body.mesh.centroid);
      const matrix = placement(subtract(position, lens.origin), rotation, body.scale, pivot);
      return { body, position, matrix, radius: radiusOf(body) };
    }),
    /** What every shader may use. */
    uniforms: {
      projection: lens.projection,
      rays: lens.rays,
      eye: subtract(lens.eye, lens.origin),
      sun: SUN,
      overcast: clamp((sea.wind - 9) / 13, 0, 1),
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
