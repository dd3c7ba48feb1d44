import { FOAM_SIDE, weatherOf, whitecapsOf } from '../../../web/sim/drawing.js';
import { createSim } from '../helpers.js';

const monahan = (wind) => 3.84e-6 * wind ** 3.41;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const ORIGIN = [0, 0, 0];

/** One of a texel's four bytes, as shares. */
const channel = ({ texels }, byte) =>
  Float32Array.from({ length: FOAM_SIDE ** 2 }, (_, i) => texels[4 * i + byte] / 255);

const SEAS = ['fft', 'spectrum'].flatMap((model) =>
  [10, 15, 20].flatMap((windSpeed) => [2e4, 3e5].map((fetch) => ({ model, windSpeed, fetch }))),
);

test.each(SEAS)(
  "foam covers Monahan's share of a $model sea at $windSpeed m/s over $fetch m",
  async (sea) => {
    const sim = await createSim({ sea });
    const [drawn, sampled] = [[], []];
    for (let i = 0; i < 4; i++) {
      sim.advance(17);
      drawn.push(mean(channel(whitecapsOf(sim, sim.time, ORIGIN), 1)));
      for (let j = 0; j < 1500; j++)
        sampled.push(sim.sea.sample(13.7 * j, (j * j * 0.37) % 900).foam);
    }
    for (const shares of [drawn, sampled]) {
      expect(mean(shares) / monahan(sea.windSpeed)).toBeGreaterThan(0.6);
      expect(mean(shares) / monahan(sea.windSpeed)).toBeLessThan(1.6);
    }
    sim.dispose();
  },
);

test.each(['fft', 'spectrum'])(
  "a %s sea's foam is born on crests, stays with its water and fades",
  async (model) => {
    const sim = await createSim({
      sea: { model, windSpeed: 18 },
      water: { current: [1, -2] },
      time: 50,
    });
    const middle = [5000, 0, -300];
    const first = whitecapsOf(sim, sim.time, middle);
    const [foam, crests] = [channel(first, 1), Array.from(first.crests)];
    expect(crests.length).toBeGreaterThan(40);
    const heights = [];
    for (let i = 0; i < crests.length; i += 4) {
      const [x, y, z] = crests.slice(i);
      heights.push(y);
      expect(sim.sea.height(middle[0] + x, middle[2] + z)).toBeCloseTo(y, 1);
    }
    expect(mean(heights)).toBeGreaterThan(0.25 * sim.sea.significantHeight);

    sim.advance(2);
    const later = channel(whitecapsOf(sim, sim.time, middle), 1).filter((_, i) => foam[i] > 0.9);
    expect(Math.min(...later)).toBeGreaterThan(0.3);
    expect(mean(later)).toBeLessThan(0.8);
    sim.dispose();
  },
);

test('drawing whitecaps leaves the physics alone', async () => {
  const scene = { sea: { model: 'fft', windSpeed: 18 }, bodies: [{ mesh: { box: [4, 1, 2] } }] };
  const [drawn, plain] = [await createSim(scene), await createSim(scene)];
  for (let i = 0; i < 40; i++) {
    for (const sim of [drawn, plain]) sim.advance(0.05);
    whitecapsOf(drawn, drawn.time - 0.01, ORIGIN);
  }
  expect(drawn.toJSON()).toEqual(plain.toJSON());
  for (const sim of [drawn, plain]) sim.dispose();
});

test('a sea that is given by its height has about the wind that raises it, and a swell has none', async () => {
  // Hasselmann's JONSWAP fits give these for 15 m/s over 100 km.
  const sim = await createSim({ sea: { model: 'fft', significantHeight: 2.42, peakPeriod: 6.9 } });
  expect(weatherOf(sim).wind).toBeGreaterThan(12);
  expect(weatherOf(sim).wind).toBeLessThan(18);
  for (const sea of [
    { model: 'fft', significantHeight: 1.5, peakPeriod: 14 },
    { preset: 'classic' },
  ]) {
    sim.set({ sea }, { blend: 0 });
    expect(whitecapsOf(sim, sim.time, ORIGIN)).toBeUndefined();
  }
  sim.dispose();
});
