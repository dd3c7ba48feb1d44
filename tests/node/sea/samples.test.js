import { createSim } from '../helpers.js';

const POINTS = Float64Array.from({ length: 26 }, (_, i) => (i < 22 ? 9 : 5e4) * Math.sin(i * i));

test.each([
  { sea: { preset: 'classic' } },
  { sea: { model: 'fft' }, water: { current: [1, 0] } },
  { sea: { preset: 'choppy' }, water: { depth: 4 } },
  { physics: { wakes: true }, bodies: [{ mesh: { box: [2, 1, 2] }, position: [0, 2, 0] }] },
])('samples gives what sample does, for %j', async (scene) => {
  const sim = await createSim(scene);
  sim.advance(2);
  const each = Array.from({ length: 13 }, (_, i) => {
    const { height, normal, jacobian, foam } = sim.sea.sample(POINTS[2 * i], POINTS[2 * i + 1]);
    return [height, ...normal, jacobian, foam];
  });
  expect([...sim.sea.samples(POINTS)]).toEqual(each.flat().map((x) => expect.closeTo(x, 4)));
});

test('a crest is level, and squeezed by its steepness', async () => {
  const waves = [{ wavelength: 20, steepness: 0.2, phase: 90 }];
  const { sea } = await createSim({ sea: { model: 'gerstner', waves } });
  const found = sea.samples(Float32Array.of(0, 0));
  expect(found).toBeInstanceOf(Float32Array);
  expect([...found]).toEqual([2 / Math.PI, 0, 1, 0, 0.8, 0].map((x) => expect.closeTo(x, 5)));
});

test('it fills and returns out, and refuses one that is too short', async () => {
  const { sea } = await createSim();
  const out = new Float32Array(7).fill(9);
  expect(sea.samples(Float64Array.of(1, 2), out)).toBe(out);
  expect([...out].map(Math.abs)).toEqual([0, 0, 1, 0, 1, 0, 9]);
  expect(() => sea.samples(new Float32Array(4), out)).toThrow(/room for 12 numbers/);
  expect(() => sea.samples(Float32Array.of(0, NaN))).toThrow(/xz\[1\]/);
  expect(sea.samples(new Float32Array(0))).toHaveLength(0);
});
