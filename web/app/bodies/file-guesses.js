// The page's guesses about a file. The library never guesses.
import { drawnSizeOf } from '../../element/index.js';
import { LAUNCH, measureText, rounded } from '../../locale/index.js';
import { longestSide, subtract } from '../../sim/index.js';

/** @typedef {NonNullable<import('../../sim/index.js').MeshOptions['forward']>} Forward */

/** Sizes in metres that look right in the playground's seas, and the size that others are given. */
const PLAUSIBLE = [1, 15];
const FALLBACK_SIZE = 4;
/** A model is turned if it is this many times as long across X as along it. */
const LONGER = 1.25;

/** The units that a file of an odd size may well be in. @param {import('../../sim/index.js').Mesh} mesh @returns {('mm' | 'm')[]} */
export function suggestUnits({ bounds }) {
  const size = longestSide(bounds);
  return size < PLAUSIBLE[0] ? ['m'] : size < 500 ? ['mm', 'm'] : ['mm'];
}

/**
 * Whether a mesh, read as Y-up, was more likely modelled with Z up. Models stand on a plane through
 * the origin, are often symmetric from side to side, and are seldom tallest where they are thinnest.
 * @param {import('../../sim/index.js').Mesh} mesh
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
 * The file's axis that most likely points to the bow. A boat is longer than it is wide, and is
 * finer forward, which puts its centroid aft of the middle.
 * @param {import('../../sim/index.js').Mesh} mesh Read with no `forward`. @param {'y' | 'z'} up
 * @returns {Forward}
 */
function suggestForward({ bounds: [low, high], centroid }, up) {
  const [across, , along] = subtract(high, low);
  if (along < LONGER * across) return 'x';
  const reversed = centroid[2] - (low[2] + high[2]) / 2 > 0.002 * along;
  if (up === 'y') return reversed ? '-z' : 'z';
  return reversed ? 'y' : '-y';
}

/**
 * Loads a file the way up that it most likely goes. glTF is Y-up by its standard, STL is Z-up by
 * custom, and OBJ is either.
 * @param {import('../../sim/index.js').Sim} sim @param {File} file @param {import('../../sim/index.js').LoadOptions} options
 * @returns {Promise<{ mesh: import('../../sim/index.js').Mesh, up: 'y' | 'z' }>}
 */
async function loadUpright(sim, file, options) {
  if (!/\.stl$/i.test(file.name)) {
    const mesh = await sim.loadMesh(file, options);
    if (/\.gl(b|tf)$/i.test(file.name) || !looksZUp(mesh)) return { mesh, up: 'y' };
  }
  return { mesh: await sim.loadMesh(file, { ...options, up: 'z' }), up: 'z' };
}

/**
 * Loads a file upright, and with its likely bow towards +X.
 * @param {import('../../sim/index.js').Sim} sim @param {File} file @param {import('../../sim/index.js').LoadOptions} options
 */
export async function loadOriented(sim, file, options) {
  const { mesh, up } = await loadUpright(sim, file, options);
  const forward = suggestForward(mesh, up);
  if (forward === 'x') return { mesh, up, forward };
  return { mesh: await sim.loadMesh(file, { ...options, up, forward }), up, forward };
}

/** The scale of a mesh that is resized to fit. @param {import('../../sim/index.js').Mesh} mesh */
export const fittedScale = ({ bounds }) => FALLBACK_SIZE / longestSide(bounds);

/**
 * The scale to float a mesh at, the reason, and a remark if its sheets reach much further than its solid.
 * @param {import('../../sim/index.js').Mesh} mesh @param {import('../../locale/index.js').Units} units
 */
export function suggestSize(mesh, units) {
  const [size, drawn = 0] = [longestSide(mesh.bounds), drawnSizeOf(mesh)];
  const remark = drawn > LONGER * size ? LAUNCH.partly(rounded(drawn)) : '';
  if (size >= PLAUSIBLE[0] && size <= PLAUSIBLE[1])
    return { scale: 1, reason: LAUNCH.asGiven(measureText(size, 'm', units)), remark };
  const reason = LAUNCH.resized(rounded(size), measureText(FALLBACK_SIZE, 'm', units));
  return { scale: fittedScale(mesh), reason, remark };
}
