// Boxes with little water under them, against a panel code.
import { response } from '../../web/trials/index.js';
import { ALONE, DENSITY, GRAVITY, TICK, agree, furthest, inTank, readData } from './tank.js';

const { PI, sqrt, tanh } = Math;
const DATA = readData('bed');

/** It floats with half of it under water. */
export const halfSunk = ({ length, beam, draft }) => ({
  mesh: { box: [length, 2 * draft, beam] },
  density: DENSITY / 2,
  position: [0, 0, 0],
});

/** The inertia of a body at rest and its water, from one tick of a push. Modes 3 to 5 are turns. */
export function inertiaOf(sim, body, mode) {
  const [axis, turns] = [mode % 3, mode > 2];
  const speed = () => (turns ? body.angularVelocity : body.velocity)[axis];
  sim.step();
  const [before, push] = [speed(), [0, 0, 0].with(axis, body.mass)];
  if (turns) body.applyTorque(push);
  else body.applyForce(push);
  sim.step();
  return (body.mass * TICK) / (speed() - before);
}

/** Each has its number, and its stiffness over ρg times the waterplane's area. */
const MODES = {
  heave: [1, () => 1],
  pitch: [5, ({ length, draft }) => length ** 2 / 12 - draft ** 2 / 2],
  roll: [3, ({ beam, draft }) => beam ** 2 / 12 - draft ** 2 / 2],
};

export const bedPeriods = {
  name: 'bed-periods',
  title: 'Natural periods over a bed',
  verifies: 'the panel solve in shallow water',
  against: 'A panel code',
  method: `Three boxes float half sunk over a flat bed. A push for one tick gives each mode's inertia, and so its undamped period.
The error is the greatest over the depths. The barge's heave takes 3.1 s in deep water, and twice that with a fifth of its draft under it.

| Box | Length, beam and draft | Depths |
|---|---|---|
| Barge | 10 × 4 × 1 m | 1.2 to 4 m |
| Lighter | 60 × 10 × 2 m | 2.4 and 4 m |
| Raft | 4 × 3 × 0.1 m | 0.2 and 0.5 m |`,
  source: DATA.source,
  async run() {
    const [rows, plots] = [[], []];
    for (const [name, box] of Object.entries(DATA.boxes)) {
      for (const [i, [motion, [mode, restoring]]] of Object.entries(MODES).entries()) {
        const stiffness = DENSITY * GRAVITY * box.length * box.beam * restoring(box);
        const ours = [];
        for (const [depth] of box.rows) {
          const inertia = await inTank({ water: { depth } }, (sim) =>
            inertiaOf(sim, sim.addBody(halfSunk(box)), mode),
          );
          ours.push([depth / box.draft, 2 * PI * sqrt(inertia / stiffness)]);
        }
        const reference = box.rows.map((row) => [row[0] / box.draft, row[1 + i]]);
        const axes = ['Depth / draft', 'Period (s)'];
        const plot = { title: `${name}, ${motion}`, axes, ours, reference };
        rows.push(furthest(plot.title, plot, 0.1));
        if (name === 'Barge') plots.push(plot);
      }
    }
    return { rows, plots };
  },
};

export const bedResponse = {
  name: 'bed-response',
  title: 'Heave in waves over a bed',
  validates: "the panel solve and the waves' force, in shallow water",
  against: 'A panel code',
  method: `The same barge has [the response trial](trials.md#response), in 1.5 m of water and head waves with an amplitude of 5 mm.
The error is the RMS over the wavelengths of the difference in heave per wave amplitude.`,
  source: DATA.source,
  async run() {
    const { depth, rows: reference } = DATA.response;
    const periods = reference.map(([wavelength]) => {
      const k = (2 * PI) / wavelength;
      return (2 * PI) / sqrt(GRAVITY * k * tanh(k * depth));
    });
    const rows = await inTank({ water: { depth } }, (sim) =>
      response(sim.addBody(halfSunk(DATA.boxes.Barge)), { ...ALONE, periods, amplitude: 0.005 }),
    );
    const ours = rows.map(({ heave }, i) => [reference[i][0], heave]);
    const axes = ['Wavelength (m)', 'Heave / wave amplitude'];
    const plot = { title: 'Barge', axes, logarithmic: true, ours, reference };
    return { rows: [agree('RMS error', plot, 0.1)], plots: [plot] };
  },
};
