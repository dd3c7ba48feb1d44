// Fridsma's prismatic planing hull, in calm water and in head waves.
import { KNOT } from '../../../web/sim/index.js';
import { response } from '../../../web/trials/index.js';
import { chineHull } from '../hulls.js';
import {
  ALONE,
  above,
  below,
  column,
  inTank,
  near,
  periodOf,
  readData,
  record,
  runningTrims,
  trimOf,
  within,
} from '../tank.js';

const { PI, cos, max, min, sin, sqrt, tan } = Math;
const FRIDSMA = readData('fridsma');
const { beam: BEAM, waterDensity } = FRIDSMA;
const [LENGTH, DEPTH] = [FRIDSMA.lengthOverBeam * BEAM, FRIDSMA.depthOverBeam * BEAM];
const MASS = FRIDSMA.loadCoefficient * waterDensity * BEAM ** 3;
const [FOOT, BOW_STATIONS] = [0.3048, 8];
const SOURCE = `Measured. ${FRIDSMA.source}`;

/** The bow is one beam long. Its keel and its chine's plan are ellipses, and its deadrise is the prism's. */
function fridsmaHull() {
  const station = (x, fullness) => {
    const [keel, half] = [DEPTH * (1 - fullness), (fullness * BEAM) / 2];
    return [x, keel, half, keel + half * tan((FRIDSMA.deadrise * PI) / 180)];
  };
  const bow = Array.from({ length: BOW_STATIONS + 1 }, (_, i) => {
    const angle = (PI / 2) * (i / BOW_STATIONS);
    return station(LENGTH - BEAM * (1 - sin(angle)), max(0.01, cos(angle)));
  });
  return chineHull([station(0, 1), ...bow], DEPTH);
}

const speedOf = (ratio) => ratio * KNOT * sqrt(LENGTH / FOOT);

/** The carriage keeps it upright, and the air's drag is left out. */
const withModel = ([lcg, gyradius], experiment) =>
  inTank({ water: { density: waterDensity }, air: { wind: null } }, async (sim) => {
    const radius = (gyradius / 100) * LENGTH;
    const body = sim.addBody({
      mesh: await sim.loadMesh(fridsmaHull()),
      mass: MASS,
      centerOfMass: [LENGTH * (1 - lcg / 100), FRIDSMA.kgOverBeam * BEAM, 0],
      gyradii: [0.3 * BEAM, radius, radius],
      lock: ['x', 'z', 'roll', 'yaw'],
    });
    return experiment(body, sim);
  });

/** The swing of the trim in degrees, from 3 s to 4 s after a nudge. */
const swingAt = (ratio) =>
  withModel([FRIDSMA.porpoising.lcg, FRIDSMA.calm.at(-1)[1]], (body, sim) => {
    sim.set({ water: { current: [-speedOf(ratio), 0] } });
    sim.advance(4);
    body.set({ angularVelocity: [0, 0, 0.1] });
    sim.advance(3);
    const trims = record(sim, 1, () => [trimOf(body)]).map(([, trim]) => trim);
    return max(...trims) - min(...trims);
  });

export const fridsmaCalm = {
  name: 'fridsma-calm',
  title: "Fridsma's planing hull in calm water",
  validates: 'planing trim, drag and porpoising',
  against: 'Measurements',
  method: `The model is 1.14 m long, with 20° of deadrise. It has [the resistance trial](trials.md#resistance), with no
air. Speeds are in knots over the root of the length in feet, so 4 and 6 are Froude numbers of 1.2
and 1.8. For porpoising it is held in a stream, its centre of mass is 70% of the length aft, and it is nudged by 0.1 rad/s. It
porpoises if its trim swings by over 1° three seconds later.`,
  source: SOURCE,
  async run() {
    const rows = [];
    for (const row of FRIDSMA.calm) {
      const [lcg, , ratio, trim, resistance] = row;
      const [ours] = await withModel(row, (body) => runningTrims(body, [speedOf(ratio)]));
      const name = `Centre of mass ${lcg}% aft, speed ${ratio}`;
      rows.push(within(`${name}: trim`, ours.trim, trim, 0.75, 'degrees'));
      rows.push(
        near(`${name}: resistance over weight`, ours.resistance / (MASS * 9.81), resistance, 0.15),
      );
    }
    const { speed } = FRIDSMA.porpoising;
    rows.push(
      below(
        `Swing at 80% of his porpoising speed of ${speed}`,
        await swingAt(0.8 * speed),
        1,
        'degrees',
      ),
      above('Swing at 120% of it', await swingAt(1.2 * speed), 1, 'degrees'),
    );
    return { rows, plots: [] };
  },
};

/** Heave over the wave's amplitude, and pitch over its slope. */
const respondAt = (row, ratio) =>
  withModel(row, async (body) => {
    const [{ heave, pitch, wavelength }] = await response(body, {
      ...ALONE,
      periods: [periodOf(ratio * LENGTH)],
      speed: speedOf(row[2]),
      amplitude: (FRIDSMA.waveHeightOverBeam * BEAM) / 2,
    });
    return [ratio, heave, (pitch * wavelength) / 360];
  });

export const fridsmaWaves = {
  name: 'fridsma-waves',
  title: "Fridsma's planing hull in head waves",
  validates: 'heave and pitch at planing speeds',
  against: 'Measurements',
  method: `The first two models of the case above have [the response trial](trials.md#response), in waves 2.5 cm high. Each figure is
the heave over the wave's amplitude, or the pitch over its slope. The bound is 0.2 or 30%, whichever is more.`,
  source: SOURCE,
  async run() {
    const [rows, plots] = [[], []];
    for (const [i, measured] of FRIDSMA.waves.entries()) {
      const [row, found] = [FRIDSMA.calm[i], []];
      for (const [ratio] of measured) found.push(await respondAt(row, ratio));
      for (const [index, motion] of [
        [1, 'heave'],
        [2, 'pitch'],
      ]) {
        const [ours, reference] = [column(found, index), column(measured, index)];
        const title = `Speed ${row[2]}, ${motion}`;
        plots.push({ title, axes: ['Wavelength / L', 'Response'], ours, reference });
        for (const [n, [ratio, value]] of reference.entries())
          rows.push(
            within(`${title}, in waves of ${ratio} L`, ours[n][1], value, max(0.2, 0.3 * value)),
          );
      }
    }
    return { rows, plots };
  },
};
