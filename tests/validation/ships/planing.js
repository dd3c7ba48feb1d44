// A hull that is fast enough for the water to lift it.
import { SAMPLES } from '../../../web/sim/index.js';
import { RUNABOUT, prism } from '../hulls.js';
import {
  above,
  below,
  column,
  inTank,
  near,
  periodOf,
  readLesson,
  record,
  runningTrims,
  tow,
  trimOf,
  within,
} from '../tank.js';

const { PI, abs, acos, max, min } = Math;
const [FOOT, POUND] = [0.3048, 0.45359237];

export const planing = {
  name: 'planing',
  title: 'Planing',
  validates: 'upward lift and planing drag',
  against: 'A fit to measurements',
  method: `Savitsky's example is a prism 14 ft wide with 10° of deadrise, here 75 ft long. It weighs
60,000 lb, with its centre of mass 29 ft from the transom and 2 ft over the keel. It has
[the resistance trial](trials.md#resistance) at 67.5 ft/s, with no air. Each sample boat
is shoved to 8 m/s with every axis free, and is also towed at that speed.`,
  source: `Computed by the method of Savitsky 1964, Marine Technology 1(1), which is a fit to towing tests.
His drag includes an allowance for roughness, and ours is for a smooth hull.`,
  async run() {
    const [{ trim, resistance }] = await inTank({ air: { wind: null } }, async (sim) => {
      const body = sim.addBody({
        mesh: await sim.loadMesh(prism(75 * FOOT, 14 * FOOT, 10, 2)),
        mass: 60000 * POUND,
        centerOfMass: [29 * FOOT, 2 * FOOT, 0],
      });
      return runningTrims(body, [67.5 * FOOT]);
    });
    const rows = [
      within("Savitsky's hull, trim", trim, 2.22, 1.5, 'degrees'),
      near("Savitsky's hull, drag", resistance / 1000, 40.756, 0.25, 'kN'),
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
    return { rows, plots: [] };
  },
};

/** Drives the runabout from rest, with every axis free. */
const drive = (thrust, experiment) =>
  inTank({}, async (sim) => {
    const mesh = await sim.loadMesh(RUNABOUT.hull);
    const boat = sim.addBody({ mesh, ...RUNABOUT.loading, motor: { thrust } });
    sim.advance(45);
    return experiment(sim, boat);
  });

const dragsAt = (speeds) =>
  inTank({}, async (sim) => {
    const boat = sim.addBody({ mesh: await sim.loadMesh(RUNABOUT.hull), ...RUNABOUT.loading });
    return (await runningTrims(boat, speeds)).map(({ speed, resistance }) => [speed, resistance]);
  });

export const runabout = {
  name: 'runabout',
  title: 'A runabout',
  validates: 'that a planing boat has a top speed, runs level and banks',
  against: 'A fit to measurements',
  method: `A V-bottom boat of 6 m and 1,400 kg has [the resistance trial](trials.md#resistance) at 12 to 35 m/s. It is also driven by its motor with every axis free.
At full speed it is then given a roll of 0.5 rad/s, and five seconds later 5° of helm, first one way and then the other.`,
  source: `Savitsky's method gives this boat 3,020 N at 18 m/s, which is the edge of its range. Beyond that the drag has only to
go on rising. A V-bottom boat is known to lean into a turn.`,
  async run() {
    const drags = await dragsAt([12, 16, 20, 25, 30, 35]);
    const rise = min(...drags.slice(1).map(([, drag], i) => drag - drags[i][1]));
    const rows = await drive(3020, (sim, boat) => {
      const rows = [near('Speed under 3,020 N', Math.hypot(...boat.velocity), 18, 0.2, 'm/s')];
      boat.set({ angularVelocity: [0.5, 0, 0] });
      sim.advance(5);
      rows.push(below('Heel after the roll', abs(boat.heel), 0.5, 'degrees'));
      for (const angle of [5, -5]) {
        boat.set({ motor: { thrust: 3020, angle } });
        sim.advance(8);
        const inwards = -Math.sign(boat.angularVelocity[1]) * boat.heel;
        rows.push(above(`Heel into the turn, with ${angle}° of helm`, inwards, 1, 'degrees'));
      }
      return rows;
    });
    rows.push(above('Least rise of drag from one speed to the next', rise, 0, 'N'));
    const plot = { title: 'Drag', axes: ['Speed (m/s)', 'Drag (N)'], ours: drags, reference: [] };
    return { rows, plots: [plot] };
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
