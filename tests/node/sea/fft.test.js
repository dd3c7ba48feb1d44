import { distance, random } from '../../reference.js';
import { createSim } from '../helpers.js';

const WEIGHT = 1025 * 9.81;
const OPEN = { model: 'fft', significantHeight: 2.5, peakPeriod: 8, direction: 20, seed: 3 };
const SWELL = { significantHeight: 2, peakPeriod: 14, direction: 110 };

function scatter(count, width) {
  const next = random(5);
  return Float64Array.from({ length: 2 * count }, () => width * (next() - 0.5));
}
const pairs = (xz) => Array.from({ length: xz.length / 2 }, (_, i) => xz.slice(2 * i, 2 * i + 2));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values) => Math.sqrt(mean(values.map((v) => v * v)) - mean(values) ** 2);
const largestChange = (a, b) => a.reduce((most, v, i) => Math.max(most, Math.abs(v - b[i])), 0);

test.each([
  ['a pond', { significantHeight: 0.03, peakPeriod: 0.9 }, null, 0.03],
  ['an open sea', {}, null, 2.5],
  ['a long-crested sea', { spread: 1 }, null, 2.5],
  ['a sea over a bed', {}, 15, 2.5],
  ['a sea and a swell', { swell: SWELL }, null, Math.hypot(2.5, 2)],
  ['a hurricane', { significantHeight: 15, peakPeriod: 16 }, null, 15],
])('the sampled significant height of %s is what was asked for', async (_, sea, depth, height) => {
  const sim = await createSim({ sea: { ...OPEN, ...sea }, water: { depth } });
  expect(sim.sea.significantHeight / height).toBeCloseTo(1, 4);
  const sampled = 4 * deviation(sim.sea.heights(scatter(20000, 1e5)));
  expect(Math.abs(sampled / height - 1)).toBeLessThan(0.03);
});

test('wind and fetch raise the same sea as in a spectrum', async () => {
  const [fft, spectrum] = await Promise.all(
    ['fft', 'spectrum'].map((model) => createSim({ sea: { model, windSpeed: 15, fetch: 1e5 } })),
  );
  const sampled = 4 * deviation(fft.sea.heights(scatter(20000, 1e5)));
  expect(Math.abs(sampled / spectrum.sea.significantHeight - 1)).toBeLessThan(0.03);
});

test.each([5, 6.5, 8, 11])(
  'the zero-crossing period suits a peak period of %d s',
  async (peakPeriod) => {
    const sim = await createSim({ sea: { ...OPEN, significantHeight: 0.5, peakPeriod } });
    const points = scatter(20000, 1e5);
    const before = sim.sea.heights(points).slice();
    sim.step();
    // Rice's formula gives the mean period from the heights and their rates.
    const rates = sim.sea.heights(points).map((height, i) => 60 * (height - before[i]));
    const ratio = (2 * Math.PI * deviation(before)) / deviation(rates) / peakPeriod;
    expect(ratio).toBeGreaterThan(0.77);
    expect(ratio).toBeLessThan(0.83);
  },
);

test.each([null, 12])('in depth %s, normals and velocity match differences', async (depth) => {
  const sim = await createSim({ sea: { ...OPEN, swell: SWELL }, water: { depth }, time: 50 });
  const { sea } = sim;
  const points = pairs(scatter(100, 3000));
  const before = points.map(([x, z]) => sea.height(x, z));
  sim.step();
  const rises = points.map(([x, z]) => {
    const e = 0.01;
    const slopeX = (sea.height(x + e, z) - sea.height(x - e, z)) / (2 * e);
    const slopeZ = (sea.height(x, z + e) - sea.height(x, z - e)) / (2 * e);
    const normal = [-slopeX, 1, -slopeZ].map((v) => v / Math.hypot(slopeX, 1, slopeZ));
    expect(distance(sea.sample(x, z).normal, normal)).toBeLessThan(0.003);
    expect(sea.pressure(x, sea.height(x, z), z) / WEIGHT).toBeLessThan(1e-3);
    // Water on the surface stays on it.
    const [u, v, w] = sea.velocity(x, sea.height(x, z), z);
    return v - u * slopeX - w * slopeZ;
  });
  sim.step();
  points.forEach(([x, z], i) => {
    expect(Math.abs(30 * (sea.height(x, z) - before[i]) - rises[i])).toBeLessThan(0.01);
  });
});

test('the Jacobian is the area that the water takes up, so its inverse averages 1', async () => {
  const { sea } = await createSim({ sea: OPEN });
  const jacobians = pairs(scatter(4000, 1e5)).map(([x, z]) => sea.sample(x, z).jacobian);
  expect(deviation(jacobians)).toBeGreaterThan(0.05);
  expect(Math.abs(mean(jacobians.map((j) => 1 / j)) - 1)).toBeLessThan(0.01);
});

test('a small float rides the surface', async () => {
  const sim = await createSim({ sea: OPEN });
  const position = [0, sim.sea.height(0, 0), 0];
  const velocity = sim.sea.velocity(...position);
  const raft = sim.addBody({ mesh: { box: [0.6, 0.2, 0.6] }, density: 512, position, velocity });
  const heights = Array.from({ length: 40 }, () => {
    sim.advance(0.5);
    const [x, y, z] = raft.position;
    expect(Math.abs(y - sim.sea.height(x, z))).toBeLessThan(0.05);
    return y;
  });
  expect(deviation(heights)).toBeGreaterThan(0.2);
});

test('a deep neutral ball moves with the water, which moves less than the surface', async () => {
  const sim = await createSim({ sea: OPEN });
  const position = [0, -12, 0];
  const velocity = sim.sea.velocity(...position);
  const ball = sim.addBody({ mesh: { sphere: 0.3 }, density: 1025, position, velocity });
  const samples = Array.from({ length: 40 }, () => {
    sim.advance(0.5);
    const [x, y, z] = ball.position;
    const water = sim.sea.velocity(x, y, z);
    const top = sim.sea.velocity(x, sim.sea.height(x, z), z);
    return [distance(ball.velocity, water), Math.hypot(...water), Math.hypot(...top)];
  });
  const [slip, speed, surface] = [0, 1, 2].map((i) => mean(samples.map((sample) => sample[i])));
  expect(slip).toBeLessThan(0.25 * speed);
  // Waves at the peak keep exp(-k 12) = 0.47 of their speed, and shorter ones less.
  expect(speed / surface).toBeGreaterThan(0.2);
  expect(speed / surface).toBeLessThan(0.5);
});

test('a seed gives the same bits after an hour, whatever was read on the way', async () => {
  const [read, unread, other] = await Promise.all(
    [3, 3, 4].map((seed) => createSim({ sea: { ...OPEN, seed } })),
  );
  for (let minute = 0; minute < 60; minute++) {
    for (const sim of [read, unread, other]) sim.advance(60);
    read.sea.height(minute, 0);
  }
  const late = await createSim({ sea: OPEN, time: 3600 });
  const heightsOf = (sim) => pairs(scatter(20, 500)).map(([x, z]) => sim.sea.height(x, z));
  expect(heightsOf(read)).toEqual(heightsOf(unread));
  expect(heightsOf(read)).toEqual(heightsOf(late));
  expect(largestChange(heightsOf(read), heightsOf(other))).toBeGreaterThan(0.5);
});

test.each([
  ['a pond', { sea: { ...OPEN, significantHeight: 0.03, peakPeriod: 0.9 } }],
  ['another seed', { sea: { ...OPEN, seed: 9, swell: SWELL } }],
  ['another model', { sea: { model: 'gerstner', waves: [{ wavelength: 40, steepness: 0.1 }] } }],
  ['shallow water', { water: { depth: 10 } }],
])('a blend to %s and back has no jump', async (_, change) => {
  const start = { sea: OPEN, water: { depth: null } };
  const sim = await createSim({ ...start, time: 1000 });
  const points = scatter(12, 30);
  let last = sim.sea.heights(points).slice();
  for (const target of [change, start]) {
    sim.set(target, { blend: 1 });
    for (let tick = 0; tick < 70; tick++) {
      const now = sim.sea.heights(points).slice();
      expect(largestChange(now, last)).toBeLessThan(0.1);
      last = now;
      sim.step();
    }
  }
  expect(sim.sea.significantHeight).toBeCloseTo(2.5, 4);
});

test('a storm moves its peak from tile to tile with no jump', async () => {
  const storm = [
    [0, 3],
    [20, 20],
  ];
  const sim = await createSim({ sea: { model: 'fft', fetch: 1e5, storm } });
  const points = scatter(12, 300);
  let last = sim.sea.heights(points).slice();
  for (let tick = 0; tick < 1200; tick++) {
    sim.step();
    const now = sim.sea.heights(points).slice();
    expect(largestChange(now, last)).toBeLessThan(0.1);
    last = now;
  }
  expect(sim.sea.significantHeight).toBeGreaterThan(1);
});
