import { AIR_PRESSURE, RADIANS } from '../../../sim/index.js';
import { shown } from '../kit/format.js';
import { WATER, airLeft, freeSurface } from '../kit/formulas.js';
import { heelOf } from '../kit/instruments.js';
import { showReadings } from '../kit/readings.js';

/** @typedef {import('../kit/readings.js').Body} Body */

/** @param {Body} body */
const airIn = (body) => body.mesh.hollows[0].volume - body.floodedVolume;
/** Each mesh's origin is the middle of its bottom. @param {Body} body */
const depthOf = (body) => -body.matrix[13];

showReadings(
  'bell',
  () =>
    ({ body }) =>
      [8 * airLeft(2, depthOf(body)), airIn(body)].map((air) => shown(air, 2, ' m³')),
  {
    apply({ figure, sim, body, value }) {
      body.set({ position: [0, -value, 0] });
      if (figure.paused) sim.advance(2);
    },
  },
);

showReadings(
  'diver',
  () =>
    ({ sim, body, value }) =>
      [
        20e-6 * airLeft(0.05, depthOf(body) + sim.sea.level, 1000 * value),
        airIn(body),
        body.mass / WATER - body.mesh.volume,
      ].map((air) => shown(1e6 * air, 1, ' mL')),
  {
    apply({ figure, sim, body, value }) {
      sim.set({ air: { pressure: AIR_PRESSURE + 1000 * value } });
      if (!figure.paused) return;
      // Water comes in only as time passes, so the diver is held where it is for a moment.
      const [{ velocity }, [{ lock = [] }] = []] = [body, sim.toJSON().bodies];
      body.set({ lock: [...lock, 'y'] });
      sim.advance(1);
      body.set({ lock, velocity });
    },
  },
);

const [WEIGHT, DISPLACED] = [400, 24];
/** With its cargo solid: KB + BM - KG. */
const GM = 0.5 + 0.75 - (15600 * 0.35 + WEIGHT * 2 + 8000 * 0.19) / 24000;
const LOSSES = [0, freeSurface(7.96, 2.96, DISPLACED), 2 * freeSurface(7.96, 1.47, DISPLACED)];

/** @param {number[]} angles */
const listed = (angles) => angles.map((angle) => shown(angle, 1, '°')).join(', ');

showReadings(
  'surface',
  () =>
    ({ sim, value }) => [
      listed(sim.bodies.map(heelOf)),
      listed(
        LOSSES.map(
          (loss) => Math.atan((WEIGHT * value) / (WATER * DISPLACED * (GM - loss))) / RADIANS,
        ),
      ),
    ],
  {
    apply({ sim, value }) {
      sim.toJSON().bodies?.forEach(({ ballast = [] }, i) =>
        sim.bodies[i].set({
          ballast: ballast.with(0, { mass: WEIGHT, position: [0, 2, value] }),
        }),
      );
    },
  },
);

showReadings('bulkheads', () => ({ sim }) => {
  const [open, divided] = sim.bodies;
  return [
    shown(open.floodedVolume, 1, ' m³'),
    shown(divided.floodedVolume, 1, ' m³'),
    shown(depthOf(divided), 2, ' m'),
    shown(divided.mass / (WATER * (30 - 1.95 * 2.9)), 2, ' m'),
  ];
});
