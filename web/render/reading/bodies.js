// The bodies in view and the lines, with as much of each as its size in the picture is worth.
import {
  add,
  curveOf,
  dot,
  extentOf,
  idOf,
  lineSpecOf,
  norm,
  placement,
  radiusOf,
  rotate,
  specOf,
  subtract,
} from '../../sim/index.js';
import { lidsOf } from '../../water/index.js';
import { cutOf, marksOf } from './marks.js';
import { drawnModelOf } from './models.js';
import { partsOf } from './parts.js';
import { rigOf } from './rig.js';

/** @typedef {import('../frame.js').Setting} Setting */
/**
 * A body in view. `pixels` is its radius in the picture, and `pivot` its centre of mass from its centroid.
 * It is `shown` unless it is wholly in the margin.
 * @typedef {import('../../sim/index.js').Pose & { matrix: number[], radius: number, pivot: number[], pixels: number, shown: boolean, cut?: ReturnType<typeof import('../../sim/index.js').wettedOf> }} Seen
 */

/** A body this many of its radii out of view is still drawn, for its shadow and its marks. */
const MARGIN = 3;
/** The radii in pixels from which a body gets a wet band, and one that follows the waves along it. */
const [BANDED, CURVED] = [12, 40];
/** Between the points at which that band is found, as a share of the radius. */
export const BAND_STEP = 0.7;

/** @param {import('../../sim/index.js').Pose[]} poses @param {import('../lens.js').Lens} lens @param {number} height @returns {Seen[]} */
export function bodiesInView(poses, { eye, origin, sides, tall }, height) {
  const seen = [];
  for (const { body, position, rotation, velocity, tier, flooded } of poses) {
    // Meshes are drawn from their centroid.
    const { radius, pivot } = extentOf(body);
    const offset = subtract(position, eye);
    /** @param {number} reach */
    const isOut = (reach) => sides.some((side) => dot(side, offset) < -reach * norm(side));
    const rig = rigOf(body);
    if (isOut(MARGIN * (rig.radius + rig.lift))) continue;
    const shown = !isOut(radius);
    const matrix = placement(subtract(position, origin), rotation, body.scale, pivot);
    const pixels = (radius * height) / (2 * tall * norm(offset));
    seen.push({
      body,
      position,
      rotation,
      velocity,
      tier,
      flooded,
      matrix,
      radius,
      pivot,
      pixels,
      shown,
    });
  }
  return seen;
}

/** The sea's height at a body's middle, or at 3 × 3 points round it, from the frame's origin. @param {Setting} setting @param {Seen} seen */
function wetBandOf({ sim, lens: { origin } }, { matrix, radius, pixels }) {
  if (pixels <= BANDED) return undefined;
  const [x, z, step] = [matrix[12] + origin[0], matrix[14] + origin[2], BAND_STEP * radius];
  const offsets = pixels > CURVED ? [-step, 0, step] : [0];
  return {
    heights: offsets.flatMap((dx) =>
      offsets.map((dz) => sim.sea.height(x + dx, z + dz) - origin[1]),
    ),
    strength: Math.min(1, pixels / BANDED - 1),
  };
}

/** @param {Setting} setting @param {Seen} seen */
export function placedOf(setting, seen) {
  const { body, position, rotation, tier, matrix, radius, pivot, pixels } = seen;
  const { scale = 1, ballast, print } = specOf(body);
  const { lift, radius: reach } = rigOf(body);
  const material = specOf(body).material ?? '';
  return {
    id: idOf(body),
    name: setting.overlays.has('names') && setting.nameOf?.(body),
    model: drawnModelOf(body),
    material: setting.disguised ? '' : material,
    // A named material covers the mesh's own colours, but filament comes in any.
    covered: !setting.disguised && material !== '' && !(print && material === 'pla'),
    scale,
    position,
    rotation,
    tier,
    matrix,
    radius,
    pivot,
    pixels,
    speed: norm(seen.velocity),
    shown: seen.shown,
    ballast,
    motor: body.motor,
    parts: partsOf(setting, seen),
    /** A sphere round it and its sails. */
    ball: {
      position: lift ? add(position, rotate(rotation, [0, lift, 0])) : position,
      radius: reach,
    },
    wetBand: wetBandOf(setting, seen),
    lids: lidsOf(seen),
    submersion: setting.overlays.has('submersion') ? cutOf(seen).submersion : undefined,
    marks: marksOf(setting, seen),
  };
}

/** A line's radius, as a share of its smaller body's, unless it has a mass. */
const THICKNESS = 0.014;
/** In kg/m³: that of a line with no diameter, and the least of one that is drawn as a chain. */
const [STEEL, CHAIN] = [7850, 3000];

/** Those that have not parted. @param {Setting} setting */
export const linesOf = ({ sim, lag, overlays }) =>
  sim.lines.flatMap((line) => {
    const { from, to, kind, weight, mass, diameter, broken } = lineSpecOf(line);
    if (broken) return [];
    const size = Math.min(...[from, to].map(({ body }) => (body ? radiusOf(body) : Infinity)));
    const rod = diameter ? diameter / 2 : Math.sqrt(Number(mass) / STEEL / Math.PI);
    const chain = weight || Number(mass) > CHAIN * Math.PI * rod * rod;
    return {
      points: curveOf(line, lag),
      look: kind === 'spring' ? kind : chain ? 'chain' : 'rope',
      // A chain's links are about twice as wide as a rod of its volume.
      radius: mass ? (chain ? 2 : 1) * rod : THICKNESS * size,
      fixed: [!from.body, !to.body],
      tension: overlays.has('forces') ? line.tension : undefined,
    };
  });
