// What a body does in still water, in words.
import {
  depthAt,
  geometryOf,
  launchOf,
  linesOn,
  radiusOf,
  restOf,
  seaSummary,
  settingsOf,
  specOf,
  volumeOf,
} from '../../sim/index.js';
import { GIVES_AWAY, hides } from '../lab.js';
import { attitudeOf, isRightWayUp, isUpright } from './attitude.js';

/** @typedef {import('../../locale/index.js').Words} Words */
/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').Sim} Sim */
/** @typedef {import('../../sim/index.js').View} View */

/** Water that weighs less than this share of the body is not worth a mention in its fate. */
const A_DROP = 0.02;

/**
 * Whether a body seems to be only the part of a hull that is under water: the repair capped its top,
 * and it weighs about as much as all that it can displace. Fresh water and salt differ by less.
 * @param {Body} body @param {number} waterDensity
 */
export function looksWettedOnly(body, waterDensity) {
  const share = body.mass / (waterDensity * volumeOf(body));
  if (share < 0.97 || share > 1.03) return false;
  const [[, keel], [, top]] = body.mesh.bounds;
  // An open transom takes part of the rim below the top.
  return geometryOf(body.mesh).openings.some(({ points }) => {
    const heights = points.filter((_, i) => i % 3 === 1);
    return heights.filter((y) => top - y < 0.01 * (top - keel)).length > heights.length / 2;
  });
}

/** How much water comes in as it goes over cannot be foretold. @param {Sim} sim @param {Body} body @param {boolean} floatsFull @param {Words} words */
function capsizingOf(sim, body, floatsFull, words) {
  if (floatsFull) return words.FATES.capsizesAndSwamps;
  return isSunk(sim, body) ? words.FATES.capsizesAndSinks : words.FATES.capsizes;
}

/** @param {Sim} sim @param {Body} body @param {View} view @param {Words} words */
function outcomeOf(sim, body, view, words) {
  const rest = restOf(sim, body);
  const { floats, swamped, holdsAir, freeboard, waterplaneArea } = rest.figures;
  const veiled = hides(view, GIVES_AWAY.share);
  const share = body.mass / (settingsOf(sim).water.density * volumeOf(body));
  const awash = floats && waterplaneArea > 0 && freeboard === 0;
  if (!holdsAir && !awash && Math.abs(share - 1) < 1e-9)
    return veiled ? words.FATES.hangsOnly : words.FATES.hangs;
  if (rest.capsizes) return capsizingOf(sim, body, floats, words);
  if (!floats) return swamped ? words.FATES.swampsAndSinks : words.FATES.sinks;
  const attitude = attitudeOf(body, rest, words);
  if (rest.trapsAir) return words.FATES.onTrappedAir(attitude);
  if (swamped) return words.FATES.swamped(attitude);
  if (holdsAir && share > 1) return words.FATES.onAir(attitude);
  // Beside held air, the share of the material that is under water is not the share of the densities.
  if (holdsAir && isRightWayUp(rest.rotation))
    return words.FATES.withFreeboard(attitude, words.lengthText(freeboard, view.units));
  if (holdsAir) return words.FATES.withAir(attitude);
  if (veiled) return words.FATES.floatsOnly(attitude);
  return words.FATES.floats(attitude, awash ? words.percentText(1) : words.percentText(share));
}

/**
 * What a body does in still water from the way that it lies, as a phrase whose subject is left out.
 * `forWater` says that the water aboard has a part in that.
 * @param {Sim} sim @param {Body} body @param {View} view @param {Words} words
 */
export function fateOf(sim, body, view, words) {
  const wet = body.floodedVolume * settingsOf(sim).water.density > A_DROP * body.mass;
  const { figures, rotation, trapsAir } = restOf(sim, body);
  const phrase = outcomeOf(sim, body, view, words);
  // Once it has gone over, the cause is still that it capsizes, and not the water that came in.
  if (wet && (figures.swamped || !isUpright(rotation)) && launchOf(sim, body).capsizes) {
    if (figures.swamped || !figures.floats)
      return { phrase: capsizingOf(sim, body, figures.floats, words) };
    return { phrase: words.FATES.capsized(phrase) };
  }
  return { phrase, forWater: wet && !trapsAir };
}

/** Whether a body is too deep for any wave to uncover it. @param {Sim} sim @param {Body} body */
export const isSunk = (sim, body) => -body.position[1] > radiusOf(body) + seaSummary(sim).reach;

/** The phrase for a body that would float, but for the bed. @param {Sim} sim @param {Body} body @param {import('../../sim/index.js').Rest} rest @param {View} view @param {Words} words */
export const groundingOf = (sim, body, { figures: { floats, draft } }, view, words) =>
  floats && draft > depthAt(sim, body.position)
    ? words.FATES.aground(words.lengthText(draft, view.units))
    : undefined;

/** Where a body is, in a sentence, unless it is at the surface. @param {Sim} sim @param {Body} body @param {View} view @param {Words} words */
export function whereaboutsOf(sim, body, view, words) {
  const depth = -body.position[1];
  const bed = depthAt(sim, body.position);
  const sunk = isSunk(sim, body);
  if (depth > 0 && depth + radiusOf(body) > bed && body.forces.contact.force[1] > 0) {
    if (!sunk || hides(view, ['depth'])) return words.WHEREABOUTS.bottomOnly;
    return words.WHEREABOUTS.bottom(words.lengthText(bed, view.units));
  }
  if (!sunk) return '';
  const held =
    specOf(body).lock?.includes('y') || linesOn(body).some(({ tension }) => tension !== 0);
  const rising = restOf(sim, body).figures.floats && !held;
  return (rising ? words.WHEREABOUTS.rising : words.WHEREABOUTS.down)(
    words.lengthText(depth, view.units),
  );
}
