// The page's guesses about a file. The library never guesses.
import { LAUNCH, measureText, rounded } from '../locale/index.js';
import { longestSide, subtract } from '../sim/index.js';

/** Sizes in metres that look right in the playground's seas, and the size that others are given. */
const PLAUSIBLE = [1, 15];
const FALLBACK_SIZE = 4;

/** The units that a file of an odd size may well be in. @param {import('../sim/index.js').Mesh} mesh @returns {('mm' | 'm')[]} */
export function suggestUnits({ bounds }) {
  const size = longestSide(bounds);
  return size < PLAUSIBLE[0] ? ['m'] : size < 500 ? ['mm', 'm'] : ['mm'];
}

/**
 * Whether a mesh, read as Y-up, was more likely modelled with Z up. Models stand on a plane through
 * the origin, are often symmetric from side to side, and are seldom tallest where they are thinnest.
 * @param {import('../sim/index.js').Mesh} mesh
 */
function looksZUp({ bounds, centroid }) {
  const [low, high] = bounds;
  const sides = subtract(high, low);
  const standsOn = (/** @type {number} */ axis) => Math.abs(low[axis]) < 0.02 * sides[axis];
  const offCentre = (/** @type {number} */ axis) =>
    Math.abs(centroid[axis] - (low[axis] + high[axis]) / 2) / sides[axis];
  if (standsOn(1) !== standsOn(2)) return standsOn(2);
  return offCentre(1) < 0.002 && offCentre(2) > 0.02 && sides[2] < Math.max(sides[0], sides[1]);
}

/**
 * Loads a file the way up that it most likely goes. glTF is Y-up by its standard, STL is Z-up by
 * custom, and OBJ is either.
 * @param {import('../sim/index.js').Sim} sim @param {File} file @param {import('../sim/index.js').LoadOptions} options
 */
export async function loadUpright(sim, file, options) {
  if (!/\.stl$/i.test(file.name)) {
    const mesh = await sim.loadMesh(file, options);
    if (/\.gl(b|tf)$/i.test(file.name) || !looksZUp(mesh)) return { mesh, up: 'y' };
  }
  return { mesh: await sim.loadMesh(file, { ...options, up: 'z' }), up: 'z' };
}

/** @param {import('../sim/index.js').Mesh} mesh @param {import('../locale/index.js').Units} units */
export function suggestSize({ bounds }, units) {
  const size = longestSide(bounds);
  if (size >= PLAUSIBLE[0] && size <= PLAUSIBLE[1])
    return { scale: 1, reason: LAUNCH.asGiven(measureText(size, 'm', units)) };
  return {
    scale: FALLBACK_SIZE / size,
    reason: LAUNCH.resized(rounded(size), measureText(FALLBACK_SIZE, 'm', units)),
  };
}
