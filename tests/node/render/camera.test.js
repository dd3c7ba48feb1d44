import { Camera } from '../../../web/render/camera.js';
import { createLens, projected } from '../../../web/render/lens.js';
import { createSim, posesOf } from '../../../web/sim/index.js';

test.each([0.6, 1.6])('the chase camera shows all of a tow, at an aspect of %f', async (aspect) => {
  const bodies = [0, -12, -24].map((x) => ({ mesh: { box: [4, 1, 2] }, position: [x, 0, 0] }));
  const lines = [0, 1].map((i) => ({ from: { body: i }, to: { body: i + 1 } }));
  const sim = await createSim({ bodies, lines });
  const [selected, camera] = [sim.bodies[0], new Camera()];
  selected.set({ motor: { thrust: 100 } });
  camera.follow(sim, {
    selected,
    view: { controls: ['helm'] },
    poses: posesOf(sim, 0),
    seconds: 0,
  });
  const sea = { height: () => 0, depth: () => Infinity, level: 0 };
  const lens = createLens(camera.orbit, aspect, camera.margins, 'ocean', sea);
  const places = sim.bodies.map(({ position }) => projected(lens, position));
  for (const share of places.flat()) expect(Math.abs(share - 0.5)).toBeLessThan(0.4);
  // None is in front of another.
  for (const i of [0, 1]) expect(Math.abs(places[i + 1][0] - places[i][0])).toBeGreaterThan(0.1);
  sim.dispose();
});
