import { shown } from '../kit/format.js';
import { WATER } from '../kit/formulas.js';
import { atRest } from '../kit/instruments.js';
import { showReadings } from '../kit/readings.js';

const [AREA, HEIGHT] = [8, 1];

/** @typedef {import('../kit/readings.js').Body} Body */
/** @param {Body} body */
const formulaDraft = (body) => body.mass / (WATER * AREA);
/** The mesh's origin is the middle of its bottom. @param {Body} body */
const draft = (body) => -body.matrix[13];

showReadings('hull', () => ({ sim, body }) => [
  shown(formulaDraft(body), 3, ' m'),
  shown(draft(body), 3, ' m'),
  ...sim.bodies.map(({ displacedVolume }) => shown(displacedVolume, 2, ' m³')),
]);

showReadings(
  'cargo',
  () =>
    ({ body }) =>
      [formulaDraft(body), draft(body)].map((depth) => shown(HEIGHT - depth, 3, ' m')),
  {
    apply({ body, value }) {
      body.set({
        ballast: value ? [{ mass: value, position: [0, 0.1, 0] }] : [],
        floodedVolume: 0,
      });
      // Cargo is lowered in gently. Dropped in, it would duck the rim.
      const depth = Math.min(formulaDraft(body), HEIGHT + 0.02);
      body.set(atRest([0, body.centerOfMass[1] - depth, 0]));
    },
  },
);

showReadings(
  'swamping',
  () =>
    ({ body }) => [
      shown(AREA * (HEIGHT - formulaDraft(body)), 2, ' m³'),
      shown(body.floodedVolume, 2, ' m³'),
    ],
  {
    apply: ({ figure, sim, values: [height, wavelength] }) =>
      sim.set(
        { sea: { model: 'gerstner', waves: [{ wavelength, amplitude: height / 2 }] } },
        { blend: figure.paused ? 0 : 3 },
      ),
  },
);
