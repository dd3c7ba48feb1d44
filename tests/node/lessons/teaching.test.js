import { CLASSIC, distance, gerstner, particle, worst } from '../../reference.js';
import { createSim, errorOf, relative } from '../helpers.js';

const ELL = [
  [0, 0],
  [2, 0],
  [2, 1],
  [1, 1],
  [1, 3],
  [0.5, 3],
  [0, 3],
  [0, 0],
];

test.each([[ELL], [ELL.toReversed()]])(
  'an outline is extruded along X, whichever way it runs',
  async (outline) => {
    const sim = await createSim();
    const body = sim.addBody({ mesh: { outline, length: 5 }, density: 400 });
    expect(body.mesh.volume).toBeCloseTo(20, 9);
    expect(body.mesh.area).toBeCloseTo(2 * 4 + 10 * 5, 9);
    expect(distance(body.mesh.centroid, [0, 1.25, 0.75])).toBeLessThan(1e-9);
    expect(body.mesh.bounds).toEqual([
      [-2.5, 0, 0],
      [2.5, 3, 2],
    ]);
    sim.advance(60);
    expect(relative(1025 * body.displacedVolume, 8000)).toBeLessThan(1e-3);
    expect((await createSim(sim.toJSON())).toJSON()).toEqual(sim.toJSON());
  },
);

test.each([
  [
    [
      [0, 0],
      [1, 1],
      [1, 0],
      [0, 1],
    ],
    'crosses itself',
  ],
  [
    [
      [0, 0],
      [1, 1],
      [2, 2],
    ],
    'encloses no area',
  ],
])('the outline %j is refused', async (outline, words) => {
  const sim = await createSim();
  expect((await errorOf(() => sim.addBody({ mesh: { outline, length: 1 } }))).message).toContain(
    words,
  );
});

test('a fixed number of inversion steps shows its error, and null removes it', async () => {
  const sim = await createSim({ sea: gerstner(CLASSIC) });
  const points = Array.from({ length: 400 }, (_, i) => particle(CLASSIC, 0, [1.7 * i, 0, 0.3 * i]));
  function error(inversion) {
    sim.set({ physics: { inversion } });
    return worst(points.map(([x, y, z]) => sim.sea.height(x, z) - y));
  }
  const fixed = [0, 1, 4].map((steps) => error({ method: 'fixed-point', steps }));
  expect(fixed[0]).toBeGreaterThan(0.5);
  expect(fixed[1]).toBeLessThan(fixed[0] / 2);
  expect(fixed[2]).toBeGreaterThan(0.005);
  expect(error({ method: 'newton', steps: 4 })).toBeLessThan(fixed[2] / 10);
  sim.set({ physics: { inversion: { method: 'newton', steps: 0 } } });
  expect(sim.sea.height(3, 4)).toBeCloseTo(particle(CLASSIC, 0, [3, 0, 4])[1], 4);
  expect(error(null)).toBeLessThan(1e-4);
});
