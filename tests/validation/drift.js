// The mean push of waves.
import { gerstner } from '../reference.js';
import { DENSITY, GRAVITY, above, agree, inTank, mean, periodOf, readData, record, waterForce } from './tank.js';

const DATA = readData('drift');
const ALL = ['x', 'y', 'z', 'roll', 'yaw', 'pitch'];

export const heldDrift = {
  name: 'held-drift',
  title: 'Mean force on a held body',
  method: `The sphere and the barge of [Natural periods](#natural-periods) are locked in waves of steepness
0.05. The force is a mean over whole periods, after 10 s. It is given over ½ρg times the square of the
amplitude and the width that faces the waves, which is the force on a wall.`,
  source: DATA.source,
  async run() {
    const [rows, plots] = [[], []];
    for (const [title, mesh, key, width, axis] of [
      ['Sphere', { sphere: 1 }, 'sphere', 2, 0],
      ['Barge, head seas', { box: [10, 2, 4] }, 'bargeHead', 4, 0],
      ['Barge, beam seas', { box: [10, 2, 4] }, 'bargeBeam', 10, 2],
    ]) {
      const wall = (DENSITY * GRAVITY * width) / 2;
      const ours = await inTank({}, (sim) => {
        const body = sim.addBody({ mesh, density: DENSITY / 2, lock: ALL });
        return DATA[key].map(([wavelength]) => {
          const amplitude = (0.05 * wavelength) / (2 * Math.PI);
          sim.set({ sea: gerstner([{ wavelength, amplitude, direction: 45 * axis }]) });
          sim.advance(10);
          const period = periodOf(wavelength);
          const forces = record(sim, 6 * period, () => [waterForce(body, axis)]);
          // Under a Hann window, the far greater first-order force leaves nothing.
          const weighed = forces.map(([, force], i) => force * (1 - Math.cos((2 * Math.PI * i) / (360 * period))));
          return [wavelength, mean(weighed) / (wall * amplitude ** 2)];
        });
      });
      const reference = DATA[key].map(([wavelength, force]) => [wavelength, force / wall]);
      const plot = { title, axes: ['Wavelength (m)', 'Force / a wall’s'], ours, reference };
      plots.push(plot);
      rows.push(agree(`${title}, RMS error`, plot, 0.25), above(`${title}, least force`, Math.min(...ours.map(([, force]) => force)), 0));
    }
    return { rows, plots };
  },
};
