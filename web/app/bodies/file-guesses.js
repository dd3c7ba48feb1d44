// The page's guesses about a file. The library never guesses.
import { drawnSizeOf, originOf, recipeOf } from '../../element/index.js';
import { loadStored, longestSide, subtract } from '../../sim/index.js';
import { words } from '../words.js';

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
 * Reads a mesh's file again, with some other options.
 * @param {import('../../sim/index.js').Sim} sim @param {import('../../sim/index.js').Mesh} mesh @param {import('../../sim/index.js').LoadOptions} changes
 */
export function reread(sim, mesh, changes) {
  // Only as a scene holds it does a file open that cannot be read in full.
  const partly = mesh.repairs.some(({ kind }) => kind === 'unread');
  const { data, files, name, units, up, forward, length, triangles, entry, ...source } = recipeOf({
    mesh,
  });
  const options = { files, name, units, up, forward, length, triangles, entry, ...changes };
  return partly ? loadStored(sim, data ?? source, options) : sim.loadMesh(data ?? source, options);
}

/**
 * Loads a file upright, and with its likely bow towards +X. glTF and 3MF say which way is up, STL is
 * Z-up by custom, and OBJ and PLY are either.
 * @param {import('../../sim/index.js').Sim} sim @param {File} file @param {import('../../sim/index.js').LoadOptions} options
 */
export async function loadOriented(sim, file, options) {
  const { onProgress, signal } = options;
  const isStl = /\.stl$/i.test(options.entry ?? file.name);
  let mesh = await sim.loadMesh(file, { ...options, ...(isStl && { up: 'z' }) });
  const format = originOf(mesh)?.format ?? '';
  let up = originOf(mesh)?.up ?? 'y';
  if (up === 'y' && (format === 'stl' || (format !== 'gltf' && looksZUp(mesh))))
    mesh = await reread(sim, mesh, { onProgress, signal, up: (up = 'z') });
  const forward = suggestForward(mesh, up);
  if (forward !== 'x') mesh = await reread(sim, mesh, { onProgress, signal, up, forward });
  return { mesh, up, forward, format };
}

/** The scale of a mesh that is resized to fit. @param {import('../../sim/index.js').Mesh} mesh */
export const fittedScale = ({ bounds }) => FALLBACK_SIZE / longestSide(bounds);

/**
 * The scale to float a mesh at, the reason, and a remark if its sheets reach much further than its solid.
 * @param {import('../../sim/index.js').Mesh} mesh @param {import('../../locale/index.js').Units} units
 */
export function suggestSize(mesh, units) {
  const [size, drawn = 0] = [longestSide(mesh.bounds), drawnSizeOf(mesh)];
  const remark = drawn > LONGER * size ? words.LAUNCH.partly(words.rounded(drawn)) : '';
  if (originOf(mesh)?.unit || (size >= PLAUSIBLE[0] && size <= PLAUSIBLE[1]))
    return { scale: 1, reason: words.LAUNCH.asGiven(words.lengthText(size, units)), remark };
  const reason = words.LAUNCH.resized(
    words.rounded(size),
    words.measureText(FALLBACK_SIZE, 'm', units),
  );
  return { scale: fittedScale(mesh), reason, remark };
}
