import { clamp } from '../../../sim/index.js';
import { percent, shown } from '../kit/format.js';
import { GRAVITY } from '../kit/formulas.js';
import { shareUnder } from '../kit/instruments.js';
import { showReadings } from '../kit/readings.js';

const [OIL, BRINE] = [915, 1200];

showReadings(
  'egg',
  () =>
    ({ body }) => {
      // What its buoyancy has beyond the oil's comes from the brine.
      const borne = body.forces.pressure.force[1] / (GRAVITY * body.mesh.volume);
      return [body.density - OIL, borne - OIL * shareUnder(body)].map((excess) =>
        percent(clamp(excess / (BRINE - OIL), 0, 1)),
      );
    },
  { apply: ({ body, value }) => body.set({ density: value }) },
);

const [AREA, DEPTH] = [0.26 * 0.1, 0.2];
/** The kilograms of fluid over each square metre. */
const COLUMN = 0.05 * (789 + OIL + 1000 + 1420);

showReadings('column', () => ({ sim }) => {
  const balls = sim.bodies.reduce((sum, body) => sum + (shareUnder(body) > 0 ? body.mass : 0), 0);
  return [GRAVITY * (COLUMN + balls / AREA), sim.sea.pressure(0, -DEPTH, 0)].map((pressure) =>
    shown(pressure, 0, ' Pa'),
  );
});
