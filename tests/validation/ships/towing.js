// A hull at a steady speed: its resistance, its side force and the moment that turns it.
import * as trials from '../../../web/trials/index.js';
import { spheroid, wigleyHull } from '../hulls.js';
import {
  ALONE,
  DENSITY,
  GRAVITY,
  above,
  below,
  column,
  furthest,
  headingOf,
  inTank,
  mean,
  near,
  readData,
  record,
  tow,
  turn,
} from '../tank.js';

const { PI, abs, cos, log10, max, sin, sqrt } = Math;
const [TOKYO, INSEL] = ['tokyo', 'insel'].map(readData);
const KINEMATIC_VISCOSITY = 1.044e-6;
/** The Wigley hull's wetted area, over its length squared. */
const WETTED = 0.14879;

export async function launchWigley(sim, length, spec) {
  const size = { length, beam: length / 10, draft: length / 16 };
  const position = [0, -0.5 * size.draft, 0];
  return sim.addBody({
    mesh: await sim.loadMesh(wigleyHull(size, 0.6 * size.draft)),
    mass: (4 / 9) * length * size.beam * size.draft * sim.toJSON().water.density,
    centerOfMass: position,
    position,
    ...spec,
  });
}

/** The water's steady force on a towed body, along an axis. */
function towingForce(sim, body, velocity, axis, seconds) {
  const samples = tow(sim, body, velocity, seconds, () => {
    const { drag, pressure } = body.forces;
    return [drag.force[axis] + pressure.force[axis]];
  });
  return mean(samples.slice(-samples.length / 4).map(([, force]) => force));
}

/** `[froude, speed, force]` for the Froude number that begins each row, from the resistance trial with no air. */
const towFreely = (water, length, rows) =>
  inTank({ water, air: { wind: null } }, async (sim) => {
    const speeds = rows.map(([froude]) => froude * sqrt(GRAVITY * length));
    const runs = await trials.resistance(await launchWigley(sim, length), { ...ALONE, speeds });
    return runs.map(({ speed, resistance }, i) => [rows[i][0], speed, resistance]);
  });

/** The same for a hull that is held at its draft, as no trial does. */
const towHeld = (water, length, rows) =>
  inTank({ water }, async (sim) => {
    const body = await launchWigley(sim, length, { lock: ['y', 'z', 'roll', 'yaw', 'pitch'] });
    return rows.map(([froude]) => {
      const speed = froude * sqrt(GRAVITY * length);
      return [froude, speed, -towingForce(sim, body, [speed, 0], 0, 3)];
    });
  });

export const resistance = {
  name: 'resistance',
  title: 'Resistance of the Wigley hull',
  verifies: 'friction and its form factor',
  validates: 'wave resistance',
  against: "Measurements, and the model's own formula",
  method: `The hull is 10 beams long and 1.6 drafts wide. It has [the resistance trial](trials.md#resistance) at three lengths, with no
air. Ct is the resistance over ½ρU² times the wetted area at rest. The error is the greatest over
the Froude numbers from 0.2 to 0.41. The reference's friction has the model's own line and form factor,
so only its wave resistance is independent.`,
  source: `1.1 times the ITTC's 1957 friction line, plus the wave resistance of the fixed model. ${TOKYO.source}`,
  async run() {
    const plots = [];
    for (const length of [2, 20, 200]) {
      const [ours, reference] = [[], []];
      for (const [i, [froude, speed, force]] of (
        await towFreely({}, length, TOKYO.rows)
      ).entries()) {
        const friction = 0.075 / (log10((speed * length) / KINEMATIC_VISCOSITY) - 2) ** 2;
        ours.push([froude, (2000 * force) / (DENSITY * speed ** 2 * WETTED * length ** 2)]);
        reference.push([froude, 1100 * friction + TOKYO.rows[i][1]]);
      }
      plots.push({
        title: `${length} m long`,
        axes: ['Froude number', '1000 Ct'],
        ours,
        reference,
      });
    }
    return { rows: plots.map((plot) => furthest(plot.title, plot, 0.3)), plots };
  },
};

export const totalResistance = {
  name: 'total-resistance',
  title: 'Total resistance of a Wigley model',
  validates: 'friction and wave resistance together',
  against: 'Measurements',
  method: `The same hull, 1.8 m long, is towed at Froude numbers from 0.41 to 0.5, first held at its
draft and then free to sink and trim. The reference is the whole measured resistance, so it assumes no
form factor. The error is the greatest.`,
  source: INSEL.source,
  async run() {
    const { length, wettedArea, kinematicViscosity } = INSEL;
    // Ct depends on the fluid only through its kinematic viscosity.
    const water = { viscosity: DENSITY * kinematicViscosity };
    const plots = [];
    for (const [title, reference, towAt] of [
      ['Held', INSEL.fixed, towHeld],
      ['Free to sink and trim', INSEL.free, towFreely],
    ]) {
      const ours = (await towAt(water, length, reference)).map(([froude, speed, force]) => [
        froude,
        (2000 * force) / (DENSITY * speed ** 2 * wettedArea),
      ]);
      plots.push({ title, axes: ['Froude number', '1000 Ct'], ours, reference });
    }
    return { rows: plots.map((plot) => furthest(plot.title, plot, 0.3)), plots };
  },
};

export const glide = {
  name: 'glide',
  title: 'A slender hull holds its course',
  validates: 'sideways lift',
  against: 'A fit to measurements',
  method: `The 3 m Wigley hull is let go at 1.6 m/s, with 2° of leeway and every axis free. It is then
towed at that speed with leeway, upright. Its side force is over ½ρU²L².`,
  source:
    'The side force is from the regression of Clarke, Gedling and Hine 1983, Trans. RINA 125.',
  async run() {
    const [LENGTH, SPEED, CLARKE] = [3, 1.6, 0.01576];
    const track = await inTank({}, async (sim) => {
      const body = await launchWigley(sim, LENGTH, {
        velocity: [SPEED, 0, 0],
        rotation: turn(1, 2),
      });
      return record(sim, 15, () => [body.position[0] / LENGTH, abs(headingOf(body))], 15);
    });
    const [ours, reference] = [[], []];
    await inTank({}, async (sim) => {
      const body = await launchWigley(sim, LENGTH, { lock: ['y', 'roll', 'pitch', 'yaw'] });
      for (const leeway of [1, 3, 5, 7]) {
        const angle = (leeway * PI) / 180;
        const force = -towingForce(sim, body, [SPEED * cos(angle), SPEED * sin(angle)], 2, 3);
        ours.push([leeway, (2000 * force) / (DENSITY * SPEED ** 2 * LENGTH ** 2)]);
        reference.push([leeway, 1000 * CLARKE * sin(angle)]);
      }
    });
    return {
      rows: [
        above('Distance in 15 s', track.at(-1)[1], 4.5, 'lengths'),
        below(
          'Greatest change of course',
          max(...track.map(([, , heading]) => heading)),
          15,
          'degrees',
        ),
        near('Side force at 5°, times 1000', ours[2][1], reference[2][1], 0.35),
      ],
      plots: [
        {
          title: 'The glide',
          axes: ['Time (s)', 'Distance / length'],
          ours: column(track, 1),
          reference: [[15, 4.5]],
        },
        { title: 'Side force', axes: ['Leeway (degrees)', '1000 Y'], ours, reference },
      ],
    };
  },
};

export const munk = {
  name: 'munk',
  title: 'The Munk moment',
  verifies: "Kirchhoff's equations",
  against: 'Exact theory',
  method: `A spheroid 4 m long and 1 m across moves at 1 m/s, 100 m down, locked at an angle to its course.
The moment is what the lock bears beyond \`forces.drag\`, which holds the lift. The error is the greatest.`,
  source: `Potential flow turns it broadside with ½ρV·U²·(k₂ − k₁)·sin 2α (Munk 1924). Lamb's Hydrodynamics gives
k₁ = 0.082 and k₂ = 0.860 for this shape.`,
  async run() {
    const [ours, reference] = [[], []];
    await inTank({}, async (sim) => {
      const mesh = await sim.loadMesh(spheroid(2, 0.5));
      const body = sim.addBody({
        mesh,
        density: DENSITY,
        position: [0, -100, 0],
        lock: ['roll', 'yaw', 'pitch'],
      });
      for (const degrees of [5, 15, 30, 45, 60, 80]) {
        const angle = (degrees * PI) / 180;
        tow(sim, body, [cos(angle), sin(angle)], 0.1, () => []);
        const { constraint, drag } = body.forces;
        ours.push([degrees, -constraint.torque[1] - drag.torque[1]]);
        reference.push([degrees, (DENSITY * mesh.volume * (0.86 - 0.082) * sin(2 * angle)) / 2]);
      }
    });
    const plot = {
      title: 'Turning moment',
      axes: ['Angle (degrees)', 'Moment (N·m)'],
      ours,
      reference,
    };
    return { rows: [furthest('Turning moment', plot, 0.1)], plots: [plot] };
  },
};
