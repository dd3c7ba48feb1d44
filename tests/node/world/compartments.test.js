// Water and air in hollows, against Torricelli, Archimedes and Boyle.
import { block, boards, holedBoat } from '../../boats.js';
import { merge, openBox } from '../../meshes.js';
import { createSim, errorOf, relative } from '../helpers.js';

const HELD = ['x', 'y', 'z', 'roll', 'yaw', 'pitch'];
const FLOOR = 3.9 * 1.9;
const TUB = openBox(4, 1, 2, 0.05);
const divided = (top) =>
  merge(...boards(4, 1, 2, 0.05), block([0.475, 0.05, -0.95], [0.525, top, 0.95]));

/** The centre of mass is on the keel, so its height is the keel's. */
async function launch(source, spec, scene) {
  const sim = await createSim(scene);
  const mesh = await sim.loadMesh(source);
  return { sim, body: sim.addBody({ mesh, mass: 3280, centerOfMass: [0, 0, 0], ...spec }) };
}
const waters = (sim) => sim.toJSON().bodies[0].hollows.map(({ water }) => water);
const bell = (depth, scene) =>
  launch(TUB, { position: [0, -depth, 0], rotation: [1, 0, 0, 0], lock: HELD }, scene);

/** The water in the upturned tub, whose keel is at a depth. */
function boyle(depth, pressure = 101325) {
  let air = 0.95;
  for (let i = 0; i < 50; i++)
    air = (0.95 * pressure) / (pressure + 1025 * 9.81 * (depth + 0.05 + air));
  return FLOOR * (0.95 - air);
}

test("a hole of 8 cm in the side, 0.35 m down, takes water at Torricelli's rate", async () => {
  const { sim, body } = await launch(holedBoat(0.08, 0.25), { position: [0, -0.6, 0], lock: HELD });
  sim.advance(30);
  expect(
    relative(body.floodedVolume, 0.61 * 0.08 ** 2 * Math.sqrt(2 * 9.81 * 0.35) * 30),
  ).toBeLessThan(0.01);
  sim.advance(900);
  expect(relative(body.floodedVolume, 0.55 * FLOOR)).toBeLessThan(0.002);
});

test.each([
  [15, 101325],
  [0, 101325],
  [300, 101325],
  [15, 60000],
])("an upturned tub %d m down under %d Pa follows Boyle's law", async (depth, pressure) => {
  const { sim, body } = await bell(depth, { air: { pressure } });
  sim.advance(5);
  expect(relative(body.floodedVolume, boyle(depth, pressure))).toBeLessThan(0.005);
});

test('a bell that is raised gets its air back, and spills what is too much', async () => {
  const { sim, body } = await bell(15);
  sim.advance(5);
  body.set({ position: [0, -2, 0] });
  sim.advance(5);
  expect(relative(body.floodedVolume, boyle(2))).toBeLessThan(0.005);
  body.set({ hollows: [{ water: 0, air: 20 }] });
  sim.advance(5);
  const [{ air }] = sim.toJSON().bodies[0].hollows;
  expect(relative(air, 0.95 * FLOOR * (1 + (1025 * 9.81 * 3) / 101325))).toBeLessThan(0.005);
});

test('an upturned boat keeps the air of each compartment', async () => {
  const { sim, body } = await launch(divided(0.5), {
    position: [0, -15, 0],
    rotation: [1, 0, 0, 0],
    lock: HELD,
  });
  sim.advance(10);
  const capacity = body.mesh.hollows.reduce((sum, { volume }) => sum + volume, 0);
  expect(relative(body.floodedVolume / capacity, boyle(15) / (0.95 * FLOOR))).toBeLessThan(0.01);
});

test.each([
  ['a bell at depth', () => bell(15)],
  [
    'a half-flooded boat',
    () =>
      launch(divided(0.5), { position: [0, -0.7, 0], hollows: [{ water: 1.5 }, { water: 0.3 }] }),
  ],
])('%s goes on unchanged after saving and reopening', async (_, make) => {
  const { sim } = await make();
  sim.advance(100);
  const reopened = await createSim(JSON.parse(JSON.stringify(sim)));
  for (const each of [sim, reopened]) each.advance(5);
  const [before, after] = [sim, reopened].map((each) => each.toJSON().bodies[0]);
  const near = (x) => expect.closeTo(x, 3);
  expect(after.hollows).toEqual(
    before.hollows.map(({ water, air }) => ({ water: near(water), air: near(air) })),
  );
  expect(after.position[1]).toBeCloseTo(before.position[1], 3);
});

test('water runs over a low bulkhead until it is down to its top, and none is lost', async () => {
  const aft = 2.425 * 1.9;
  const { sim, body } = await launch(divided(0.5), {
    position: [0, 1, 0],
    lock: HELD,
    hollows: [{ water: 0.6 * aft }],
  });
  sim.advance(120);
  expect(relative(waters(sim)[0], 0.45 * aft)).toBeLessThan(0.005);
  expect(body.floodedVolume).toBeCloseTo(0.6 * aft, 6);
});

test('water that is over a bulkhead finds one level, and has one free surface', async () => {
  const { sim, body } = await launch(divided(0.3), {
    mass: 1000,
    position: [0, 1, 0],
    lock: HELD,
    hollows: [{ water: 3.5 }],
  });
  const depth = (3.5 + 0.05 * 1.9 * 0.25) / FLOOR;
  const before = body.hydrostatics();
  sim.advance(60);
  expect(relative(waters(sim)[1], 1.45 * 1.9 * depth)).toBeLessThan(0.02);
  const plain = (await launch(TUB, { mass: 1000, floodedVolume: 3.5 })).body.hydrostatics();
  for (const still of [before, body.hydrostatics()])
    expect(relative(still.gmLongitudinal, plain.gmLongitudinal)).toBeLessThan(0.03);
});

test('water spills over a bulkhead as high as the gunwale into the next hold', async () => {
  const { sim, body } = await launch(divided(1), {
    position: [0, 3, 0],
    rotation: [0, 0, -0.1, 1],
    lock: HELD,
    hollows: [{ water: 4 }],
  });
  sim.advance(20);
  expect(waters(sim)[1]).toBeGreaterThan(0.6 * (4 - waters(sim)[0]));
  expect(body.floodedVolume).toBeLessThan(4);
});

test('floodedVolume fills every hold to one level', async () => {
  const { sim } = await launch(divided(1), { floodedVolume: 0.2 * 3.85 * 1.9 });
  expect(waters(sim)).toEqual(
    [2.425, 1.425].map((length) => expect.closeTo(0.2 * length * 1.9, 5)),
  );
});

test('water for a hollow that is not there is refused', async () => {
  const { body } = await launch(TUB);
  const error = await errorOf(() => body.set({ hollows: [{ water: 1 }, { water: 1 }] }));
  expect([error.code, body.floodedVolume]).toEqual(['invalid-value', 0]);
});

test.each([0.5, 1])(
  'a cork floats in a beaker that is %d full, and lifts the water',
  async (share) => {
    const [area, capacity] = [0.096 ** 2, 0.096 ** 2 * 0.118];
    const { sim, body } = await launch(openBox(0.1, 0.12, 0.1, 0.002), {
      mass: 0.2,
      position: [0, 1, 0],
      lock: HELD,
      floodedVolume: share * capacity,
    });
    const displaced = (0.05 * 0.02 * 0.05 * 240) / 1025;
    const level = 1.002 + Math.min(0.118, (share * capacity + displaced) / area);
    const cork = sim.addBody({
      mesh: { box: [0.05, 0.02, 0.05] },
      density: 240,
      position: [0, level + 0.007, 0],
    });
    sim.advance(30);
    // A full beaker also loses what the cork's first bob lifts over the rim.
    const left = 1.002 + (body.floodedVolume + displaced) / area;
    expect(Math.abs(cork.position[1] - (left + 0.01 - (0.02 * 240) / 1025))).toBeLessThan(1e-4);
    const lost = share * capacity - body.floodedVolume;
    if (share < 1) expect(lost).toBeCloseTo(0, 12);
    else expect(relative(lost, displaced)).toBeLessThan(0.5);
  },
);

test.each(['pontoon', 'anchored'])('water aboard weighs in the tier %s too', async (tier) => {
  const { sim, body } = await launch(TUB, { tier, floodedVolume: 0.8 });
  sim.advance(40);
  expect(relative(-body.position[1], 0.4 + 0.8 / 8)).toBeLessThan(0.01);
});

test('a floodedVolume of 0 bails out a saved scene', async () => {
  const scene = (await launch(TUB, { floodedVolume: 1 })).sim.toJSON();
  scene.bodies[0].floodedVolume = 0;
  expect((await createSim(scene)).bodies[0].floodedVolume).toBe(0);
});
