import { RADIANS } from '../../../sim/index.js';
import { amount, percent } from '../kit/format.js';
import { GRAVITY, SEAWATER, planingLength, stokesSpeed } from '../kit/formulas.js';
import { atRest, wavelengthAlong } from '../kit/instruments.js';
import { showReadings } from '../kit/readings.js';

showReadings(
  'stokes',
  () => {
    let fastest = 0;
    return ({ body, value }) => {
      fastest = Math.max(fastest, -body.velocity[1]);
      const law = stokesSpeed(value / 1000, 7850 - 1420, 10);
      return [law, fastest || NaN].map((speed) => amount(100 * speed, 'cm/s'));
    };
  },
  {
    apply: ({ body, value }) =>
      body.set({ mesh: { sphere: value / 1000 }, ...atRest([0, -0.02, 0]) }),
  },
);

/** The water flows past from the bow. @type {import('../kit/readings.js').Setting} */
const FLOW = {
  apply({ sim, value }) {
    // Long waves from a higher speed would stem a slower flow for minutes, so the water is smoothed.
    sim.set({ physics: { wakes: false } });
    sim.set({ water: { current: [-value, 0] }, physics: { wakes: true } });
  },
};
/** A wake grows astern at half the speed. In this many seconds it covers the stretch that is measured. */
const FORMING = 15;

showReadings(
  'wake',
  () => {
    let start = NaN;
    return ({ sim, body, value }) => {
      start = Number.isNaN(start) ? sim.time : start;
      return [
        amount((2 * Math.PI * value ** 2) / GRAVITY, 'm', 1),
        amount(
          sim.time - start < FORMING
            ? NaN
            : wavelengthAlong(sim, -5, Math.max(-20, -7 * value + 2)),
          'm',
          1,
        ),
        amount(body.forces.constraint.force[0], 'N', 0),
      ];
    };
  },
  FLOW,
);

const [BEAM, BOTTOM, PLANING] = [1.2, 3.2, 5];

showReadings(
  'planing',
  () =>
    ({ body, value }) => {
      const { trim, mass, displacedVolume, matrix } = body;
      // The mesh's origin is the foot of its transom.
      const wetted = Math.min(BOTTOM, -matrix[13] / Math.sin(Math.max(0, trim) * RADIANS));
      const planes = value >= PLANING && trim > 0;
      return [
        percent((SEAWATER * displacedVolume) / mass),
        amount(trim, '°', 1).replace(' ', ''),
        amount(wetted > 0 ? wetted : NaN, 'm', 1),
        amount(planes ? planingLength(mass * GRAVITY, value, BEAM, trim) : NaN, 'm', 1),
      ];
    },
  FLOW,
);
