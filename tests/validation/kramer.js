import {
  column,
  crossingPeriod,
  inTank,
  interpolate,
  near,
  readData,
  record,
  rms,
  share,
} from './tank.js';

const DATA = readData('kramer');
const BOUNDS = [0.02, 0.035, 0.08];

function drop(height) {
  const { gravity, waterDensity, depth, diameter, mass, centerBelowMiddle } = DATA;
  return inTank({ gravity, water: { density: waterDensity, depth } }, (sim) => {
    const body = sim.addBody({
      mesh: { sphere: diameter / 2 },
      mass,
      centerOfMass: [0, -centerBelowMiddle, 0],
      position: [0, height - centerBelowMiddle, 0],
    });
    return record(sim, 4.1, () => [(body.position[1] + centerBelowMiddle) / height]);
  });
}

export const kramer = {
  name: 'kramer',
  title: "Kramer's sphere",
  validates: 'added mass and damping in heave',
  against: 'Measurements',
  method: `A 0.3 m sphere that floats half submerged in 0.9 m of water is lifted and let go. The
period comes from a line through zero crossings 2 to 9. The RMS error covers 4 s, as a share of the
drop.`,
  source: DATA.source,
  async run() {
    const [rows, plots] = [[], []];
    for (const [i, { height, period }] of DATA.drops.entries()) {
      const title = `Drop of ${1000 * height} mm`;
      const [ours, reference] = [await drop(height), column(DATA.rows, i + 1)];
      const error = rms(reference.map(([time, heave]) => interpolate(ours, time) - heave));
      rows.push(
        near(`${title}, period`, crossingPeriod(ours, 2, 9), period, 0.02, 's'),
        share(`${title}, RMS error`, error, BOUNDS[i]),
      );
      plots.push({ title, axes: ['Time (s)', 'Heave / drop'], ours, reference });
    }
    return { rows, plots };
  },
};
