import { percent, shown } from '../kit/format.js';
import { GRAVITY, WATER } from '../kit/formulas.js';
import { shareUnder } from '../kit/instruments.js';
import { showReadings } from '../kit/readings.js';

showReadings(
  'pressure',
  () =>
    ({ sim, body }) => {
      const [top, bottom] = [0.5, -0.5].map((up) => sim.sea.pressure(0, body.position[1] + up, 0));
      return [
        shown(top / 1000, 2, ' kPa'),
        shown(bottom / 1000, 2, ' kPa'),
        shown(bottom - top, 0, ' N'),
        shown(body.forces.pressure.force[1], 0, ' N'),
      ];
    },
  {
    apply({ sim, body, value }) {
      body.set({ position: [0, -value - 0.5, 0] });
      sim.step();
    },
  },
);

showReadings('scale', () => ({ body }) => [
  shown(GRAVITY * (body.mass - WATER * body.displacedVolume), 1, ' N'),
  shown(body.forces.constraint.force[1], 1, ' N'),
]);

showReadings('density', () => ({ body }) => [
  shown(body.density / WATER, 3),
  percent(shareUnder(body)),
]);

showReadings('mystery', () => ({ body, value }) => [
  shown(0.5 - body.position[1], 2, ' m'),
  shown(value / WATER, 2, ' m'),
]);
