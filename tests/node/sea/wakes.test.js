// Their lengths and heights are checked against theory in tests/validation/wakes.js.
import { bareHeight, drawnWakes } from '../../../web/sim/drawing.js';
import { createSim } from '../helpers.js';

const { PI, abs, cos, hypot, max, min, sin, sqrt } = Math;
const BALL = { mesh: { sphere: 0.5 }, density: 500, position: [0, 2, 0] };
const CORK = { mesh: { sphere: 0.05 }, material: 'cork', position: [4, 0.02, 0] };
const box = (size, position) => ({ mesh: { box: size }, density: 512.5, position });

const opened = [];
async function open(scene, wakes = true) {
  opened.push(await createSim({ ...scene, physics: { wakes } }));
  return opened.at(-1);
}
afterEach(() => opened.splice(0).forEach((sim) => sim.dispose()));

/** What `read` gives after each of some ticks. */
const follow = (sim, ticks, read) =>
  Array.from({ length: ticks }, () => {
    sim.step();
    return read();
  });
const spread = (values) => max(...values) - min(...values);
const ring = (radius, [x, z] = [0, 0]) =>
  Float64Array.from({ length: 32 }, (_, i) =>
    i % 2 ? z + radius * sin((PI * (i - 1)) / 16) : x + radius * cos((PI * i) / 16),
  );
const liveCount = (sim) => [...drawnWakes(sim, sim.time)].length;

test('a dropped ball rocks a cork 4 m away, keeps its own path, and all comes to rest', async () => {
  const [on, off] = [
    await open({ bodies: [BALL, CORK] }),
    await open({ bodies: [BALL, CORK] }, false),
  ];
  const [stirred, plain] = [on, off].map((sim) =>
    follow(sim, 600, () => sim.bodies.map((body) => [...body.position])),
  );
  const rocking = (path) => spread(path.slice(120).map(([, cork]) => cork[1]));
  expect(rocking(stirred)).toBeGreaterThan(0.03);
  expect(rocking(plain)).toBeLessThan(0.003);
  const strays = stirred.map(([ball], i) => hypot(...ball.map((x, j) => x - plain[i][0][j])));
  expect(max(...strays)).toBeLessThan(0.01);

  on.advance(50);
  expect(liveCount(on)).toBe(0);
  expect([...on.sea.heights(ring(2))]).toEqual(Array(16).fill(0));
  for (const body of on.bodies) expect(hypot(...body.velocity)).toBeLessThan(1e-3);
});

test('a body alone moves as it does with wakes off, to the bit', async () => {
  const scene = { sea: { preset: 'gentle' }, bodies: [{ ...BALL, velocity: [2, 0, 1] }] };
  const [on, off] = [await open(scene), await open(scene, false)];
  for (const sim of [on, off]) sim.advance(3);
  expect(on.sea.height(3, 0)).not.toBe(off.sea.height(3, 0));
  expect(bareHeight(on, 3, 0)).toBeCloseTo(off.sea.height(3, 0), 5);
  expect(on.toJSON().bodies).toEqual(off.toJSON().bodies);
});

test('two runs give the same bits, however they are stepped, read and drawn', async () => {
  const scene = { sea: { preset: 'gentle' }, bodies: [BALL, CORK, box([2, 0.5, 1], [-2, 1, 2])] };
  const [first, second] = [await open(scene), await open(scene)];
  first.advance(2.5);
  follow(second, 150, () => [second.sea.heights(ring(3)), [...drawnWakes(second, second.time)]]);
  expect(second.toJSON()).toEqual(first.toJSON());
  expect(second.sea.height(1, 2)).toBe(first.sea.height(1, 2));
});

test.each([
  ['gerstner', { sea: { model: 'gerstner', waves: [{ wavelength: 40, amplitude: 0.05 }] } }],
  ['layered', { sea: { model: 'layered', amplitudeScale: 0.05 } }],
  ['spectrum', { sea: { model: 'spectrum', significantHeight: 0.1, peakPeriod: 6 } }],
  ['fft', { sea: { model: 'fft', significantHeight: 0.1, peakPeriod: 6 } }],
])('rings lie on top of a %s sea', async (_, scene) => {
  const sims = [
    await open({ ...scene, bodies: [BALL] }),
    await open({ ...scene, bodies: [BALL] }, false),
    await open({ bodies: [BALL] }),
  ];
  const [both, sea, rings] = sims.map((sim) => follow(sim, 300, () => sim.sea.height(2.5, 0)));
  const added = both.map((height, i) => height - sea[i]);
  expect(spread(rings)).toBeGreaterThan(0.05);
  expect(spread(added) / spread(rings)).toBeCloseTo(1, 0.6);
});

test('rings are round for five radii, and fade beyond with no step', async () => {
  const sim = await open({ bodies: [BALL] });
  sim.advance(3.5);
  const heights = follow(sim, 60, () => [...sim.sea.heights(ring(2.5))]);
  expect(max(...heights.map(spread))).toBeLessThan(0.03 * spread(heights.flat()));
  sim.advance(4);
  const line = sim.sea.heights(
    Float64Array.from({ length: 2400 }, (_, i) => (i % 2 ? 0 : i / 200)),
  );
  const bends = [...line].slice(2).map((height, i) => abs(height - 2 * line[i + 1] + line[i]));
  expect(line.at(-1)).toBe(0);
  expect(max(...bends.slice(600))).toBeLessThan(max(...bends.slice(0, 600)));
});

test.each([0.02, 50])("at %d times the size, rings follow Froude's scaling", async (scale) => {
  const ringsAt = async (size) => {
    // Gravity and viscosity are scaled too, so that both take the same time.
    const ball = { ...BALL, mesh: { sphere: 0.5 * size }, position: [0, 0.3 * size, 0] };
    const sim = await open({
      gravity: 9.81 * size,
      water: { viscosity: 0.003 * size ** 2 },
      bodies: [ball],
    });
    return follow(sim, 240, () => sim.sea.height(2 * size, 0) / size);
  };
  const [model, real] = [await ringsAt(1), await ringsAt(scale)];
  expect(max(...real.map((height, i) => abs(height - model[i])))).toBeLessThan(
    0.05 * spread(model),
  );
});

test('in shallow water nothing outruns √(g·depth)', async () => {
  const DEPTH = 0.3;
  const arrival = async (depth) => {
    const sim = await open({ water: { depth }, bodies: [box([1.5, 0.2, 1.5], [0, 0.05, 0])] });
    const heights = follow(sim, 420, () => abs(sim.sea.height(6, 0)));
    return heights.findIndex((height) => height > max(...heights) / 3) / 60;
  };
  const soonest = (6 - 0.75) / sqrt(9.81 * DEPTH);
  expect((await arrival(DEPTH)) / soonest).toBeGreaterThan(0.85);
  expect((await arrival(DEPTH)) / soonest).toBeLessThan(1.25);
});

test('rings go with a current, and are the same far from the origin', async () => {
  const [x, z] = [1e6, -3e5];
  const still = await open({ bodies: [BALL] });
  const carried = await open({
    water: { current: [1.5, 0] },
    bodies: [{ ...BALL, position: [x, 2, z], velocity: [1.5, 0, 0] }],
  });
  for (const sim of [still, carried]) sim.advance(3);
  const expected = still.sea.heights(ring(1.5));
  expect(abs(expected[0])).toBeGreaterThan(0.01);
  carried.sea
    .heights(ring(1.5, [x + 4.5, z]))
    .forEach((height, i) => expect(abs(height - expected[i])).toBeLessThan(0.002));
});

test('a raft of boxes that feel each other comes to rest', async () => {
  const boxes = [0, 1, 2, 3].map((i) =>
    box([1, 0.4, 1], [1.05 * (i % 2), i ? 0 : 0.6, 1.05 * (i >> 1)]),
  );
  const sim = await open({ bodies: boxes });
  const heave = () =>
    max(...follow(sim, 120, () => max(...sim.bodies.map((b) => abs(b.velocity[1])))));
  const first = heave();
  sim.advance(14);
  expect(heave()).toBeLessThan(first / 100);
});

test('four bodies make waves at once, and a greater splash takes the place of the least', async () => {
  const small = Array.from({ length: 6 }, (_, i) => box([0.3, 0.2, 0.3], [20 * (i + 1), 0.3, 0]));
  const sim = await open({ bodies: small });
  expect(max(...follow(sim, 90, () => liveCount(sim)))).toBe(4);
  sim.addBody(BALL);
  const rings = follow(sim, 180, () => sim.sea.height(1.5, 0));
  const alone = await open({ bodies: [BALL] });
  expect(spread(rings) / spread(follow(alone, 180, () => alone.sea.height(1.5, 0)))).toBeCloseTo(
    1,
    1,
  );
});

test('a body at rest makes none, and nor does one that is put somewhere else', async () => {
  const sim = await open({ bodies: [box([2, 0.6, 1], [0, 0, 0])] });
  sim.advance(0.5);
  sim.bodies[0].set({ position: [3, 0, 0] });
  expect(follow(sim, 30, () => liveCount(sim))).toEqual(Array(30).fill(0));
});

test('rings outlast their maker, and go when wakes are turned off or the scene is reopened', async () => {
  const sim = await open({ bodies: [BALL] });
  sim.advance(1.5);
  const saved = sim.toJSON();
  sim.bodies[0].remove();
  expect(spread(follow(sim, 90, () => sim.sea.height(2, 0)))).toBeGreaterThan(0.03);
  sim.set({ physics: { wakes: false } });
  expect(sim.sea.height(2, 0)).toBe(0);

  expect(saved.physics.wakes).toBe(true);
  opened.push(await createSim(saved));
  expect(opened.at(-1).sea.height(1, 0)).toBe(0);
});

test('the pressure is nothing at the height that rings give, and the water there rises with them', async () => {
  const sim = await open({ bodies: [BALL] });
  sim.advance(3);
  const [x, z] = [1.2, 1.6];
  const samples = follow(sim, 60, () => {
    const height = sim.sea.height(x, z);
    const under = [x, height - 1e-3, z];
    return { height, pressure: sim.sea.pressure(...under), rise: sim.sea.velocity(...under)[1] };
  });
  const fastest = max(...samples.map(({ rise }) => abs(rise)));
  samples.slice(1, -1).forEach(({ pressure, rise }, i) => {
    expect(abs(pressure - 10)).toBeLessThan(5);
    expect(abs(rise - 30 * (samples[i + 2].height - samples[i].height))).toBeLessThan(
      0.05 * fastest,
    );
  });
});

test('a hard splash leaves foam, which fades, and a gentle one none', async () => {
  const foamRound = (sim) => max(...[0.6, 0.8, 1].map((x) => sim.sea.sample(x, 0).foam));
  const [hard, gentle] = [
    await open({ bodies: [BALL] }),
    await open({ bodies: [{ ...BALL, position: [0, 0.1, 0] }] }),
  ];
  for (const sim of [hard, gentle]) sim.advance(1);
  expect(foamRound(hard)).toBeGreaterThan(0.5);
  expect(foamRound(gentle)).toBe(0);
  hard.advance(12);
  expect(foamRound(hard)).toBeLessThan(0.05);
});
