// A hull at a steady speed: its resistance, its side force and its planing.
import { SAMPLES } from '../../web/sim/index.js';
import { wigleyHull } from './hulls.js';
import { DENSITY, GRAVITY, above, below, column, furthest, headingOf, inTank, mean, near, readData, record, tow, trimOf, turn, within } from './tank.js';

const { PI, abs, cos, log10, max, sin, sqrt, tan } = Math;
const TOKYO = readData('tokyo');
const KINEMATIC_VISCOSITY = 1.044e-6;
/** The Wigley hull's wetted area, over its length squared. */
const WETTED = 0.14879;

async function launchWigley(sim, length, spec) {
  const size = { length, beam: length / 10, draft: length / 16 };
  const position = [0, -0.5 * size.draft, 0];
  return sim.addBody({
    mesh: await sim.loadMesh(wigleyHull(size, 0.6 * size.draft)),
    mass: (4 / 9) * length * size.beam * size.draft * DENSITY,
    centerOfMass: position,
    position,
    ...spec,
  });
}

/** The force of the water along an axis, from the speed that a towed body loses in each tick. */
function towingForce(sim, body, velocity, axis, seconds) {
  const samples = tow(sim, body, velocity, seconds, () => {
    const { drag, radiation, pressure, constraint } = body.forces;
    return [drag.force[axis] + pressure.force[axis], radiation.force[axis], constraint.force[axis]];
  });
  return mean(samples.slice(-samples.length / 4).map(([, force]) => force));
}

export const resistance = {
  name: 'resistance',
  title: 'Resistance of the Wigley hull',
  method: `The hull is 10 beams long and 1.6 drafts wide. It is towed at three lengths, free to sink and
trim. Ct is the resistance over ½ρU² times the wetted area at rest. The error is the greatest over
the Froude numbers from 0.2 to 0.41.`,
  source: `1.1 times the ITTC's 1957 friction line, plus the wave resistance of the fixed model. ${TOKYO.source}`,
  async run() {
    const plots = [];
    for (const length of [2, 20, 200]) {
      const [ours, reference] = [[], []];
      await inTank({}, async (sim) => {
        const body = await launchWigley(sim, length, { lock: ['z', 'roll', 'yaw'] });
        for (const [froude, waves] of TOKYO.rows) {
          const speed = froude * sqrt(GRAVITY * length);
          const force = -towingForce(sim, body, [speed, 0], 0, 2 * sqrt(length) ** 0.7);
          const friction = 0.075 / (log10((speed * length) / KINEMATIC_VISCOSITY) - 2) ** 2;
          ours.push([froude, (2000 * force) / (DENSITY * speed ** 2 * WETTED * length ** 2)]);
          reference.push([froude, 1100 * friction + waves]);
        }
      });
      plots.push({ title: `${length} m long`, axes: ['Froude number', '1000 Ct'], ours, reference });
    }
    return { rows: plots.map((plot) => furthest(plot.title, plot, 0.3)), plots };
  },
};

export const glide = {
  name: 'glide',
  title: 'A slender hull holds its course',
  method: `The 3 m Wigley hull is let go at 1.6 m/s, with 2° of leeway and every axis free. It is then
towed at that speed with leeway, upright. Its side force is over ½ρU²L².`,
  source: 'The side force is from the regression of Clarke, Gedling and Hine 1983, Trans. RINA 125.',
  async run() {
    const [LENGTH, SPEED, CLARKE] = [3, 1.6, 0.01576];
    const track = await inTank({}, async (sim) => {
      const body = await launchWigley(sim, LENGTH, { velocity: [SPEED, 0, 0], rotation: turn(1, 2) });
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
        below('Greatest change of course', max(...track.map(([, , heading]) => heading)), 15, 'degrees'),
        near('Side force at 5°, times 1000', ours[2][1], reference[2][1], 0.35),
      ],
      plots: [
        { title: 'The glide', axes: ['Time (s)', 'Distance / length'], ours: column(track, 1), reference: [[15, 4.5]] },
        { title: 'Side force', axes: ['Leeway (degrees)', '1000 Y'], ours, reference },
      ],
    };
  },
};

const [FOOT, POUND] = [0.3048, 0.45359237];

function savitsky(sim) {
  const [length, half, rise] = [75 * FOOT, 7 * FOOT, 7 * FOOT * tan(PI / 18)];
  const section = [[0, 0], [rise, half], [2, half], [2, -half], [rise, -half]];
  const positions = [0, length].flatMap((x) => section.flatMap(([y, z]) => [x, y, z]));
  const sides = section.flatMap((_, i) => {
    const next = (i + 1) % 5;
    return [i, i + 5, next + 5, i, next + 5, next];
  });
  const ends = [0, 1, 2, 0, 2, 3, 0, 3, 4, 5, 7, 6, 5, 8, 7, 5, 9, 8];
  return sim.loadMesh({ positions, indices: [...sides, ...ends] });
}

export const planing = {
  name: 'planing',
  title: 'Planing',
  method: `Savitsky's example is a prism 14 ft wide with 10° of deadrise, here 75 ft long. It weighs
60,000 lb, with its centre of mass 29 ft from the transom and 2 ft over the keel. It is brought up to
67.5 ft/s over 20 s, free to heave and trim, and the figures are means from 30 s to 40 s. Each sample boat
is shoved to 8 m/s with every axis free, and is also towed at that speed.`,
  source: `Computed by the method of Savitsky 1964, Marine Technology 1(1), which is a fit to towing tests.
His drag includes an allowance for roughness, and ours is for a smooth hull.`,
  async run() {
    const SPEED = 67.5 * FOOT;
    const run = await inTank({}, async (sim) => {
      const body = sim.addBody({
        mesh: await savitsky(sim),
        mass: 60000 * POUND,
        centerOfMass: [29 * FOOT, 2 * FOOT, 0],
        lock: ['z', 'roll', 'yaw'],
      });
      const read = () => [trimOf(body), -body.forces.drag.force[0] - body.forces.pressure.force[0]];
      return Array.from({ length: 80 }, (_, i) =>
        tow(sim, body, [SPEED * Math.min(1, i / 40), 0], 0.5, read).at(-1),
      );
    });
    const steady = (index) => mean(run.slice(60).map((row) => row[index]));
    const rows = [
      within("Savitsky's hull, trim", steady(1), 2.22, 2, 'degrees'),
      near("Savitsky's hull, drag", steady(2) / 1000, 40.756, 0.35, 'kN'),
    ];
    for (const sample of ['boat', 'dinghy', 'barge', 'wigley']) {
      for (const towed of [false, true]) {
        const trims = await inTank({ bodies: [{ mesh: { sample }, ...SAMPLES[sample] }] }, (sim) => {
          const [body] = sim.bodies;
          sim.advance(15);
          body.set({ velocity: [8, 0, 0] });
          const read = () => [abs(trimOf(body))];
          return towed ? tow(sim, body, [8, 0], 10, read) : record(sim, 10, read, 2);
        });
        const greatest = max(...trims.map(([, trim]) => trim));
        rows.push(below(`The ${sample}, ${towed ? 'towed' : 'shoved'}: greatest trim`, greatest, 15, 'degrees'));
      }
    }
    const reference = [30, 35, 40].map((time) => [time, 2.22]);
    return {
      rows,
      plots: [{ title: "Savitsky's hull", axes: ['Time (s)', 'Trim (degrees)'], ours: column(run, 1), reference }],
    };
  },
};
