import { GRAVITY, furthest, inTank } from './tank.js';

const [DIAMETER, FLUID, BALL] = [0.01, 1000, 7850];

const standardDrag = (re) =>
  (24 / re) * (1 + 0.152 * re ** 0.677) + 0.417 / (1 + 5070 * re ** -0.94);

export const terminal = {
  name: 'terminal',
  title: "A ball's terminal speed",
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
