import { shown } from '../kit/format.js';
import { GRAVITY, WATER } from '../kit/formulas.js';
import { atRest } from '../kit/instruments.js';
import { showReadings } from '../kit/readings.js';

showReadings(
  'can',
  () =>
    ({ sim, body }) => [
      shown(1000 * body.displacedVolume, 2, ' L'),
      shown(1000 * sim.sea.spilled, 2, ' L'),
      shown(GRAVITY * body.mass - body.forces.constraint.force[1], 2, ' N'),
      shown(WATER * GRAVITY * sim.sea.spilled, 2, ' N'),
    ],
  {
    apply({ sim, body, value }) {
      body.set({ position: [0, 0.07 - value / 100, 0] });
      // Water spills only as time passes, and the figure may be paused.
      sim.step();
    },
  },
);

showReadings(
  'crown',
  () =>
    ({ sim: { sea } }) => [
      shown(1e6 * sea.spilled, 1, ' mL'),
      sea.spilled > 0 ? shown(1 / sea.spilled, 0, ' kg/m³') : '–',
    ],
  {
    apply({ sim, value }) {
      sim.bodies.forEach((body, i) =>
        body.set({ position: body.position.with(1, i + 1 === value ? -0.055 : 0.035) }),
      );
      const { tank } = sim.toJSON().water ?? {};
      sim.set({ water: { tank: tank && { ...tank, spilled: 0 } } });
      sim.step();
    },
  },
);

const POOL = 4;

showReadings(
  'stone',
  () =>
    ({ sim, value: overboard }) => {
      const [boat, stone] = sim.bodies;
      const displaced = boat.mass / WATER + (overboard ? stone.mesh.volume : stone.mass / WATER);
      return [displaced / POOL, sim.sea.level].map((level) => shown(1000 * level, 1, ' mm'));
    },
  {
    apply({ figure, sim, value: overboard }) {
      const [boat, stone] = sim.bodies;
      if (overboard) stone.set(atRest([1.1, 0.1, 0]));
      else {
        boat.set({ ...atRest([-0.45, 0.0594, 0]), floodedVolume: 0 });
        stone.set(atRest([-0.45, 0.0547, 0]));
      }
      figure.paused = false;
    },
  },
);
