// Whether a body floats: the equilibrium that it comes to in still water, from its present pose.
import {
  bilgeWaterOf,
  buoyantDensityOf,
  depthAt,
  geometryOf,
  launchOf,
  restOf,
  settingsOf,
  volumeOf,
} from '../sim/index.js';

import { attitudeOf, isRightWayUp, isUpright } from './attitude.js';
import { isSunk } from './whereabouts.js';

/** @typedef {import('../sim/index.js').Body} Body */
/** @typedef {import('../sim/index.js').Sim} Sim */

/** @typedef {'capsizes' | 'capsizesAndSinks' | 'capsizesAndSwamps'} Capsize */
/** @typedef {Capsize | 'rises' | 'betweenLayers' | 'hangs' | 'sinks' | 'swampsAndSinks' | 'swamped' | 'onAir' | 'onAirWithFreeboard' | 'onTrappedAir' | 'withFreeboard' | 'withAir' | 'floats'} Equilibrium */
/**
 * @typedef {object} Verdict
 * @property {Equilibrium} equilibrium
 * @property {boolean} floats
 * @property {import('./attitude.js').Attitude} attitude
 * @property {number} draft
 * @property {number} freeboard
 * @property {number} submerged The share of its solid under water, where it floats and holds no air.
 * @property {boolean} capsized It has already gone over, and this is how it then floats.
 * @property {boolean} forWater The water aboard has a part in the equilibrium.
 * @property {boolean} wettedOnly Its mesh seems to lack its topsides.
 */

/** Water that weighs less than this share of the body is not worth a mention. */
const A_DROP = 0.02;

/**
 * Whether a body seems to be only the part of a hull that is under water: the repair capped its top,
 * and it weighs about as much as all that it can displace. Fresh water and salt differ by less.
 * @param {Body} body @param {number} waterDensity
 */
function looksWettedOnly(body, waterDensity) {
  const share = body.mass / (waterDensity * volumeOf(body));
  if (share < 0.97 || share > 1.03) return false;
  const [[, keel], [, top]] = body.mesh.bounds;
  // An open transom takes part of the rim below the top.
  return geometryOf(body.mesh).openings.some(({ points }) => {
    const heights = points.filter((_, i) => i % 3 === 1);
    return heights.filter((y) => top - y < 0.01 * (top - keel)).length > heights.length / 2;
  });
}

/** How much water comes in as it goes over cannot be foretold. @param {Sim} sim @param {Body} body @param {boolean} floatsFull @returns {Capsize} */
function capsizeOf(sim, body, floatsFull) {
  if (floatsFull) return 'capsizesAndSwamps';
  return isSunk(sim, body) ? 'capsizesAndSinks' : 'capsizes';
}

/** Whether a fluid under the top layer would bear it before the bed does. @param {Sim} sim @param {Body} body @param {number} density */
function meetsDenserFluid(sim, body, density) {
  const { water } = settingsOf(sim);
  const under = [...(water.layers ?? []), water].slice(1);
  return under.some(
    (fluid, i) => fluid.density > density && -sim.sea.interfaces[i] < depthAt(sim, body.position),
  );
}

/** @param {Sim} sim @param {Body} body @param {number} relativeDensity @returns {Equilibrium} */
function equilibriumOf(sim, body, relativeDensity) {
  const { figures, rotation, capsizes, trapsAir } = restOf(sim, body);
  const { floats, swamped, holdsAir } = figures;
  const { water, air } = settingsOf(sim);
  if (relativeDensity * water.density < buoyantDensityOf(air)) return 'rises';
  if (!floats && meetsDenserFluid(sim, body, relativeDensity * water.density))
    return 'betweenLayers';
  if (!holdsAir && !figures.awash && Math.abs(relativeDensity - 1) < 1e-9) return 'hangs';
  if (capsizes) return capsizeOf(sim, body, floats);
  if (!floats) return swamped ? 'swampsAndSinks' : 'sinks';
  if (trapsAir) return 'onTrappedAir';
  if (swamped) return 'swamped';
  if (!holdsAir) return 'floats';
  const hasFreeboard = isRightWayUp(rotation) && figures.freeboard > 0;
  if (relativeDensity > 1) return hasFreeboard ? 'onAirWithFreeboard' : 'onAir';
  // Beside held air, the share of the material that is under water is not the share of the densities.
  return hasFreeboard ? 'withFreeboard' : 'withAir';
}

/** @param {Sim} sim @param {Body} body @returns {Verdict} */
export function verdictOf(sim, body) {
  const { water, air } = settingsOf(sim);
  const { density, layers } = water;
  const rest = restOf(sim, body);
  const { floats, swamped, draft, freeboard } = rest.figures;
  const relativeDensity = body.mass / (density * volumeOf(body));
  const wet = bilgeWaterOf(sim, body) * density > A_DROP * body.mass;
  // Once it has gone over, the cause is still that it capsizes, and not the water that came in.
  const wentOver = wet && (swamped || !isUpright(rest.rotation)) && launchOf(sim, body).capsizes;
  const foundered = wentOver && (swamped || !floats);
  return {
    equilibrium: foundered
      ? capsizeOf(sim, body, floats)
      : equilibriumOf(sim, body, relativeDensity),
    floats,
    attitude: attitudeOf(body, rest),
    draft,
    freeboard,
    submerged: rest.figures.awash
      ? 1
      : layers?.length || air.buoyancy
        ? rest.figures.displacedVolume / volumeOf(body)
        : relativeDensity,
    capsized: wentOver && !foundered,
    forWater: wet && !wentOver && !rest.trapsAir,
    wettedOnly: looksWettedOnly(body, density),
  };
}
