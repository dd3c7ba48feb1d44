// The ready bench, and its sets of blocks.
import { MATERIALS, specOf } from '../../sim/index.js';
import { refit } from './refit.js';
import { benchOf } from './room.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {keyof typeof SETS} SetName */
/** @typedef {{ MATERIAL_NAMES: Record<string, string> }} Words */

const TANK = { length: 0.46, width: 0.2, rim: 0, table: 0.6 };
const DEPTH = 0.25;
/** A litre, in metres. A cube of wood would float on its edge, and this floats flat. */
const LITRE = [0.1, 0.08, 0.125];
/** The blocks wait in this share of the table, beside its scale. */
const WAITING = 0.68;

/** Each block's material, and its volume in litres. */
const SETS = /** @satisfies {Record<string, [keyof typeof MATERIALS, number][]>} */ ({
  volume: [
    ['oak', 1],
    ['brick', 1],
    ['aluminium', 1],
  ],
  mass: /** @type {const} */ (['oak', 'brick', 'aluminium']).map((material) => [
    material,
    1000 / MATERIALS[material].density,
  ]),
  unknown: [
    ['concrete', 0.6],
    ['ice', 1.2],
    ['steel', 0.4],
  ],
});

export const SET_NAMES = /** @type {SetName[]} */ (Object.keys(SETS));

/** @param {SetName} set @param {{ start: number, table: number, top: number }} bench @param {Words} words */
const blocksOf = (set, { start, table, top }, words) =>
  SETS[set].map(([material, litres], i, all) => {
    const box = /** @type {import('../../sim/index.js').Vector} */ (
      LITRE.map((side) => Number((side * Math.cbrt(litres)).toPrecision(6)))
    );
    return {
      mesh: { box },
      ...(set === 'unknown'
        ? { name: 'ABC'[i], density: MATERIALS[material].density }
        : { name: words.MATERIAL_NAMES[material], material }),
      position: [start + ((i + 0.5) * WAITING * table) / all.length, top + box[1] / 2, 0],
    };
  });

/** @param {Words} words @returns {import('../../sim/index.js').Scene} */
export const benchScene = (words) => ({
  sea: { model: 'calm' },
  water: { density: 1000, viscosity: 0.001, depth: DEPTH, tank: TANK },
  bodies: blocksOf(
    'volume',
    { start: -TANK.length / 2 - TANK.table, table: TANK.table, top: 0 },
    words,
  ),
  view: {
    controls: ['blocks', 'bench', 'instruments'],
    overlays: ['balances'],
    camera: { azimuth: 84, elevation: 14 },
  },
});

/** Whether the scene's bodies are that set's. @param {Figure} figure @param {SetName} set */
export const holds = ({ sim }, set) =>
  SETS[set].every(([material, litres], i) => {
    const body = sim?.bodies[i];
    if (!body || Math.abs(body.density / MATERIALS[material].density - 1) > 1e-4) return false;
    const named = specOf(body).material !== undefined;
    return named === (set !== 'unknown') && Math.abs(1000 * body.mesh.volume - litres) < 1e-3;
  });

/** Whether the blocks have room on its table and in its tank. @param {Figure} figure */
export function takesBlocks({ sim }) {
  const bench = sim && benchOf(sim);
  return Boolean(bench && bench.table >= TANK.table && bench.side >= 0.075 && bench.end >= 0.075);
}

/** Puts a set on the table, in the place of all the bodies. @param {Figure} figure @param {SetName} set @param {Words} words */
export function layOut(figure, set, words) {
  const { sim, view } = figure;
  const bench = sim && benchOf(sim);
  if (!sim || !bench) return;
  for (const body of sim.bodies) body.remove();
  const others = view.lab?.hidden?.filter((name) => name !== 'density') ?? [];
  // No set has a name that gives away what it hides.
  const lab = {
    ...view.lab,
    hidden: set === 'unknown' ? [...others, /** @type {const} */ ('density')] : others,
    names: true,
  };
  const isBare = lab.hidden.length === 0 && Object.keys(lab).length === 2;
  figure.view = { lab: isBare ? null : lab };
  for (const spec of blocksOf(set, bench, words)) sim.addBody(spec);
  refit(sim);
}
