// Changing a tank round its bodies, and filling it again.
import { settingsOf } from '../../sim/index.js';
import { isPinned } from '../edits/refloat.js';
import { isOnScale, take } from './carry.js';
import { keepingAfloat } from './level.js';
import { benchOf, freePlace, groundUnder, boxOf } from './room.js';

/** @typedef {import('../../sim/index.js').Sim} Sim */
/** @typedef {import('../../sim/index.js').Tank} Tank */

/**
 * Changes a tank, fills it, and empties its jug. Bodies keep their places between its walls or on its table.
 * If one does not fit, the library refuses, and nothing is changed.
 * @param {Sim} sim @param {Partial<Tank>} [changes]
 */
export function refit(sim, changes = {}) {
  const [before, old] = [settingsOf(sim).water.tank, benchOf(sim)];
  if (!before || !old) return;
  const tank = { ...before, ...changes, spilled: 0, tare: undefined };
  const reshaped = Object.keys(changes).length > 0;
  const loose = reshaped ? sim.bodies.filter((body) => !isPinned(body)) : [];
  const places = loose.map(({ position }) => position);
  const dry = loose.map((body) => groundUnder(old, boxOf(body)) > old.floor);
  /** @param {number[][]} all */
  const put = (all) => loose.forEach((body, i) => body.set({ position: all[i] }));
  const [along, across] = [tank.length / before.length, tank.width / before.width];
  const { table = 0, rim = 0 } = tank;
  const next = places.map(([x, y, z], i) => [
    dry[i] ? -tank.length / 2 + ((x - old.edge) * table) / old.table : along * x,
    y + (dry[i] ? rim - old.top : 0),
    across * z,
  ]);
  keepingAfloat(sim, () => {
    // The middle is within both the old walls and the new.
    put(places.map(([, y]) => [0, y, 0]));
    try {
      sim.set({ water: { tank } });
    } catch (error) {
      put(places);
      throw error;
    }
    put(next);
  });
  const bench = /** @type {typeof old} */ (benchOf(sim));
  // Those that now lie in a wall or in each other are lifted clear, and lowered again.
  for (const body of loose) {
    const position = freePlace(bench, body, body.position);
    if (position.every((part, i) => Math.abs(part - body.position[i]) < bench.touch)) continue;
    if (bench.spills && !isOnScale(body)) take(body);
    body.set({ position });
  }
  // What the bodies have pushed out is gone, but is not in the jug.
  const { spilled } = sim.sea;
  if (spilled > 0) sim.set({ water: { tank: { ...tank, spilled, tare: spilled } } });
}
