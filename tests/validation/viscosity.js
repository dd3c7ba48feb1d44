import { GRAVITY, furthest, inTank, near, readData } from './tank.js';

const MORDANT = readData('mordant');
const [DIAMETER, FLUID, BALL] = [0.01, 1000, 7850];

const standardDrag = (re) =>
  (24 / re) * (1 + 0.152 * re ** 0.677) + 0.417 / (1 + 5070 * re ** -0.94);

export const terminal = {
  name: 'terminal',
  title: "A ball's terminal speed",
  verifies: "a ball's drag",
  against: "The model's own formula",
  method: `A steel ball 10 mm across sinks for 3 s in a fluid as dense as fresh water. Each viscosity is
the one that the standard curve needs for a Reynolds number from 0.01 to 10,000. The error is the
greatest.`,
  source:
    'The drag curve of Clift and Gauvin 1970, as given by Barati et al. 2014, Powder Technology 257.',
  async run() {
    const [ours, reference] = [[], []];
    for (let decades = -2; decades <= 4; decades += 0.5) {
      const reynolds = 10 ** decades;
      const speed = Math.sqrt(
        (4 * (BALL / FLUID - 1) * GRAVITY * DIAMETER) / (3 * standardDrag(reynolds)),
      );
      const water = { density: FLUID, viscosity: (FLUID * speed * DIAMETER) / reynolds };
      const found = await inTank({ water }, (sim) => {
        const ball = sim.addBody({
          mesh: { sphere: DIAMETER / 2 },
          density: BALL,
          position: [0, -1, 0],
        });
        sim.advance(3);
        return -ball.velocity[1];
      });
      ours.push([decades, found]);
      reference.push([decades, speed]);
    }
    const plot = { title: 'Terminal speed', axes: ['log₁₀ Re', 'Speed (m/s)'], ours, reference };
    return { rows: [furthest('Terminal speed', plot, 0.1)], plots: [plot] };
  },
};

export const beads = {
  name: 'beads',
  title: 'Beads sinking in water',
  validates: "a ball's drag",
  against: 'Measurements',
  method: `Three beads sink from rest for 1 s, at Reynolds numbers from about 40 to 370. The water's
kinematic viscosity, 0.89 mm²/s, follows from the Galileo numbers that are given with the measurements.`,
  source: MORDANT.source,
  async run() {
    const water = { density: FLUID, viscosity: FLUID * MORDANT.kinematicViscosity };
    const rows = [];
    for (const [material, diameter, ratio, measured] of MORDANT.rows) {
      const speed = await inTank({ water }, (sim) => {
        const bead = sim.addBody({
          mesh: { sphere: diameter / 2 },
          density: ratio * FLUID,
          position: [0, -1, 0],
        });
        sim.advance(1);
        return -bead.velocity[1];
      });
      rows.push(near(`${material}, ${1000 * diameter} mm`, speed, measured, 0.1, 'm/s'));
    }
    return { rows, plots: [] };
  },
};
