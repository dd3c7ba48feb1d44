import { CLASSIC, distance, gerstner, particle, random, worst } from '../../reference.js';
import { createSim } from '../helpers.js';

const WEIGHT = 1025 * 9.81;
const CROSSING = [
  { wavelength: 40, steepness: 0.12, direction: 20 },
  { wavelength: 13, steepness: 0.15, direction: -65, phase: 70 },
  { wavelength: 4, steepness: 0.1, direction: 140 },
];

const simOf = (waves, depth, more) =>
  createSim({ sea: gerstner(waves), water: { depth }, ...more });

function restPoints(depth, count = 200) {
  const next = random(3);
  return Array.from({ length: count }, () => [100 * next(), -depth * next(), 100 * next()]);
}

test.each([2.5, 6, 30])(
  'the surface and the orbits in %d m follow linear theory',
  async (depth) => {
    const sim = await simOf(CROSSING, depth, { time: 100 });
    const at = (rest, time = 100) => particle(CROSSING, time, rest, depth);
    for (const rest of restPoints(depth)) {
      const top = at([rest[0], 0, rest[2]]);
      expect(Math.abs(sim.sea.height(top[0], top[2]) - top[1])).toBeLessThan(1e-4);
      expect(sim.sea.pressure(...top) / WEIGHT).toBeLessThan(1e-4);
      expect(sim.sea.pressure(top[0], top[1] - 0.001, top[2])).toBeGreaterThan(0);
      const [before, after] = [at(rest, 100 - 1e-4), at(rest, 100 + 1e-4)];
      const velocity = after.map((value, i) => (value - before[i]) / 2e-4);
      expect(distance(sim.sea.velocity(...at(rest)), velocity)).toBeLessThan(0.005);
      expect(Math.abs(sim.sea.velocity(rest[0], -depth, rest[2])[1])).toBeLessThan(1e-5);
      expect(sim.sea.velocity(rest[0], -depth - 0.01, rest[2])).toEqual([0, 0, 0]);
    }
  },
);

test('a long wave travels at the square root of g times the depth', async () => {
  const sim = await simOf([{ wavelength: 2000, amplitude: 0.01 }], 2);
  const before = sim.sea.height(0, 0);
  sim.advance(100);
  expect(sim.sea.height(100 * Math.sqrt(9.81 * 2), 0)).toBeCloseTo(before, 5);
  expect(Math.abs(sim.sea.height(0, 0) - before)).toBeGreaterThan(0.005);
});

test.each([
  [30, 2],
  [30, 8],
  [10000, 1],
])('pressure under a low %d m wave in %d m fades as cosh', async (wavelength, depth) => {
  const [k, amplitude] = [(2 * Math.PI) / wavelength, 0.002 * depth];
  const sim = await simOf([{ wavelength, amplitude }], depth);
  for (const y of [-0.1, -0.5, -1].map((share) => share * depth)) {
    for (let x = 0; x < wavelength; x += wavelength / 12) {
      const linear = (Math.cosh(k * (y + depth)) / Math.cosh(k * depth)) * Math.sin(k * x);
      const head = sim.sea.pressure(x, y, 0) / WEIGHT + y;
      expect(Math.abs(head / amplitude - linear)).toBeLessThan(0.01);
    }
  }
});

test('the bed carries the weight of the water under a steep wave', async () => {
  const sim = await simOf([{ wavelength: 30, steepness: 0.25 }], 4);
  const mean = (f) =>
    Array.from({ length: 120 }, (_, i) => f(i / 4)).reduce((sum, value) => sum + value) / 120;
  const level = mean((x) => sim.sea.height(x, 0));
  expect(level).toBeLessThan(-0.2);
  expect(mean((x) => sim.sea.pressure(x, -4, 0)) / WEIGHT).toBeCloseTo(4 + level, 3);
});

test('a bed far down changes nothing', async () => {
  const [deep, far] = [await simOf(CLASSIC, null), await simOf(CLASSIC, 1000)];
  for (const point of restPoints(20)) {
    expect(far.sea.pressure(...point) / WEIGHT).toBeCloseTo(
      deep.sea.pressure(...point) / WEIGHT,
      4,
    );
    expect(distance(far.sea.velocity(...point), deep.sea.velocity(...point))).toBeLessThan(1e-4);
  }
});

test.each([0.001, 0.3, 2])('waves too high for %d m of water stay bounded', async (depth) => {
  for (const waves of [CLASSIC, [{ wavelength: 100000, steepness: 2 }]]) {
    const { sea } = await simOf(waves, depth);
    const reach = 1.001 * waves.length * depth;
    for (const [x, y, z] of restPoints(2 * depth)) {
      expect(Math.abs(sea.height(x, z))).toBeLessThan(reach);
      expect(sea.pressure(x, y, z) / WEIGHT).toBeLessThan(3 * reach - y);
      expect(worst(sea.velocity(x, y, z))).toBeLessThan(2 * waves.length * Math.sqrt(9.81 * depth));
      expect(sea.sample(x, z).normal.every(Number.isFinite)).toBe(true);
    }
  }
});

test.each([
  [null, 3],
  [3, null],
  [10, 3],
])('a blend from depth %p to %p is continuous, and toJSON keeps its end', async (from, to) => {
  const sim = await simOf(CROSSING, from, { time: 1000 });
  let last = sim.sea.height(0, 0);
  sim.set({ water: { depth: to } }, { blend: 1 });
  for (let tick = 0; tick < 70; tick++) {
    sim.step();
    expect(Math.abs(sim.sea.height(0, 0) - last)).toBeLessThan(0.04);
    last = sim.sea.height(0, 0);
  }
  expect(sim.toJSON().water).toEqual({ density: 1025, depth: to });
  const copy = await createSim(JSON.parse(JSON.stringify(sim)));
  expect(copy.sea.height(7, 9)).toBeCloseTo(sim.sea.height(7, 9), 5);
  expect(copy.sea.pressure(7, -2, 9)).toBeCloseTo(sim.sea.pressure(7, -2, 9), 1);
});

test('a depth applies at once, outlasts other changes, and is checked', async () => {
  const sim = await simOf([], null, { time: 50 });
  sim.set({ water: { depth: 3 } });
  sim.set({ sea: gerstner(CROSSING), water: { density: 1000 } });
  for (const depth of [0, -1, Infinity, '3']) {
    expect(() => sim.set({ water: { depth } })).toThrow(/water\.depth must be .* m, or null/);
  }
  const [x, y, z] = particle(CROSSING, 50, [1, 0, 2], 3);
  expect(sim.sea.height(x, z)).toBeCloseTo(y, 4);
});
