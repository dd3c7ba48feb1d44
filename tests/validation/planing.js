// A hull that is fast enough for the water to lift it.
import { SAMPLES } from '../../web/sim/index.js';
import {
  below,
  column,
  inTank,
  mean,
  near,
  periodOf,
  readLesson,
  record,
  tow,
  trimOf,
  within,
} from './tank.js';

const { PI, abs, acos, max, min, tan } = Math;
const [FOOT, POUND] = [0.3048, 0.45359237];

function savitsky(sim) {
  const [length, half, rise] = [75 * FOOT, 7 * FOOT, 7 * FOOT * tan(PI / 18)];
  const section = [
    [0, 0],
    [rise, half],
    [2, half],
    [2, -half],
    [rise, -half],
  ];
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
  validates: 'upward lift and planing drag',
  against: 'A fit to measurements',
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
        const trims = await inTank(
          { bodies: [{ mesh: { sample }, ...SAMPLES[sample] }] },
          (sim) => {
            const [body] = sim.bodies;
            sim.advance(15);
            body.set({ velocity: [8, 0, 0] });
            const read = () => [abs(trimOf(body))];
            return towed ? tow(sim, body, [8, 0], 10, read) : record(sim, 10, read, 2);
          },
        );
        const greatest = max(...trims.map(([, trim]) => trim));
        rows.push(
          below(
            `The ${sample}, ${towed ? 'towed' : 'shoved'}: greatest trim`,
            greatest,
            15,
            'degrees',
          ),
        );
      }
    }
    const reference = [30, 35, 40].map((time) => [time, 2.22]);
    return {
      rows,
      plots: [
        {
          title: "Savitsky's hull",
          axes: ['Time (s)', 'Trim (degrees)'],
          ours: column(run, 1),
          reference,
        },
      ],
    };
  },
};

export const surfing = {
  name: 'surfing',
  title: 'A surfboard rides the face',
  validates: 'that a wave can carry a board',
  against: 'Reasoning alone',
  method: `The board of the lesson on seas starts on the face of a 20 m wave of steepness 0.6, at the
wave's speed. It is free to surge, heave and pitch, and is followed for 20 s.`,
  source:
    'A board that is caught by a wave travels at its speed. The steepest slope of this wave is 37°.',
  async run() {
    const speed = 20 / periodOf(20);
    const ride = await inTank(readLesson('seas-surfing'), (sim) => {
      const [board] = sim.bodies;
      return record(
        sim,
        20,
        () => [board.position[0], (acos(min(1, board.matrix[5])) * 180) / PI],
        6,
      );
    });
    const reference = [0, 5, 10, 15, 20].map((time) => [time, ride[0][1] + speed * time]);
    return {
      rows: [
        below('Greatest tilt', max(...ride.map(([, , tilt]) => tilt)), 45, 'degrees'),
        near('Mean speed', (ride.at(-1)[1] - ride[0][1]) / 20, speed, 0.05, 'm/s'),
      ],
      plots: [{ title: 'The ride', axes: ['Time (s)', 'x (m)'], ours: column(ride, 1), reference }],
    };
  },
};
