import { DENSITY, GRAVITY, TICK, above, inTank, near, record, turn } from './tank.js';

const { PI, acos, max, min } = Math;
const DEEP = [0, -100, 0];

/** From (m + A)·a = (m − ρV)·g, over the first tick of sinking from rest. */
const addedMassOf = (spec) =>
  inTank({}, (sim) => {
    const body = sim.addBody({ ...spec, density: 3 * DENSITY, position: DEEP });
    sim.step();
    const weight = (body.mass - DENSITY * body.mesh.volume) * GRAVITY;
    return weight / (-body.velocity[1] / TICK) - body.mass;
  });

export const addedMass = {
  name: 'added-mass',
  title: 'Added mass under water',
  verifies: 'the panel solve under water',
  against: 'Exact theory',
  method: `Bodies three times as dense as the water are let go 100 m down. The added mass follows
from the acceleration over the first tick.`,
  source:
    'Potential flow gives half the displaced mass for a sphere, all of it for an endless cylinder, and 8ρR³/3 for a disc of no thickness.',
  async run() {
    const rows = [];
    for (const [title, spec, volume] of [
      ['Sphere of radius 1 m', { mesh: { sphere: 1 } }, (2 * PI) / 3],
      [
        'Cylinder, 1 × 20 m, broadside',
        { mesh: { cylinder: [0.5, 20] }, rotation: turn(2, 90) },
        5 * PI,
      ],
      ['Disc, 2 m × 2 cm, face-on', { mesh: { cylinder: [1, 0.02] } }, 8 / 3],
    ]) {
      rows.push(near(title, await addedMassOf(spec), DENSITY * volume, 0.15, 'kg'));
    }
    return { rows, plots: [] };
  },
};

export const topHeavy = {
  name: 'top-heavy',
  title: 'A top-heavy body under water',
  verifies: 'the moment of buoyancy under water',
  against: 'Exact theory',
  method: `A neutrally buoyant 2 × 1 × 1 m box, with its centre of mass 0.2 m above its middle, is
let go 100 m down and 2° over. The figure is its least tilt from 50 s to 60 s.`,
  source: 'A submerged body is stable only with its centre of mass below its centre of buoyancy.',
  async run() {
    const tilts = await inTank({}, (sim) => {
      const body = sim.addBody({
        mesh: { box: [2, 1, 1] },
        density: DENSITY,
        centerOfMass: [0, 0.2, 0],
        position: DEEP,
        rotation: turn(0, 2),
      });
      sim.advance(50);
      return record(sim, 10, () => [(acos(max(-1, min(1, body.matrix[5]))) * 180) / PI], 4);
    });
    const least = min(...tilts.map(([, tilt]) => tilt));
    return { rows: [above('Tilt', least, 150, 'degrees')], plots: [] };
  },
};
