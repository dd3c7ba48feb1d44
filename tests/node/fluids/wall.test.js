import { createSim, errorOf, relative } from '../helpers.js';

const { abs, hypot, max, min } = Math;
const wave = (more) => ({
  model: 'gerstner',
  waves: [{ wavelength: 10, amplitude: 0.05, ...more }],
});
const record = (sim, ticks, read) => Array.from({ length: ticks }, () => (sim.step(), read()));
const amplitudeOf = (values) => (max(...values) - min(...values)) / 2;

test.each([
  [0, null, 0],
  [7.3, 2, 0],
  [-1e5, null, 60],
])(
  'a wave stands at a wall at x = %d, in a depth of %s, from %d°',
  async (wall, depth, direction) => {
    const sim = await createSim({ water: { wall, depth }, sea: wave({ direction }) });
    const across = 10 / Math.cos((direction * Math.PI) / 180);
    const rows = record(sim, 200, () =>
      [0, 1, 2, 3].map((n) => sim.sea.height(wall - (n * across) / 4, 1)),
    );
    [0.1, 0, 0.1, 0].forEach((expected, n) =>
      expect(abs(amplitudeOf(rows.map((row) => row[n])) - expected)).toBeLessThan(0.004),
    );
  },
);

const SEAS = {
  layered: { model: 'layered' },
  spectrum: { model: 'spectrum', windSpeed: 6 },
  fft: { model: 'fft', windSpeed: 6 },
  preset: { preset: 'gentle' },
};

test.each(Object.keys(SEAS))(
  'a %s sea is twice as high at a wall, and no water passes through it',
  async (name) => {
    const [walled, open] = await Promise.all(
      [4, null].map((wall) => createSim({ water: { wall }, sea: SEAS[name] })),
    );
    const heightsIn = (sim) =>
      record(sim, 240, () => [-300, -90, 0, 70, 410].map((z) => sim.sea.height(4, z))).flat();
    expect(relative(hypot(...heightsIn(walled)), 2 * hypot(...heightsIn(open)))).toBeLessThan(0.1);
    for (const z of [-3, 0, 8]) {
      const [u, v] = walled.sea.velocity(4, walled.sea.height(4, z) - 0.2, z);
      expect(abs(u)).toBeLessThan(1e-3);
      expect(abs(v)).toBeGreaterThan(1e-3);
    }
    expect(walled.sea.pressure(4.1, -5, 0)).toBe(0);
  },
);

test('a cork heaves at an antinode, and surges at a node', async () => {
  const bodies = [-5, -7.5].map((x) => ({ mesh: { box: [0.3, 0.1, 0.3] }, position: [x, 0, 0] }));
  const sim = await createSim({ water: { wall: 0 }, sea: wave(), bodies });
  for (const body of sim.bodies)
    body.set({ velocity: sim.sea.velocity(body.position[0], -0.02, 0) });
  sim.advance(3);
  const rows = record(sim, 160, () => sim.bodies.flatMap(({ velocity }) => velocity.slice(0, 2)));
  const speed = 0.1 * Math.sqrt((2 * Math.PI * 9.81) / 10);
  [0, 1, 1, 0].forEach((share, i) =>
    expect(abs(amplitudeOf(rows.map((row) => row[i])) / speed - share)).toBeLessThan(0.15),
  );
});

test.each(['full', 'pontoon', 'anchored'])(
  'a %s body that the wind blows stops at it',
  async (tier) => {
    const sim = await createSim({ water: { wall: 3 }, air: { wind: [15, 0] } });
    const raft = sim.addBody({
      mesh: { box: [1, 0.4, 1] },
      density: 100,
      tier,
      position: [2, 0.1, 0],
    });
    expect(max(...record(sim, 600, () => raft.position[0]))).toBeCloseTo(2.5, 1);
    expect(sim.raycast([0, 9, 0], [1, 0, 0])).toMatchObject({ distance: 3, normal: [-1, 0, 0] });
  },
);

test('a body that is left behind it is brought round, and is not flung', async () => {
  const sim = await createSim({ bodies: [{ mesh: { box: [1, 0.4, 1] } }] });
  sim.set({ water: { wall: -20 } });
  sim.advance(3);
  expect(sim.bodies[0].position[0]).toBeCloseTo(-20.5, 1);
});

test('a splash comes back from it as if its image had been made behind it', async () => {
  const ball = (x) => ({ mesh: { sphere: 0.5 }, position: [x, 0.4, 0], lock: ['x'] });
  const heightsIn = async (wall, bodies) => {
    const sim = await createSim({ water: { wall }, physics: { wakes: true }, bodies });
    return record(sim, 240, () => sim.sea.height(-0.01, 0));
  };
  const [walled, open] = [await heightsIn(0, [ball(-2)]), await heightsIn(null, [ball(-2)])];
  expect(relative(amplitudeOf(walled), 2 * amplitudeOf(open))).toBeLessThan(0.25);
});

test('it is saved, and taking it away leaves the sea that there was', async () => {
  const sim = await createSim({ water: { wall: 2 }, sea: wave() });
  expect((await createSim(sim.toJSON())).sea.height(1, 0)).toBe(sim.sea.height(1, 0));
  sim.set({ water: { wall: null } });
  expect(sim.sea.height(1, 0)).toBe((await createSim({ sea: wave() })).sea.height(1, 0));
});

test.each([
  [{ current: [1, 0] }, 'wall-current'],
  [
    {
      depth: [
        [0, 5],
        [50, 0],
      ],
    },
    'wall-beach',
  ],
  [{ depth: 1, tank: { length: 1, width: 1 } }, 'wall-tank'],
])('it cannot be with %j', async (water, reason) => {
  const sim = await createSim({ water: { wall: 0 } });
  expect((await errorOf(() => sim.set({ water }))).reason).toBe(reason);
  sim.set({ water: { ...water, wall: null } });
  expect((await errorOf(() => sim.set({ water: { wall: 0 } }))).reason).toBe(reason);
});
