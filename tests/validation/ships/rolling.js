// Roll damping, against a tanker's decay and Ikeda's cylinders.
import { decay } from '../../../web/trials/index.js';
import { offsetsHull } from '../hulls.js';
import { launchShip } from './ships.js';
import { ALONE, inTank, mean, near, periodOf, readData } from '../tank.js';

const { PI, abs, cos, sin } = Math;
const KVLCC2 = readData('kvlcc2');
const WATER = { density: 1000, viscosity: 0.00115 };

/** Lets a model go from a heel in degrees, as it is towed. Its `peaks` are `[time, size]` at each turning point. */
const rollDecay = (model, speed, amplitude) =>
  inTank({ water: WATER }, async (sim) => {
    const body = await launchShip(sim, model, { gyradii: model.gyradii });
    const { centerOfMass } = body;
    body.set({
      centerOfMass: centerOfMass.with(1, centerOfMass[1] + body.hydrostatics().gm - model.gm),
    });
    const found = await decay(body, { ...ALONE, mode: 'roll', amplitude, speed });
    const sizes = found.time.map((time, i) => [time, abs(found.values[i])]);
    const peaks = sizes.filter(
      ([, size], i) => size > (sizes[i - 1]?.[1] ?? 0) && size >= sizes[i + 1]?.[1],
    );
    return { ...found, peaks };
  });

export const tankerRoll = {
  name: 'roll-decay',
  title: "A tanker's roll decay",
  validates: 'roll damping, and the added inertia in roll',
  against: 'Measurements',
  method: `A 4.7 m model of KVLCC2, with no bilge keels, has [a free decay](trials.md#decay) from 9°: at rest, and towed at 15.5 knots
to scale. It has the measured GM and radius of gyration. The measured period and damping ratio are those of the first five swings.`,
  source: KVLCC2.source,
  async run() {
    const [rows, plots] = [[], []];
    for (const { speed, period, dampingRatio, peaks } of KVLCC2.runs) {
      const ours = await rollDecay(KVLCC2, speed, peaks[0][1]);
      const title = speed ? 'Under way' : 'At rest';
      rows.push(
        near(`${title}, period`, ours.period, period, 0.02, 's'),
        near(`${title}, damping ratio`, ours.dampingRatio, dampingRatio, 0.5),
      );
      const reference = peaks.map(([time, angle]) => [time, abs(angle)]);
      plots.push({ title, axes: ['Time (s)', 'Amplitude (°)'], ours: ours.peaks, reference });
    }
    return { rows, plots };
  },
};

/** Beam, draft and bilge radius in metres, and the means of the tests' amplitudes and coefficients. */
const CYLINDERS = {
  A: [0.28, 0.112, 0, 0.235, 7.04],
  B: [0.28, 0.112, 0.01, 0.3, 2.72],
  C: [0.28, 0.112, 0.02, 0.24, 0.943],
  D: [0.28, 0.112, 0.03, 0.31, 0.802],
  I: [0.237, 0.096, 0.035, 0.25, 0.312],
  H: [0.398, 0.193, 0.138, 0.3, 0.063],
};

function cylinder(length, beam, draft, radius) {
  const angles = radius ? [0, 1, 2, 3, 4, 5, 6].map((i) => (i * PI) / 12) : [0];
  const side = angles.map((a) => [radius * (1 - cos(a)) - draft, beam / 2 - radius * (1 - sin(a))]);
  side.push([draft, beam / 2]);
  const halves = side.map(([, half]) => half);
  const y = side.map(([height]) => height);
  return offsetsHull({ x: [-length / 2, length / 2], y, halfBreadth: [halves, halves] });
}

/** The moment over Ω² that does the drag's work in a swing. It is read upright, at each phase's Ω. */
function quadraticDamping(shape, wavelength, amplitude) {
  // A hull that is held is solved at the sea's frequency.
  const sea = { model: 'gerstner', waves: [{ wavelength, amplitude: 1e-6 }] };
  return inTank({ water: WATER, sea }, async (sim) => {
    const upright = { centerOfMass: [0, 0, 0], position: [0, 0, 0], rotation: [0, 0, 0, 1] };
    const mesh = await sim.loadMesh(shape);
    const body = sim.addBody({ mesh, density: 1, ...upright, lock: ['roll', 'pitch'] });
    body.set({ mass: body.displacedVolume * WATER.density });
    sim.step();
    const fastest = (2 * PI * amplitude) / periodOf(wavelength);
    const spins = [1, 3, 5, 7, 9, 11].map((i) => fastest * cos((i * PI) / 24));
    const powers = spins.map((spin) => {
      body.set({ lock: ['pitch'], angularVelocity: [spin, 0, 0] });
      return -body.forces.drag.torque[0] * spin;
    });
    return mean(powers) / mean(spins.map((spin) => spin ** 3));
  });
}

export const bilges = {
  name: 'bilges',
  title: 'Eddies from a bilge',
  verifies: "the fit of the eddies to the bilge's radius",
  against: 'The measurements that it was fitted to',
  method: `Six rectangular sections with rounded bilges roll about their waterlines at Ω, with the tested amplitudes of 13° to 18°.
Each is 100 times the tested size and ten beams long, so that friction and the ends hardly count. The figure is the
drag's moment over ½ρ·L·T⁴·Ω², by its work in a swing. The radii of I and H follow from their sections' areas.`,
  source: `Ikeda 1978, On eddy making component of roll damping force on naked hull, as digitised by
Alexandersson 2021, doi:10.17632/p3r9nmtvyj.1.`,
  async run() {
    const [rows, ours, reference] = [[], [], []];
    for (const [name, [b, t, r, amplitude, measured]] of Object.entries(CYLINDERS)) {
      const [length, beam, draft, radius] = [10 * b, b, t, r].map((size) => 100 * size);
      const shape = cylinder(length, beam, draft, radius);
      const damping = await quadraticDamping(shape, 6 * beam, amplitude);
      const found = damping / ((WATER.density / 2) * length * draft ** 4);
      rows.push(near(`${name}, radius ${(r / t).toFixed(2)} drafts`, found, measured, 0.25));
      ours.push([r / t, found]);
      reference.push([r / t, measured]);
    }
    const axes = ['Bilge radius / draft', 'Moment / ½ρ·L·T⁴·Ω²'];
    return { rows, plots: [{ title: 'Eddy damping', axes, ours, reference }] };
  },
};
