// A body that is asleep has no velocity at all. One that is pushed, even by nothing, stays awake.
import { heapPositions } from '../../reference.js';
import { createSim, relative } from '../helpers.js';

const G = 9.81;
const WATER = 1025;
const CUBE = { box: [1, 1, 1] };
const isAsleep = (body) => [...body.velocity, ...body.angularVelocity].every((v) => v === 0);
const apart = (a, b) => Math.hypot(...a.position.map((v, i) => v - b.position[i]));

/** Three stones, one on another, on a bed 5 m down. */
async function sleepingStack() {
  const sim = await createSim({ water: { depth: 5 } });
  const stack = [0, 1, 2].map((i) =>
    sim.addBody({ mesh: CUBE, density: 1500, position: [0.05 * i, i - 4.5, 0] }),
  );
  sim.advance(4);
  expect(stack.map(isAsleep)).toEqual([true, true, true]);
  return { sim, stack, top: stack[2] };
}

/** The same scene twice. The bodies of the second are kept awake. */
async function twins(scene) {
  const [free, kept] = [await createSim(scene), await createSim(scene)];
  function advance(seconds, eachTick) {
    for (let tick = 0; tick < 60 * seconds; tick++) {
      for (const body of kept.bodies) body.applyForce([0, 0, 0]);
      free.step();
      kept.step();
      eachTick?.();
    }
  }
  return { free, kept, advance };
}

test('a heap that is dropped in a gentle sea falls asleep on the bed', async () => {
  const sim = await createSim({ sea: { preset: 'gentle' }, water: { depth: 3 } });
  for (const position of heapPositions(2, 4, 0))
    sim.addBody({ mesh: CUBE, density: 2400, position });
  sim.advance(30);
  let asleep = 0;
  for (let tick = 0; tick < 600; tick++) {
    sim.step();
    asleep += sim.bodies.filter(isAsleep).length;
  }
  expect(asleep / (600 * 16)).toBeGreaterThan(0.9);
  expect(Math.min(...sim.bodies.map((body) => body.position[1]))).toBeCloseTo(-2.5, 3);
});

test.each([-20, 20])('a stone at x = %d on a sloping beach falls asleep', async (x) => {
  const depth = [
    [-50, 5],
    [50, -5],
  ];
  const sim = await createSim({ water: { depth } });
  const stone = sim.addBody({ mesh: CUBE, density: 2400, position: [x, x / 10 + 0.6, 0] });
  sim.advance(5);
  expect(isAsleep(stone)).toBe(true);
});

describe('a stack that is asleep', () => {
  test('reports what bears it', async () => {
    const { top } = await sleepingStack();
    expect(relative(top.forces.contact.force[1], (1500 - WATER) * G)).toBeLessThan(1e-4);
  });

  test.each([
    ['the stone under it is removed', ({ stack }) => stack[1].remove(), -3.5],
    ['the stone under it is moved', ({ stack }) => stack[0].set({ position: [9, -4.5, 0] }), -3.5],
    ['the bed is lowered', ({ sim }) => sim.set({ water: { depth: 6 } }), -3.5],
    [
      'the bed sinks slowly',
      ({ sim }) => sim.set({ water: { depth: 5.02 } }, { blend: 19 }),
      -2.52,
    ],
    ['it is knocked', ({ top }) => top.applyImpulse([9000, 0, 0]), -4.5],
  ])('wakes when %s', async (_, change, height) => {
    const scene = await sleepingStack();
    change(scene);
    scene.sim.advance(20);
    expect(scene.top.position[1]).toBeCloseTo(height, 2);
  });

  test('wakes when its top is made light', async () => {
    const { sim, top } = await sleepingStack();
    top.set({ density: 256 });
    sim.advance(20);
    expect(relative(top.displacedVolume, 256 / WATER)).toBeLessThan(0.02);
  });

  test('wakes as the water slowly becomes denser than it', async () => {
    const { sim, top } = await sleepingStack();
    sim.set({ water: { density: 1600 } }, { blend: 20 });
    sim.advance(16);
    expect(top.position[1]).toBeCloseTo(-2.5, 2);
    sim.advance(4);
    expect(top.position[1]).toBeGreaterThan(-2.4);
  });

  test.each([
    ['a current', ({ sim }) => sim.set({ water: { current: [4, 0] } })],
    [
      'a blow',
      ({ sim }) =>
        sim.addBody({ mesh: CUBE, density: 8000, position: [-1.5, -2.3, 0], velocity: [8, 0, 0] }),
    ],
    [
      'a spring',
      ({ sim, top }) =>
        sim.addLine({
          from: { body: top },
          to: { position: [9, 0, 0] },
          length: 1,
          stiffness: 2e3,
        }),
    ],
  ])('is moved by %s', async (_, change) => {
    const scene = await sleepingStack();
    change(scene);
    scene.sim.advance(3);
    expect(scene.top.position[0]).toBeGreaterThan(1);
  });
});

test.each([1, 2, 3])(
  'a rising storm shifts a stone as it does one that never sleeps, seed %d',
  async (seed) => {
    const storm = [
      [0, 2],
      [200, 20],
    ];
    const stone = { mesh: { box: [1, 0.5, 1] }, density: 1400, position: [0, -3.75, 0] };
    const { free, kept, advance } = await twins({
      sea: { model: 'spectrum', storm, seed },
      water: { depth: 4 },
      bodies: [stone],
    });
    let slept = 0;
    while (apart(kept.bodies[0], stone) < 0.05) {
      advance(1, () => (slept += isAsleep(free.bodies[0]) / 60));
      expect(apart(free.bodies[0], kept.bodies[0])).toBeLessThan(0.005);
    }
    expect(slept).toBeGreaterThan(0.7 * free.time);
  },
);

test("a sleeping stone's forces follow the waves", async () => {
  const { free, kept, advance } = await twins({
    sea: { preset: 'gentle' },
    water: { depth: 3 },
    bodies: [{ mesh: CUBE, density: 2400, position: [0, -2.5, 0] }],
  });
  advance(20);
  let [most, worst] = [0, 0];
  advance(5, () => {
    const [ours, theirs] = [free, kept].map((sim) => sim.bodies[0].forces.contact.force[0]);
    most = Math.max(most, Math.abs(theirs));
    worst = Math.max(worst, Math.abs(ours - theirs));
  });
  expect(isAsleep(free.bodies[0])).toBe(true);
  expect(worst / most).toBeLessThan(0.05);
});

test.each([
  [
    'a post that topples through pitch',
    { depth: 5, viscosity: 2e5 },
    [
      {
        mesh: { box: [0.2, 1, 0.2] },
        density: 3000,
        position: [0, -4.49, 0],
        rotation: [0, 0, 0.2, 1],
      },
    ],
  ],
  [
    'a raft and its crate, adrift',
    { depth: 5, current: [0.0005, 0] },
    [
      { mesh: { box: [4, 1, 4] }, mass: 7700, position: [0, 0, 0], velocity: [0.0005, 0, 0] },
      { mesh: CUBE, mass: 500, position: [0, 1, 0], velocity: [0.0005, 0, 0] },
    ],
  ],
])('%s is slow, but never sleeps', async (_, water, bodies) => {
  const { free, kept, advance } = await twins({ water, bodies });
  advance(20);
  expect(apart(free.bodies[0], bodies[0])).toBeGreaterThan(1e-3);
  expect(free.bodies[0].position).toEqual(kept.bodies[0].position);
});

test('neither reading a heap nor the frame rate changes when it sleeps', async () => {
  const scene = {
    sea: { preset: 'gentle' },
    water: { depth: 3 },
    bodies: heapPositions(2, 2).map((position) => ({ mesh: CUBE, density: 1500, position })),
  };
  const [read, unread] = [await createSim(scene), await createSim(scene)];
  let slept = 0;
  for (let tick = 0; tick < 1200; tick++) {
    read.step();
    slept += read.bodies.filter((body) => body.forces && isAsleep(body)).length;
  }
  unread.advance(20);
  expect(slept).toBeGreaterThan(0);
  expect(read.toJSON()).toEqual(unread.toJSON());
});
