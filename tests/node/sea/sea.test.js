import {
  CLASSIC,
  TWENTY_WAVES,
  distance,
  gerstner,
  particle,
  random,
  worst,
} from '../../reference.js';
import { createSim, relative } from '../helpers.js';

/** Rest points are carried forward by the formula, so the reference needs no inversion of its own. */
function heightError(sim, waves, rests, Type = Float64Array) {
  const points = rests.map((rest) => particle(waves, sim.time, rest));
  const heights = sim.sea.heights(Type.from(points.flatMap(([x, , z]) => [x, z])));
  return worst(points.map(([, y], i) => heights[i] - y));
}

function scatter(middle, span, count = 1001) {
  const next = random(7);
  return Array.from({ length: count }, () => [
    middle + span * (next() - 0.5),
    0,
    middle + span * (next() - 0.5),
  ]);
}

test.each([
  ['the classic sea', CLASSIC],
  ['twenty waves', TWENTY_WAVES],
])('heights on %s are within 0.1 mm, cold and warm', async (_, waves) => {
  const sim = await createSim({ sea: gerstner(waves) });
  for (const seconds of [0, 1 / 60, 1 / 60, 0.2, 30]) {
    sim.advance(seconds);
    expect(heightError(sim, waves, scatter(0, 400))).toBeLessThan(1e-4);
    expect(heightError(sim, waves, scatter(0, 100, 99), Float32Array)).toBeLessThan(1e-4);
  }
});

test('heights are within 1 mm at 10 km after 24 hours, also for points far apart', async () => {
  const sim = await createSim({ sea: gerstner(CLASSIC) });
  sim.advance(86400);
  expect(sim.time).toBe(86400);
  expect(heightError(sim, CLASSIC, scatter(10000, 200))).toBeLessThan(1e-3);
  expect(heightError(sim, CLASSIC, scatter(0, 20000))).toBeLessThan(1e-3);
});

test('the same query gives the same bits twice', async () => {
  const sim = await createSim({ sea: gerstner(CLASSIC) });
  const xz = Float64Array.from(scatter(0, 50, 40).flatMap(([x, , z]) => [x, z]));
  sim.sea.heights(xz);
  sim.step();
  expect(sim.sea.heights(xz)).toEqual(sim.sea.heights(xz));
});

test('where the surface folds, the height is that of one of its sheets', async () => {
  const waves = [{ wavelength: 20, steepness: 1.5 }];
  const sim = await createSim({ sea: gerstner(waves) });
  const curve = Array.from({ length: 8000 }, (_, i) => particle(waves, 0, [i / 200 - 10, 0, 0]));
  for (let x = 0; x < 20; x += 0.37) {
    const y = sim.sea.height(x, 0);
    expect(curve.some((point) => distance(point, [x, y, 0]) < 0.01)).toBe(true);
  }
});

test("velocity and pressure are those of Gerstner's exact solution", async () => {
  const waves = [{ wavelength: 60, steepness: 0.4, direction: 30 }];
  const sim = await createSim({ sea: gerstner(waves), time: 3 });
  const k = (2 * Math.PI) / 60;
  for (const b of [-0.01, -5, -30]) {
    const [before, now, after] = [2.999, 3, 3.001].map((time) => particle(waves, time, [7, b, 2]));
    expect(
      distance(
        sim.sea.velocity(...now),
        after.map((v, i) => (v - before[i]) / 0.002),
      ),
    ).toBeLessThan(2e-3);
    const head = -b + (0.4 ** 2 / (2 * k)) * (Math.exp(2 * k * b) - 1);
    expect(sim.sea.pressure(...now) / (1025 * 9.81)).toBeCloseTo(head, 4);
  }
  expect(sim.sea.pressure(0, 10, 0)).toBe(0);
});

test('the surface rule gives the pressure of the depth below the local surface', async () => {
  const { sea } = await createSim({ sea: gerstner(CLASSIC), physics: { pressure: 'surface' } });
  expect(relative(sea.pressure(3, -30, 4), 1025 * 9.81 * (sea.height(3, 4) + 30))).toBeLessThan(
    1e-5,
  );
});

test('a sample has the normal of the surface, and foam only where it is squeezed', async () => {
  const { sea } = await createSim({ sea: gerstner([{ wavelength: 40, steepness: 0.7 }]) });
  const [nx, ny] = sea.sample(3, 0).normal;
  expect(-nx / ny).toBeCloseTo((sea.height(3.01, 0) - sea.height(2.99, 0)) / 0.02, 2);
  expect(sea.sample(10, 0).jacobian).toBeCloseTo(0.3, 4);
  expect(sea.sample(10, 0).foam).toBeGreaterThan(0.5);
  expect(sea.sample(30, 0).foam).toBe(0);
  expect(sea.significantHeight).toBeCloseTo((4 * 0.7 * 40) / (2 * Math.PI * Math.SQRT2), 9);
});

test.each([
  ['a new wavelength', { sea: gerstner([{ ...CLASSIC[0], wavelength: 45 }, ...CLASSIC.slice(1)]) }],
  ['a wave removed', { sea: gerstner(CLASSIC.slice(1)) }],
  ['new gravity', { gravity: 3.7 }],
])(
  'a blend to %s keeps the surface continuous, and ends on the sea that toJSON gives',
  async (_, changes) => {
    const sim = await createSim({ sea: gerstner(CLASSIC), time: 1000 });
    let last = sim.sea.height(1, 1);
    sim.set(changes, { blend: 1 });
    for (let tick = 0; tick < 70; tick++) {
      expect(Math.abs(sim.sea.height(1, 1) - last)).toBeLessThan(0.2);
      last = sim.sea.height(1, 1);
      sim.step();
    }
    expect((await createSim(sim.toJSON())).sea.height(9, 5)).toBeCloseTo(sim.sea.height(9, 5), 5);
  },
);

test('a change with no blend applies exactly as written', async () => {
  const sim = await createSim({ sea: { preset: 'choppy' }, time: 50 });
  sim.set({ sea: gerstner(CLASSIC) });
  expect(heightError(sim, CLASSIC, scatter(0, 50, 20))).toBeLessThan(1e-4);
});
