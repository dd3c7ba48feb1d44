// The least change to a body's loading that floats it upright, and keeps it so in the present sea.
import { buoyantDensityOf, restOf, settingsOf, sizeOf, specOf } from '../../sim/index.js';
import { isUpright } from '../attitude.js';
import { openBasin } from '../basin.js';
import { loadingsOf } from './loadings.js';
import { reserveOf } from './reserve.js';
import { isStill, ridesTheSea } from './sea-trial.js';

/** @typedef {import('../../sim/index.js').Body} Body */
/** @typedef {import('../../sim/index.js').Sim} Sim */
/** @typedef {import('./loadings.js').Loading} Loading */
/**
 * @typedef {object} Advice
 * @property {'sinks' | 'leans' | 'sea'} trouble With the last, it floats upright in still water.
 * @property {Loading['changes']} [changes] As `body.set` takes them. Without them, no loading does better.
 * @property {number} [lightened] What it is to weigh before `weight` is added.
 * @property {Loading['weight']} [weight] The new ballast.
 * @property {number[]} [place] Of that, in metres: forward of the middle, up from the lowest point, and to starboard.
 * @property {boolean} needsCalm No loading leaves it a margin in this sea.
 * @property {number} size The body's longest side.
 */

/** After the least change, it tries those that have these shares of the greatest reserve. */
const RUNGS = [0.3, 0.6, 0.85];
/** A loading is worth a trial only with this many times the reserve of one that failed. */
const BETTER = 1.2;
/** How many times worse it is to lighten a body than to ballast it. A print can hardly be lightened. */
const [LIGHTENING, LIGHTENING_A_PRINT] = [1.5, 20];

/** Whether it is going over, under or down, as it lies now. @param {Sim} sim @param {Body} body */
export function needsRighting(sim, body) {
  const { water, air } = settingsOf(sim);
  // Advice is tried in the water alone.
  if (water.layers?.length || body.density < buoyantDensityOf(air)) return false;
  const { rotation, figures, capsizes } = restOf(sim, body);
  return !figures.floats || figures.swamped || capsizes || !isUpright(rotation);
}

/** The smallest change first, which is none. @param {import('../basin.js').Basin} basin @param {Body} body */
async function rankedLoadings(basin, body) {
  const { mass } = body;
  const penalty = specOf(body).print ? LIGHTENING_A_PRINT : LIGHTENING;
  const costOf = (/** @type {Loading} */ { lightened = mass, weight }) =>
    penalty * Math.log(mass / lightened) + Math.log1p((weight?.mass ?? 0) / lightened);
  return (await loadingsOf(basin)).sort((a, b) => costOf(a) - costOf(b));
}

/**
 * The loadings that are worth a trial at sea, each safer than the last. The first is found without
 * weighing up the rest.
 * @param {import('../basin.js').Basin} basin @param {Loading[]} loadings
 */
async function* ladderOf({ sim, copy, pause }, loadings) {
  /** @type {(Loading & import('./reserve.js').Reserve)[]} */
  const upright = [];
  let tried;
  for (const loading of loadings) {
    const body = copy(loading.changes);
    const reserve = reserveOf(sim, body);
    body.remove();
    await pause();
    if (!reserve) continue;
    const found = { ...loading, ...reserve };
    upright.push(found);
    if (!tried && !reserve.swamped && (reserve.stiff || loading === loadings[0]))
      yield (tried = found);
  }
  // A hull that has holes is swamped however it is loaded.
  const usable = upright.filter(({ swamped }) => !swamped || upright.every((one) => one.swamped));
  const most = Math.max(...usable.map(({ area }) => area));
  for (const share of RUNGS) {
    /** @type {number} */
    const least = Math.max(share * most, BETTER * (tried?.area ?? 0));
    const next = usable.find(({ area }) => area >= least);
    if (next) yield (tried = next);
  }
}

/** @param {Body} body @param {number[]} position */
function placeOf({ mesh, scale }, position) {
  const [low, high] = mesh.bounds;
  const datum = [(low[0] + high[0]) / 2, low[1], (low[2] + high[2]) / 2];
  return position.map((along, i) => scale * (along - datum[i]));
}

/** @param {import('../basin.js').Basin} basin @returns {Promise<Advice | undefined>} */
async function search(basin) {
  const body = basin.copy();
  const size = sizeOf(body);
  const loadings = await rankedLoadings(basin, body);
  const trouble = reserveOf(basin.sim, body)
    ? 'sea'
    : body.hydrostatics().floats
      ? 'leans'
      : 'sinks';
  /** @param {Loading} loading */
  const described = ({ changes, lightened, weight }) =>
    lightened || weight
      ? { changes, lightened, weight, place: weight && placeOf(body, weight.position) }
      : undefined;
  let first;
  for await (const loading of ladderOf(basin, loadings)) {
    first ??= loading;
    if (!isStill(basin.sim) && !(await ridesTheSea(basin, loading.changes, loading.vanishing)))
      continue;
    const remedy = described(loading);
    return remedy && { trouble, ...remedy, needsCalm: false, size };
  }
  return { trouble, ...(first && described(first)), needsCalm: Boolean(first), size };
}

/**
 * Nothing for a body that, once it is bailed out and set upright, stays so as it is.
 * @param {Sim} sim @param {Body} body @param {{ signal?: AbortSignal }} [options]
 */
export async function adviceOf(sim, body, { signal } = {}) {
  const basin = await openBasin(sim, body, signal);
  try {
    return await search(basin);
  } finally {
    basin.sim.dispose();
  }
}
