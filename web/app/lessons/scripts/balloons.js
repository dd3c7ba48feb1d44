import { amount } from '../kit/format.js';
import { GRAVITY } from '../kit/formulas.js';
import { atRest } from '../kit/instruments.js';
import { showReadings } from '../kit/readings.js';

const [AIR, HELIUM, SKIN, DRAG] = [1.225, 0.169, 0.003, 0.44];

/** @param {number} width In cm. */
const volumeOf = (width) => (Math.PI * (width / 100) ** 3) / 6;
/** @param {number} width @param {number} gas */
const pullOf = (width, gas) => GRAVITY * ((AIR - gas) * volumeOf(width) - SKIN);
/** @param {number} width @param {number} gas */
const balloon = (width, gas) => ({
  scale: width / 30,
  mass: SKIN + gas * volumeOf(width),
});

showReadings(
  'lift',
  () =>
    ({ sim, values: [width, gas] }) =>
      [Math.max(0, pullOf(width, gas)), sim.lines[0].tension].map((pull) => amount(pull, 'N', 3)),
  {
    apply: ({ body, values: [width, gas] }) =>
      body.set({ ...balloon(width, gas), ...atRest([0, 0.85, 0]) }),
  },
);

showReadings(
  'rise',
  () => {
    let fastest = 0;
    return ({ body, value: width }) => {
      fastest = Math.max(fastest, body.velocity[1]);
      const area = Math.PI * (width / 200) ** 2;
      const law = Math.sqrt((2 * pullOf(width, HELIUM)) / (DRAG * AIR * area));
      return [law, fastest || NaN].map((speed) => amount(speed, 'm/s', 1));
    };
  },
  {
    apply({ figure, body, value: width }) {
      body.set({ ...balloon(width, HELIUM), ...atRest([0, 0.4, 0]) });
      figure.paused = false;
    },
  },
);
