import { gerstner, worst } from '../reference.js';
import {
  DENSITY,
  GRAVITY,
  amplitude,
  column,
  inTank,
  near,
  periodOf,
  record,
  share,
} from './tank.js';

const { PI, cos, exp, max, sin } = Math;

const [LENGTH, BEAM, DRAFT] = [40, 10, 2];
const WAVE = { wavelength: 27, steepness: 0.05, direction: 180 };
const [K, OMEGA] = [(2 * PI) / WAVE.wavelength, (2 * PI) / periodOf(WAVE.wavelength)];
const A = WAVE.steepness / K;
const STRIPS = 400;

/** Gerstner's pressure, after finding where the water at (x, y) rests. Zero in the air. */
function pressureAt(x, y, time) {
  let [restX, level] = [x, y];
  for (let i = 0; i < 8; i++) {
    const [radius, theta] = [A * exp(K * level), -K * restX - OMEGA * time];
    restX = x + radius * cos(theta);
    level = y - radius * sin(theta);
  }
  return DENSITY * GRAVITY * max(0, -level + ((K * A * A) / 2) * (exp(2 * K * level) - 1));
}

/** Heave force and pitch moment, by the midpoint rule. The sides add to neither. */
function quadrature(time) {
  let [force, moment] = [0, 0];
  for (let i = 0; i < STRIPS; i++) {
    const along = (i + 0.5) / STRIPS - 0.5;
    const [x, y] = [along * LENGTH, along * 2 * DRAFT];
    const up = (pressureAt(x, -DRAFT, time) * BEAM * LENGTH) / STRIPS;
    const ends = pressureAt(-LENGTH / 2, y, time) - pressureAt(LENGTH / 2, y, time);
    force += up;
    moment += x * up - (y * ends * BEAM * 2 * DRAFT) / STRIPS;
  }
  return [force, moment];
}

export const pressure = {
  name: 'pressure',
  title: 'Wave pressure on a coarse hull',
  verifies: 'the integral of pressure',
  against: 'Exact theory',
  method: `A barge of 12 triangles, 40 × 10 × 4 m, is locked at 2 m draft in 27 m head waves of
steepness 0.05, and \`forces.pressure\` is read for one period. The force is given less the buoyancy
in still water. The greatest difference at any time is a share of the reference's amplitude.`,
  source: `Gerstner's exact pressure, summed in doubles over ${STRIPS} strips of the bottom and of each end.`,
  async run() {
    const samples = await inTank({ sea: gerstner([WAVE]) }, (sim) => {
      const body = sim.addBody({
        mesh: { box: [LENGTH, 2 * DRAFT, BEAM] },
        density: DENSITY / 2,
        lock: ['x', 'y', 'z', 'roll', 'yaw', 'pitch'],
      });
      const read = () => {
        const { force, torque } = body.forces.pressure;
        return [force[1], torque[2]];
      };
      return record(sim, (2 * PI) / OMEGA, read, 6);
    });
    const exact = samples.map(([time]) => [time, ...quadrature(time)]);
    const [rows, plots] = [[], []];
    for (const [index, title, unit, still] of [
      [1, 'Heave force', 'kN', DENSITY * GRAVITY * LENGTH * BEAM * DRAFT],
      [2, 'Pitch moment', 'kN·m', 0],
    ]) {
      const [ours, reference] = [samples, exact].map((loads) =>
        column(loads, index).map(([time, load]) => [time, (load - still) / 1000]),
      );
      const size = (series) => amplitude(series.map(([time, load]) => [OMEGA * time, load]));
      const gap = worst(ours.map(([, load], i) => load - reference[i][1]));
      rows.push(
        near(`${title}, amplitude`, size(ours), size(reference), 0.03, unit),
        share(`${title}, greatest difference`, gap / size(reference), 0.03),
      );
      plots.push({ title, axes: ['Time (s)', unit], ours, reference });
    }
    return { rows, plots };
  },
};
