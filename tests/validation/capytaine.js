import { agree, crossingPeriod, inTank, near, readData, record, respond, turn } from './tank.js';

const DATA = readData('capytaine');

/** `middle` is the height of the shape's middle above still water. */
const HULLS = {
  sphere: { title: 'Sphere', mesh: { sphere: 1 }, middle: 0 },
  barge: { title: 'Barge', mesh: { box: [10, 2, 4] }, middle: 0 },
  spar: { title: 'Spar', mesh: { cylinder: [0.5, 7] }, middle: -1.5 },
};

function specOf(hull) {
  const { mass, gyradii, centerAboveWater } = DATA[hull];
  const { mesh, middle } = HULLS[hull];
  const centerOfMass = [0, centerAboveWater - middle, 0];
  return { mesh, mass, gyradii, centerOfMass, position: [0, centerAboveWater, 0] };
}

/** Velocities are timed, because they swing about zero wherever the body settles. */
const MODES = {
  heave: { start: ([x, y, z]) => ({ position: [x, y + 0.05, z] }), rate: (b) => b.velocity[1] },
  roll: { start: () => ({ rotation: turn(0, 2) }), rate: (b) => b.angularVelocity[0] },
  pitch: { start: () => ({ rotation: turn(2, 2) }), rate: (b) => b.angularVelocity[2] },
};

export const periods = {
  name: 'periods',
  title: 'Natural periods',
  verifies: 'the panel solve',
  against: 'A panel code',
  method: `Each hull is let go 5 cm high, or 2° over, with all six degrees of freedom free. The
period comes from a line through its first six turning points. It is the damped period, which at
these dampings is under 1% longer than the reference's undamped one.

| Hull | Size | Draft | Centre of mass |
|---|---|---|---|
| Sphere | Radius 1 m | 1 m | 0.4 m under water |
| Barge | 10 × 4 × 2 m | 1 m | At the waterline |
| Spar | Radius 0.5 m | 5 m | 3 m under water |`,
  source: DATA.source,
  async run() {
    const rows = [];
    for (const [hull, { title }] of Object.entries(HULLS)) {
      const spec = specOf(hull);
      for (const [mode, { start, rate }] of Object.entries(MODES)) {
        const reference = DATA[hull].periods[mode];
        const decay = await inTank({}, (sim) => {
          const body = sim.addBody({ ...spec, ...start(spec.position) });
          return record(sim, 4.5 * reference, () => [rate(body)]);
        });
        rows.push(near(`${title}, ${mode}`, crossingPeriod(decay, 1, 6), reference, 0.04, 's'));
      }
    }
    return { rows, plots: [] };
  },
};

export const response = {
  name: 'response',
  title: 'Heave in waves',
  validates: 'the use of one frequency for each mode',
  against: 'A panel code',
  method: `The same sphere and barge float free in head waves of steepness 0.005. After 20 s, a sine
at the frequency of encounter is fitted to four periods of heave. The error is the RMS over the
wavelengths of the difference in heave per wave amplitude.`,
  source: DATA.source,
  async run() {
    const plots = [];
    for (const hull of ['sphere', 'barge']) {
      const [spec, reference] = [specOf(hull), DATA[hull].rows];
      const ours = await inTank({}, (sim) => {
        const body = sim.addBody(spec);
        return reference.map(([wavelength]) => {
          const amplitude = (0.005 * wavelength) / (2 * Math.PI);
          const { heave } = respond(sim, body, spec.position, { wavelength, amplitude }, 20);
          return [wavelength, heave / amplitude];
        });
      });
      const axes = ['Wavelength (m)', 'Heave / wave amplitude'];
      plots.push({ title: HULLS[hull].title, axes, logarithmic: true, ours, reference });
    }
    return { rows: plots.map((plot) => agree(`${plot.title}, RMS error`, plot, 0.1)), plots };
  },
};
