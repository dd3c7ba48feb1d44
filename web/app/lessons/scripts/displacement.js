import { shown } from '../kit/format.js';
import { GRAVITY, WATER } from '../kit/formulas.js';
import { atRest, shareUnder } from '../kit/instruments.js';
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
    ({ sim: { sea, bodies } }) => {
      // The jug gives a density only if all that is in it came from one body, wholly under water.
      const isMeasured = bodies.some(
        (body) => shareUnder(body) > 0.999 && Math.abs(sea.spilled / body.mesh.volume - 1) < 0.01,
      );
      return [
        shown(1e6 * sea.spilled, 1, ' mL'),
        isMeasured ? shown(1 / sea.spilled, 0, ' kg/m³') : '–',
      ];
    },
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
const menu = /** @type {HTMLSelectElement} */ (document.querySelector('#stone select'));

showReadings(
  'stone',
  () =>
    ({ sim }) => {
      const [boat, stone] = sim.bodies;
      const [x, y] = stone.position.map((along, i) => along - boat.matrix[12 + i]);
      const aboard = Math.abs(x) < 1 && y > 0 && y < 0.6;
      menu.value = aboard ? '0' : '1';
      // What is under water displaces its volume, and what the boat keeps afloat its weight.
      const sunk = boat.position[1] < -0.3;
      const displaced =
        (sunk ? boat.mesh.volume : boat.mass / WATER) +
        (aboard && !sunk ? stone.mass / WATER : stone.displacedVolume);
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
