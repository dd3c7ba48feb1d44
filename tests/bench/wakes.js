// A tick of a boat that leaves a wake, beside a tick of the FFT sea with nothing in it.
import { createSim } from '../../web/sim/index.js';
import { FFT_SEA } from './fft.js';
import { race, report } from './measure.js';

async function underWay(wakes) {
  const sim = await createSim({
    physics: { wakes },
    bodies: [{ mesh: { sample: 'boat' }, density: 280, motor: { thrust: 600 } }],
  });
  sim.advance(10);
  return sim;
}

export async function benchWake() {
  const sims = [await underWay(true), await underWay(false), await createSim({ sea: FFT_SEA })];
  const [stirring, plain, sea] = race(
    sims.map((sim) => () => {
      sim.step();
      sim.sea.height(0, 0);
    }),
  );
  report(
    'A tick with one wake, over a tick of the FFT sea',
    stirring / sea,
    ['at most', 3],
    `${stirring.toFixed(0)} µs, of which the boat takes ${plain.toFixed(0)} with no wake, against ${sea.toFixed(0)} µs`,
  );
  for (const sim of sims) sim.dispose();
}
