import { openBox, toObj } from '../../meshes.js';
import { createSim, errorOf } from '../helpers.js';

const { abs, max } = Math;
const tankOf = (tank, depth = 1) => ({ water: { density: 1000, depth, tank } });
const cube = (side, density, position) => ({
  mesh: { box: [side, side, side] },
  density,
  position,
});
const RAFT = { mesh: { box: [1, 0.4, 0.8] }, density: 600, position: [0, 0.3, 0] };
/** An open box, 2 m by 1 m and 0.6 m tall, with its bottom at y = 0 and walls of 2 cm. */
const TUB = toObj(openBox(2, 0.6, 1, 0.02));

const opened = [];
async function open(scene) {
  opened.push(await createSim(scene));
  return opened.at(-1);
}
afterEach(() => opened.splice(0).forEach((sim) => sim.dispose()));

test.each([
  [2, 1.5, false],
  [2, 1.5, true],
  [1.05, 0.85, false],
])(
  'a floating block raises a tank of %d by %d m by its displacement over the area (wakes: %s)',
  async (length, width, wakes) => {
    const sim = await open({ ...tankOf({ length, width }), physics: { wakes }, bodies: [RAFT] });
    expect(sim.sea.level).toBe(0);
    sim.advance(wakes ? 30 : 60);
    const rise = (0.6 * 0.32) / (length * width);
    expect(abs(sim.sea.level - rise)).toBeLessThan(1e-4);
    expect(abs(sim.sea.height(0.4, -0.3) - rise)).toBeLessThan(1e-4);
    expect(sim.bodies[0].position[1]).toBeCloseTo(rise - 0.04, 3);
    expect(sim.bodies[0].displacedVolume).toBeCloseTo(0.192, 3);
    expect(sim.sea.pressure(0, -1, 0)).toBeCloseTo(9810 * (1 + rise), -1);
    expect(sim.sea.spilled).toBe(0);
  },
);

test('a beaker does too, and a block bobs faster in it than in the open', async () => {
  const block = {
    mesh: { cylinder: [0.02, 0.06] },
    density: 500,
    position: [0, 0.005, 0],
    lock: ['roll', 'pitch'],
  };
  const crossings = (sim) => {
    const speeds = Array.from({ length: 60 }, () => (sim.step(), sim.bodies[0].velocity[1]));
    return speeds.filter((speed, i) => speed * speeds[i - 1] < 0).length;
  };
  const sim = await open({ ...tankOf({ length: 0.045, width: 0.045 }, 0.1), bodies: [block] });
  expect(crossings(sim)).toBeGreaterThan(1.3 * crossings(await open({ bodies: [block] })));
  sim.advance(30);
  expect(abs(sim.sea.level - sim.bodies[0].mass / 1000 / 0.045 ** 2)).toBeLessThan(1e-4);
});

test("a brim-full tank spills a sunken body's volume, and stays lower once it is out, also after saving", async () => {
  const sim = await open({
    ...tankOf({ length: 1, width: 0.8, rim: 0 }),
    bodies: [{ ...cube(0.3, 2700, [0.1, 0.4, 0]), rotation: [0.2, 0, 0.1, 1] }],
  });
  sim.advance(5);
  expect(sim.sea.spilled / 0.027).toBeCloseTo(1, 3);
  expect(sim.sea.level).toBeCloseTo(0, 6);
  const withBody = await open(JSON.parse(JSON.stringify(sim)));
  withBody.advance(1);
  expect(withBody.sea.spilled).toBeCloseTo(sim.sea.spilled, 7);

  sim.bodies[0].remove();
  const without = await open(JSON.parse(JSON.stringify(sim)));
  for (const each of [sim, without]) {
    each.advance(1);
    expect(each.sea.level).toBeCloseTo(-0.027 / 0.8, 5);
    expect(each.sea.spilled).toBeCloseTo(0.027, 5);
  }
  sim.set({ water: { tank: { length: 1, width: 0.8, rim: 0 } } });
  expect([sim.sea.level, sim.sea.spilled]).toEqual([0, 0]);
});

test('only what rises over a rim spills', async () => {
  const sim = await open({
    ...tankOf({ length: 1, width: 1, rim: 0.1 }),
    bodies: [cube(0.5, 3000, [0, -0.75, 0])],
  });
  for (let i = 0; i < 2; i++) {
    expect([sim.sea.level, sim.sea.spilled]).toEqual([0.1, expect.closeTo(0.025, 6)]);
    sim.advance(1);
  }
});

test('the level falls when a stone goes overboard, and rises for none of the water that a boat takes in', async () => {
  const sim = await open(tankOf({ length: 4, width: 2 }, 1.2));
  const boat = sim.addBody({ mesh: await sim.loadMesh(TUB), mass: 200, position: [-0.6, 0.03, 0] });
  const stone = sim.addBody({
    mesh: { box: [0.5, 0.25, 0.5] },
    density: 2600,
    position: [-0.6, 0.02, 0],
  });
  sim.advance(40);
  const aboard = (200 + 162.5) / 8000;
  expect(abs(sim.sea.level - aboard)).toBeLessThan(1e-4);
  expect(abs((await open(sim.toJSON())).sea.level - aboard)).toBeLessThan(1e-4);
  stone.set({ position: [1.3, 0.3, 0] });
  sim.advance(40);
  const overboard = (0.2 + 0.0625) / 8;
  expect(abs(sim.sea.level - overboard)).toBeLessThan(1e-4);
  boat.set({ floodedVolume: 0.05 });
  sim.advance(40);
  expect(abs(sim.sea.level - overboard)).toBeLessThan(1e-4);
});

test.each(['full', 'pontoon', 'anchored'])(
  'the walls stop a %s body, in the water and over the rim',
  async (tier) => {
    const thrown = [
      { ...cube(0.3, 500, [0, 0, 0]), velocity: [9, 0, -7], tier },
      { ...cube(0.3, 500, [0.5, 2, 0]), velocity: [-30, 0, 4], tier },
    ];
    const sim = await open({ ...tankOf({ length: 2, width: 1, rim: 0.3 }), bodies: thrown });
    for (let tick = 0; tick < 180; tick++) {
      sim.step();
      for (const { position } of sim.bodies)
        expect(max(abs(position[0]) - 1, abs(position[2]) - 0.5)).toBeLessThan(-0.145);
    }
  },
);

test('a body that is pressed on a wall feels it, and one in too little water stands on the floor', async () => {
  const sim = await open({
    ...tankOf({ length: 2, width: 1 }, 0.05),
    bodies: [{ ...RAFT, position: [0.5, 0.15, 0] }],
  });
  const [raft] = sim.bodies;
  for (let tick = 0; tick < 120; tick++) {
    raft.applyForce([3000, 0, 0]);
    sim.step();
  }
  expect(raft.forces.contact.force[0]).toBeCloseTo(-3000, -1);
  expect(sim.sea.level).toBeCloseTo((0.05 * 0.8) / 1.2, 3);
});

test('wakes stay inside the walls, which reflect them', async () => {
  const ball = { mesh: { sphere: 0.15 }, density: 3000, position: [-0.8, 0.3, 0] };
  const scene = { physics: { wakes: true }, bodies: [ball] };
  const [walled, free] = [
    await open({ ...scene, ...tankOf({ length: 2.4, width: 1 }) }),
    await open({ ...scene, water: { depth: 1 } }),
  ];
  const late = (sim) => {
    sim.advance(4);
    return max(
      ...Array.from(
        { length: 90 },
        () => (sim.step(), abs(sim.sea.height(0, 0.2) - sim.sea.level)),
      ),
    );
  };
  expect(late(walled)).toBeGreaterThan(2 * late(free));
  for (const [x, z] of [
    [-1.3, 0],
    [0, 0.55],
  ])
    expect(walled.sea.height(x, z)).toBe(walled.sea.level);
  walled.advance(30);
  expect(walled.sea.height(0, 0.2)).toBe(walled.sea.level);
});

const TANK = { length: 2, width: 1 };

test.each([
  [/cannot have waves/, { ...tankOf(TANK), sea: { preset: 'gentle' } }],
  [
    /cannot have a beach/,
    tankOf(TANK, [
      [-5, 2],
      [5, -1],
    ]),
  ],
  [/needs a depth/, { water: { tank: TANK } }],
  [/cannot have a current/, { water: { depth: 1, current: [1, 0], tank: TANK } }],
  [/holds 2 m³, so 3 m³ cannot/, tankOf({ ...TANK, spilled: 3 })],
  [
    /too small for "Log": it is 1 m wide, and that needs 1.5 m/,
    {
      ...tankOf(TANK),
      bodies: [{ name: 'Log', mesh: { box: [1.5, 0.2, 0.2] }, rotation: [0, 1, 0, 1] }],
    },
  ],
  [
    /walls are at x = ±1 m, and a body is outside them, at 4 m/,
    { ...tankOf(TANK), bodies: [cube(0.2, 500, [4, 0, 0])] },
  ],
  [/tank.width must be/, tankOf({ length: 2 })],
])('a scene is refused with %s', async (reason, scene) => {
  expect(await errorOf(() => createSim(scene))).toMatchObject({
    code: 'invalid-value',
    message: expect.stringMatching(reason),
  });
});

test('a change that a tank cannot have is refused, and changes nothing', async () => {
  const sim = await open({ ...tankOf(TANK), bodies: [RAFT] });
  sim.advance(1);
  const before = sim.toJSON();
  for (const change of [
    () => sim.set({ sea: { preset: 'gentle' }, gravity: 5 }),
    () => sim.set({ water: { depth: null } }),
    () => sim.set({ water: { density: 900, tank: { length: 0.5, width: 1 } } }),
    () => sim.bodies[0].set({ scale: 3 }),
    () => sim.addBody(cube(1.2, 500, [0, 2, 0])),
  ])
    expect((await errorOf(change)).message).toMatch(/tank/);
  expect(sim.toJSON()).toEqual(before);

  sim.set({ water: { tank: null }, sea: { preset: 'gentle' } });
  expect([sim.sea.level, sim.toJSON().water.tank]).toEqual([0, undefined]);
  sim.set({ sea: { preset: 'calm' } }, { blend: 5 });
  sim.set({ water: { tank: TANK } });
  expect(sim.sea.height(0.9, 0)).toBe(sim.sea.level);
});

test('a scene in which a rope hauls a body against a wall still opens', async () => {
  const sim = await open({
    ...tankOf({ length: 0.3, width: 0.2 }),
    bodies: [cube(0.1, 500, [0, 0, 0])],
    lines: [{ from: { body: 0 }, to: { position: [2, 0, 0] }, length: 1 }],
  });
  for (let i = 0; i < 5; i++) {
    sim.advance(0.7);
    expect((await open(sim.toJSON())).bodies[0].position[0]).toBeLessThanOrEqual(0.15);
  }
});
