import { RADIANS } from '../../../sim/index.js';
import { shown } from '../kit/format.js';
import { heelOf, heeled } from '../kit/instruments.js';
import { showReadings } from '../kit/readings.js';

const [WIDTH, DRAFT] = [3, 1];
const BM = WIDTH ** 2 / (12 * DRAFT);
const DECK_EDGE = Math.atan((2 * DRAFT) / WIDTH);

/** @typedef {import('../kit/readings.js').Body} Body */
/** The mesh's origin is on the waterline. @param {Body} body */
const formulaGm = (body) => BM - DRAFT / 2 - body.centerOfMass[1];
/** Half under water, a box has its middle on the waterline at any heel. @param {Body} body @param {number} heel */
const setHeel = (body, heel) =>
  body.set(heeled(heel, body.centerOfMass[1] * Math.cos(heel * RADIANS)));
/** @param {Body} body @param {number} heel */
const arm = (body, heel) => shown(body.stabilityCurve([heel])[0].gz, 3, ' m');
/** @type {import('../kit/readings.js').Setting} */
const HEEL = { apply: ({ body, value }) => setHeel(body, value) };

showReadings(
  'metacentre',
  () =>
    ({ body }) => [
      shown(formulaGm(body), 2, ' m'),
      shown(body.hydrostatics().gm, 2, ' m'),
      shown(heelOf(body), 1, '°'),
    ],
  {
    apply({ body, value }) {
      body.set({ centerOfMass: [0, value - DRAFT, 0] });
      setHeel(body, 12);
    },
  },
);

showReadings(
  'inclining',
  () =>
    ({ body }) => {
      const heel = heelOf(body);
      // The weight's wd / W is how far it has moved G.
      const gm = body.centerOfMass[2] / Math.tan(heel * RADIANS);
      return [
        shown(heel, 2, '°'),
        Math.abs(heel) > 0.1 ? shown(gm, 2, ' m') : '–',
        shown(formulaGm(body), 2, ' m'),
      ];
    },
  {
    apply: ({ body, value }) => body.set({ ballast: [{ mass: 400, position: [0, 1, value] }] }),
  },
);

showReadings(
  'curve',
  () =>
    ({ body, value }) => {
      const heel = value * RADIANS;
      const gz = (formulaGm(body) + (BM / 2) * Math.tan(heel) ** 2) * Math.sin(heel);
      return [heel < DECK_EDGE ? shown(gz, 3, ' m') : 'deck under', arm(body, value)];
    },
  HEEL,
);

showReadings(
  'capsize',
  () =>
    ({ body, value }) => [arm(body, value), shown(heelOf(body), 0, '°')],
  HEEL,
);
