import { AIR_PRESSURE } from '../../../sim/index.js';
import { shown } from '../kit/format.js';
import { GRAVITY, WATER } from '../kit/formulas.js';
import { showReadings } from '../kit/readings.js';

/** @param {number} pascals */
const kilopascals = (pascals, digits = 1) => shown(pascals / 1000, digits, ' kPa');

showReadings(
  'depth',
  () => {
    /** @type {number | undefined} */
    let density;
    return ({ sim, body }) => {
      density ??= sim.toJSON().water?.density ?? WATER;
      const [x, y, z] = body.position;
      const pressure = sim.sea.pressure(x, y, z);
      return [
        kilopascals(density * GRAVITY * Math.max(0, -y)),
        kilopascals(pressure),
        shown(pressure / AIR_PRESSURE, 2),
      ];
    };
  },
  { apply: ({ body, value }) => body.set({ position: [0, -value, 0] }) },
);

const [WIDTH, DEPTH] = [0.3, 1];

showReadings(
  'width',
  () =>
    ({ sim, value: length }) => {
      const area = length * WIDTH;
      const mass = WATER * area * DEPTH;
      return [
        shown(mass, 0, ' kg'),
        shown(area, 2, ' m²'),
        kilopascals((mass * GRAVITY) / area, 2),
        kilopascals(sim.sea.pressure(0, -DEPTH, 0), 2),
      ];
    },
  { apply: ({ sim, value: length }) => sim.set({ water: { tank: { length, width: WIDTH } } }) },
);
