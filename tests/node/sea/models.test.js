import { PRESETS } from '../../../web/sim/scene/catalog.js';
import { distance, gerstner, random, worst } from '../../reference.js';
import { createSim, errorOf, relative } from '../helpers.js';

const BEACH = {
  depth: [
    [-400, 20],
    [100, -2],
  ],
};
const STORM = {
  model: 'spectrum',
  storm: [
    [0, 3],
    [200, 25],
    [400, 3],
  ],
};

/** Four standard deviations over a wide area. */
function sampledHeight(sim, span = 4000) {
  const next = random(3);
  const heights = sim.sea.heights(Float64Array.from({ length: 40000 }, () => span * next()));
  const mean = heights.reduce((sum, h) => sum + h) / heights.length;
  return 4 * Math.sqrt(heights.reduce((sum, h) => sum + (h - mean) ** 2, 0) / heights.length);
}

/** The mean time between upward crossings of the mean level, at a few points. */
function crossingPeriod(sim, seconds, step) {
  const xz = Float64Array.from({ length: 32 }, (_, i) => 997 * i * (i % 3));
  const rows = Array.from(
    { length: seconds / step },
    () => (sim.advance(step), sim.sea.heights(xz)),
  );
  const mean = rows.reduce((sum, row) => sum + row.reduce((a, b) => a + b), 0) / (16 * rows.length);
  let count = 0;
  for (let t = 1; t < rows.length; t++)
    for (let i = 0; i < 16; i++) count += rows[t - 1][i] < mean && rows[t][i] >= mean;
  return (16 * seconds) / count;
}

test.each([1, 2, 77])(
  'a spectrum of seed %d has the height and period that were asked for',
  async (seed) => {
    const sim = await createSim({
      sea: { model: 'spectrum', significantHeight: 2, peakPeriod: 8, seed },
    });
    expect(relative(sampledHeight(sim), 2)).toBeLessThan(0.03);
    expect(Math.abs(crossingPeriod(sim, 1500, 0.2) / 8 - 0.8)).toBeLessThan(0.03);
  },
);

test.each([
  [10, 10000, 2.828, 0.5108],
  [10, 50000, 4.81, 1.1423],
  [15, 100000, 6.94, 2.4231],
  [20, 100000, 7.654, 3.2309],
])(
  '%d m/s over %d m raises the sea that JONSWAP gives',
  async (windSpeed, fetch, peakPeriod, significantHeight) => {
    const sim = await createSim({ sea: { model: 'spectrum', windSpeed, fetch } });
    const asked = await createSim({ sea: { model: 'spectrum', peakPeriod, significantHeight } });
    expect(relative(sampledHeight(sim), significantHeight)).toBeLessThan(0.05);
    // A peak that was 2% out would change the amplitudes round it by far more than this.
    const xz = Float64Array.from({ length: 200 }, (_, i) => 7 * i);
    const theirs = asked.sea.heights(xz);
    expect(worst(Array.from(sim.sea.heights(xz), (h, i) => h - theirs[i]))).toBeLessThan(
      0.005 * significantHeight,
    );
  },
);

test.each([10, 300, 3000, 22000, 200000])(
  'at a dimensionless fetch of %d, any wind follows the fetch law',
  async (dimensionless) => {
    const sim = await createSim();
    for (const [i, windSpeed] of [3, 5, 10, 20, 40].entries()) {
      const unit = windSpeed ** 2 / 9.81;
      sim.set({
        sea: {
          model: i % 2 ? 'fft' : 'spectrum',
          windSpeed,
          fetch: dimensionless * unit,
          gamma: 1 + i,
        },
      });
      // Beyond it, the sea is Pierson and Moskowitz's.
      const law = dimensionless > 22000 ? 0.243 : 0.0016 * Math.sqrt(dimensionless);
      expect(relative(sim.sea.significantHeight, law * unit)).toBeLessThan(0.05);
    }
  },
);

test('a swell adds its variance, and a layered sea has its own with the modulation', async () => {
  const swell = { significantHeight: 1.5, peakPeriod: 13, direction: 80 };
  const sim = await createSim({
    sea: { model: 'spectrum', significantHeight: 2, peakPeriod: 6, swell },
  });
  expect(relative(sampledHeight(sim, 20000), 2.5)).toBeLessThan(0.03);

  sim.set({ sea: { model: 'layered' } });
  const variance = (amplitude) => (2.49 * (0.4 * amplitude) ** 2) / 2;
  const factor = 0.85 ** 2 + (0.15 ** 2 * 2.49) / (2 * 3.1 ** 2);
  const layers = [0.55, 0.3, 0.14, 0.06].reduce((sum, a) => sum + variance(a), 0);
  const height = 4 * Math.sqrt(variance(1) + factor * layers);
  expect(sim.sea.significantHeight).toBeCloseTo(height, 6);
  expect(relative(sampledHeight(sim), height)).toBeLessThan(0.03);
  sim.set({ sea: { model: 'layered', enabled: false, foamBias: -1 } });
  expect(sim.sea.sample(1, 2)).toMatchObject({ height: 0, foam: 0 });
});

test.each([
  ['layered', { sea: { model: 'layered', choppiness: 4 } }],
  ['spectrum', { sea: { preset: 'moderate' } }],
  ['a storm', { sea: STORM, time: 120 }],
  ['a beach', { sea: { preset: 'slight' }, water: BEACH }],
  ['layered on a beach', { sea: { model: 'layered' }, water: BEACH }],
  ['a baked sea', { sea: { preset: 'choppy', bake: {} } }],
])('normals, Jacobian and velocity match finite differences in %s', async (_, scene) => {
  const sim = await createSim(scene);
  const { sea } = sim;
  const flow = ([x, z]) => sea.velocity(x, sea.height(x, z), z);
  const d = 0.02;
  const area = ([a, b, c]) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  for (let x = -50; x < 20; x += 11.3) {
    const { normal } = sea.sample(x, 3);
    const slope = [
      sea.height(x - d, 3) - sea.height(x + d, 3),
      2 * d,
      sea.height(x, 3 - d) - sea.height(x, 3 + d),
    ];
    expect(
      distance(
        normal,
        slope.map((part) => part / Math.hypot(...slope)),
      ),
    ).toBeLessThan(0.01);

    // Three drifters stay on the surface, and their triangle's area follows the Jacobian.
    let points = [
      [x, 3],
      [x + d, 3],
      [x, 3 + d],
    ];
    const [start, first] = [sea.height(x, 3), sea.sample(x, 3).jacobian];
    let risen = 0;
    for (let tick = 0; tick < 30; tick++) {
      const before = points.map(flow);
      sim.step();
      const moved = (by) => points.map((p, i) => [p[0] + by[i][0] / 60, p[1] + by[i][2] / 60]);
      const mean = moved(before).map((p, i) => flow(p).map((v, c) => (v + before[i][c]) / 2));
      points = moved(mean);
      risen += mean[0][1] / 60;
    }
    const { height, jacobian } = sea.sample(...points[0]);
    expect(Math.abs(height - start - risen)).toBeLessThan(0.002 * sea.significantHeight);
    expect(Math.abs(area(points) / (d * d) - jacobian / first)).toBeLessThan(0.02);
  }
});

describe('on a gentle beach', () => {
  /** 60 m deep at x = -6000, and dry at 0. A wave of 100 m starts there as in deep water. */
  const water = {
    depth: [
      [-6000, 60],
      [0, 0],
    ],
  };

  /** The height, and the wave vector, from one period of the surface round a point. */
  function measure(sim, x) {
    const period = Math.sqrt((2 * Math.PI * 100) / 9.81);
    const xz = Float64Array.of(x - 1, 0, x + 1, 0, x, -1, x, 1);
    const rows = Array.from(
      { length: 480 },
      () => (sim.step(), [sim.time, ...sim.sea.heights(xz)]),
    );
    const [a, b, c, e] = [1, 2, 3, 4].map((i) => {
      const sum = (f) =>
        rows.reduce((total, row) => total + row[i] * f((2 * Math.PI * row[0]) / period), 0);
      return Math.atan2(sum(Math.sin), sum(Math.cos));
    });
    const turn = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle)) / 2;
    const heights = rows.map((row) => row[3]);
    return { height: Math.max(...heights) - Math.min(...heights), k: [turn(b - a), turn(e - c)] };
  }

  test.each([
    [1, 0.248035, 1.43478],
    [2, 0.347052, 1.22579],
    [5, 0.53104, 1.02286],
    [15, 0.818323, 0.913331],
    [30, 0.961174, 0.948943],
  ])(
    'a small wave in %d m follows the shoaling table, and an oblique one Snell',
    async (depth, length, shoaling) => {
      const wave = { wavelength: 100, amplitude: 0.01 };
      const sim = await createSim({ sea: gerstner([wave]), water });
      const { height, k } = measure(sim, -100 * depth);
      expect(relative(height, 0.02 * shoaling)).toBeLessThan(0.03);
      expect(relative((2 * Math.PI) / k[0], 100 * length)).toBeLessThan(0.03);
      sim.set({ sea: gerstner([{ ...wave, direction: 40 }]) });
      const [kx, kz] = measure(sim, -100 * depth).k;
      expect(
        Math.abs(Math.atan2(kz, kx) - Math.asin(length * Math.sin((40 * Math.PI) / 180))),
      ).toBeLessThan(Math.PI / 180);
    },
  );

  test('a high wave breaks at 0.78 of the depth, and a stone rests on the slope', async () => {
    const sim = await createSim({ sea: gerstner([{ wavelength: 100, amplitude: 1 }]), water });
    for (const depth of [2.5, 2, 1])
      expect(relative(measure(sim, -100 * depth).height, 0.78 * depth)).toBeLessThan(0.1);
    expect(measure(sim, -500).height).toBeLessThan(0.5 * 5);
    const stone = sim.addBody({
      mesh: { box: [1, 1, 1] },
      material: 'lead',
      position: [-1000, -8, 0],
    });
    sim.advance(10);
    expect(stone.position[1]).toBeCloseTo(-9.5, 1);
  });
});

test("a storm's swell comes before its wind sea, which builds and passes", async () => {
  const at = (time) =>
    createSim({ sea: { ...STORM, storm: STORM.storm.map(([t, wind]) => [10 * t, wind]) }, time });
  const [start, early, peak, end] = await Promise.all([0, 400, 2000, 9000].map(at));
  const windSea = await createSim({ sea: { model: 'spectrum', windSpeed: 3 + 22 / 5 } });
  const swell = Math.sqrt(early.sea.significantHeight ** 2 - windSea.sea.significantHeight ** 2);
  expect(swell).toBeGreaterThan(0.5 * windSea.sea.significantHeight);
  expect(crossingPeriod(early, 100, 0.2)).toBeGreaterThan(1.1 * crossingPeriod(windSea, 100, 0.2));
  expect(peak.sea.significantHeight).toBeGreaterThan(10 * start.sea.significantHeight);
  expect(end.sea.significantHeight).toBeCloseTo(start.sea.significantHeight, 9);
});

test('a light hull gathers speed down the face of a steep following swell', async () => {
  const sim = await createSim({ sea: gerstner([{ wavelength: 40, steepness: 0.4, phase: 180 }]) });
  const position = [0, sim.sea.height(0, 0), 0];
  const body = sim.addBody({
    mesh: { box: [3, 0.2, 0.7] },
    density: 100,
    position,
    velocity: [4, 0, 0],
  });
  const speeds = Array.from({ length: 240 }, () => (sim.step(), body.velocity[0]));
  // The water itself never goes faster than 3.2 m/s.
  expect(Math.max(...speeds)).toBeGreaterThan(5);
});

test.each([{ preset: 'classic' }, { model: 'layered' }, { model: 'fft' }])(
  'baked, %j closes its loop and tiles its patch',
  async (sea) => {
    const sim = await createSim({ sea: { ...sea, bake: { loop: 10, patch: 200 } } });
    const before = sim.sea.height(3, 4);
    sim.advance(10);
    expect(sim.sea.height(203, -196)).toBeCloseTo(before, 4);
    sim.advance(1);
    expect(sim.sea.height(3, 4)).not.toBeCloseTo(before, 2);
  },
);

test('one seed gives the same bits after an hour, and another seed does not', async () => {
  const heights = [];
  for (const seed of [5, 5, 6]) {
    const sim = await createSim({ sea: { ...STORM, seed } });
    sim.advance(3600);
    heights.push(sim.sea.height(12, 34));
  }
  expect(heights[0]).toBe(heights[1]);
  expect(heights[0]).not.toBe(heights[2]);
});

test('blends between models never jump, and end on a sea that can be saved', async () => {
  const sim = await createSim({ time: 1000 });
  const seas = [
    { preset: 'slight' },
    { preset: 'rough' },
    { model: 'layered' },
    { model: 'layered', speedScale: 1.3 },
    { preset: 'choppy' },
    STORM,
  ];
  for (const sea of seas) {
    sim.set({ sea }, { blend: 2 });
    for (let tick = 0, last = sim.sea.height(0, 0); tick < 130; tick++) {
      sim.step();
      expect(Math.abs(last - (last = sim.sea.height(0, 0)))).toBeLessThan(0.08);
    }
    expect((await createSim(sim.toJSON())).sea.height(9, 9)).toBeCloseTo(sim.sea.height(9, 9), 4);
  }
});

test.each(Object.keys(PRESETS))('%s has one sheet nearly everywhere', async (preset) => {
  const { sea } = await createSim({ sea: { preset } });
  const folded = Array.from({ length: 500 }, (_, i) => sea.sample(3.7 * i, 1.9 * i)).filter(
    (s) => s.jacobian <= 0.05,
  );
  expect(folded.length).toBeLessThan(5);
});

test.each([
  [{ sea: { model: 'spectrum', windSpeed: 5, peakPeriod: 4 } }, 'peakPeriod and windSpeed'],
  [
    {
      sea: {
        ...STORM,
        storm: [
          [5, 1],
          [5, 2],
        ],
      },
    },
    'storm[1][0]',
  ],
  [{ sea: { ...STORM, bake: {} } }, 'storm and bake'],
  [{ sea: { model: 'layered', groups: [{ size: 1 }] } }, 'groups[0] has no field'],
  [{ water: { depth: [[0, -1]] } }, 'dry land'],
  [{ water: BEACH, sea: { preset: 'slight', bake: {} } }, 'cannot be on a beach'],
])('%j is refused by name, and changes nothing', async (changes, words) => {
  const sim = await createSim({ sea: { preset: 'pond' } });
  const before = sim.toJSON();
  expect((await errorOf(() => sim.set(changes))).message).toContain(words);
  expect(sim.toJSON()).toEqual(before);
});
