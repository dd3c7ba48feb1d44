import { distance, gerstner, particle, worst } from '../reference.js';
import { DENSITY, above, inTank, periodOf, record, share, slope } from './tank.js';

/** The motion at time 0 of the water that rests at a level. */
function withTheWater(waves, level) {
  const [before, position, after] = [-1e-4, 0, 1e-4].map((t) => particle(waves, t, [0, level, 0]));
  return { position, velocity: after.map((value, i) => (value - before[i]) / 2e-4) };
}

export const orbits = {
  name: 'orbits',
  title: 'Orbits',
  method: `Balls 10 cm across start with the water's velocity in a 60 m wave of steepness 0.25.
Two are neutrally buoyant, and one floats half submerged. The error is the greatest distance from the
water particle in three periods, as a share of the orbit's radius. A float feels water below the
surface too, so it strays in proportion to its size: one 20 cm across strays 6%.`,
  source: "Gerstner's exact solution.",
  async run() {
    const waves = [{ wavelength: 60, steepness: 0.25 }];
    const [k, period] = [(2 * Math.PI) / 60, periodOf(60)];
    const [rows, plots] = [[], []];
    for (const [title, level, density] of [
      ['Float on the surface', 0, DENSITY / 2],
      ['Neutral ball 5 m down', -5, DENSITY],
      ['Neutral ball 30 m down', -30, DENSITY],
    ]) {
      const path = await inTank({ sea: gerstner(waves) }, (sim) => {
        const ball = sim.addBody({
          mesh: { sphere: 0.1 },
          density,
          ...withTheWater(waves, level),
        });
        return record(sim, 3 * period, () => ball.position, 4);
      });
      const water = (time) => particle(waves, time, [0, level, 0]);
      const radius = (0.25 / k) * Math.exp(k * level);
      const gap = worst(path.map(([time, ...at]) => distance(at, water(time))));
      rows.push(share(title, gap / radius, 0.05));
      plots.push({
        title,
        axes: ['Time (s)', 'x (m)'],
        ours: path.map(([time, x]) => [time, x]),
        reference: path.filter((_, i) => i % 6 === 0).map(([time]) => [time, water(time)[0]]),
      });
    }
    return { rows, plots };
  },
};

export const drift = {
  name: 'drift',
  title: 'Drift',
  method: `A half-submerged sphere of radius 1 m starts with the water's velocity in 6 m waves, near
its heave resonance. Its speed downwave is the slope of a line through its track from 20 s to 40 s.
Each speed must exceed the one before, and the first a thousandth of the waves' speed.`,
  source:
    'Gerstner waves carry no water along, so any drift comes from the forces on the body. Only its sign and trend are checked.',
  async run() {
    const rows = [];
    let floor = (0.001 * 6) / periodOf(6);
    for (const steepness of [0.05, 0.1, 0.2]) {
      const waves = [{ wavelength: 6, steepness }];
      const speed = await inTank({ sea: gerstner(waves) }, (sim) => {
        const start = withTheWater(waves, 0);
        const body = sim.addBody({ mesh: { sphere: 1 }, density: DENSITY / 2, ...start });
        sim.advance(20);
        return slope(record(sim, 20, () => [body.position[0]], 4));
      });
      rows.push(above(`Drift at steepness ${steepness}`, speed, floor, 'm/s'));
      floor = speed;
    }
    return { rows, plots: [] };
  },
};
