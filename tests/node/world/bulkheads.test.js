// Bulkheads and decks with holes in them, against Torricelli.
import { block, boards } from '../../boats.js';
import { mapPoints, merge } from '../../meshes.js';
import { createSim, relative } from '../helpers.js';

const HELD = ['x', 'y', 'z', 'roll', 'yaw', 'pitch'];
/** It is 6 x 2 x 2 m inside, with its floor at y = 0. */
const HOLD = boards(6.1, 2.05, 2.1, 0.05).map((board) =>
  mapPoints(board, ([x, y, z]) => [x, y - 0.05, z]),
);

/** A plate 5 cm thick from x = 0, over a range of y and of z, with holes `[y0, y1, z0, z1]`. */
function plate([bottom, top], [port, starboard], holes) {
  const cuts = (ends, at) =>
    [...new Set([...ends, ...holes.flatMap((hole) => hole.slice(at, at + 2))])].sort(
      (a, b) => a - b,
    );
  const [ys, zs] = [cuts([bottom, top], 0), cuts([port, starboard], 2)];
  const isOpen = (y, z) => holes.some(([y0, y1, z0, z1]) => y >= y0 && y < y1 && z >= z0 && z < z1);
  return merge(
    ...ys
      .slice(1)
      .flatMap((y, i) =>
        zs
          .slice(1)
          .flatMap((z, k) => (isOpen(ys[i], zs[k]) ? [] : block([0, ys[i], zs[k]], [0.05, y, z]))),
      ),
  );
}
const square = (side, y, z = 0) => [y - side / 2, y + side / 2, z - side / 2, z + side / 2];
const at = (x, mesh, rake = 0) => mapPoints(mesh, ([u, y, z]) => [u + x + rake * y, y, z]);
/** Lays a plate down as a deck, with its top at y = 0.65. */
const flat = (mesh) => mapPoints(mesh, ([x, y, z]) => [y, 0.65 - x, z]);
const bulkhead = (holes, top = 2) => plate([0, top], [-1, 1], holes);

/** The same plate, with a round hole of 24 sides about y = 1. */
function portholed(radius) {
  const ring = (i) => {
    const [c, s] = [Math.cos, Math.sin].map((of) => of((i * Math.PI) / 12));
    const edge = 1 / Math.max(Math.abs(c), Math.abs(s));
    return [
      [0, radius],
      [0, edge],
      [0.05, edge],
      [0.05, radius],
    ].flatMap(([x, r]) => [x, 1 + r * c, r * s]);
  };
  const corner = (i, k) => 4 * (i % 24) + (k % 4);
  const quad = (i, k) =>
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 0],
      [1, 1],
      [0, 1],
    ].map(([a, b]) => corner(i + a, k + b));
  const steps = [...Array(24).keys()];
  return {
    positions: steps.flatMap(ring),
    indices: steps.flatMap((i) => [0, 1, 2, 3].flatMap((k) => quad(i, k))),
  };
}

/** The hold is in the air, with water in its largest compartment. */
async function launch(parts, water) {
  const sim = await createSim();
  const mesh = await sim.loadMesh(merge(...HOLD, ...parts));
  sim.addBody({ mesh, position: [0, 9, 0], lock: HELD, hollows: [{ water }] });
  const waters = () => sim.toJSON().bodies[0].hollows.map((hollow) => hollow.water);
  return { sim, waters, volumes: mesh.hollows.map(({ volume }) => volume) };
}

/** What a tank of this plan loses through holes `[area, height]` into the air. */
function torricelli(holes, level, plan, seconds) {
  let lost = 0;
  for (let step = 0; step < 1000; step++)
    for (const [area, height] of holes)
      lost += (0.61 * area * Math.sqrt(2 * 9.81 * (level - lost / plan - height)) * seconds) / 1000;
  return lost;
}

const lengthwise = (mesh) => mapPoints(mesh, ([x, y, z]) => [-z, y, x + 0.3]);
test.each([
  ['a hole of 5 cm', at(1, bulkhead([square(0.05, 0.3)])), [[0.0025, 0.3]]],
  ['a hole of 1 cm', at(1, bulkhead([square(0.01, 0.1)])), [[0.0001, 0.1]]],
  ['a hole of 30 cm, high up', at(1, bulkhead([square(0.3, 1.2, 0.5)])), [[0.09, 1.2]]],
  ['a round hole', at(1, portholed(0.1)), [[0.03106, 1]]],
  ['a slot from side to side', at(1, bulkhead([[0.25, 0.27, -1, 1]])), [[0.04, 0.26]]],
  [
    'three holes',
    at(1, bulkhead([square(0.1, 0.25, -0.5), square(0.05, 0.6), square(0.1, 1.4, 0.6)])),
    [
      [0.01, 0.25],
      [0.0025, 0.6],
      [0.01, 1.4],
    ],
  ],
  // The rake stretches the hole by √1.25, and the tank's plan is 8 m² at the floor and 9.9 m² at the surface.
  [
    'a rake and a hole',
    at(1, bulkhead([square(0.1, 0.25)]), 0.5),
    [[0.01118, 0.25]],
    9.9,
    16.92,
    1.891,
  ],
  [
    'a hole, fore and aft',
    lengthwise(plate([0, 2], [-3, 3], [square(0.1, 0.2)])),
    [[0.01, 0.2]],
    7.8,
    14.04,
  ],
])('a bulkhead with %s passes water as an orifice does', async (_, wall, holes, ...tank) => {
  const [plan = 8, water = 14.4, level = 1.8] = tank;
  const { sim, waters, volumes } = await launch([wall], water);
  expect(volumes).toHaveLength(2);
  sim.advance(2);
  expect(relative(waters()[1], torricelli(holes, level, plan, 2))).toBeLessThan(0.03);
  expect(waters()[0] + waters()[1]).toBeCloseTo(water, 6);
});

test.each([
  ['a limber hole', [[0, 0.1, -0.1, 0.1]], 2],
  ['a door', [[0, 1.5, -0.3, 0.3]], 2],
  ['a door with a sill', [[0.15, 1.6, 0.2, 0.8]], 2],
  ['a gap from top to bottom', [[0, 2, -0.1, 0.1]], 2],
  ['a limber hole, and half the height', [[0, 0.1, -0.1, 0.1]], 1],
])('water finds one level through a bulkhead with %s', async (_, holes, top) => {
  const { sim, waters, volumes } = await launch([at(1, bulkhead(holes, top))], 4);
  expect(volumes.map(Math.round)).toEqual([16, 8]);
  sim.advance(0.25);
  // No more passes than if all of the wet opening had the full head of 0.5 m.
  const [[low, high, port, starboard]] = holes;
  const wet = (Math.min(high, 0.5) - low) * (starboard - port);
  expect(waters()[1]).toBeLessThan(0.61 * wet * Math.sqrt(9.81) * 0.25);
  sim.advance(2 / wet);
  expect(relative(waters()[1], (4 * 1.95) / 5.95)).toBeLessThan(0.03);
});

test('each of a row of holed bulkheads divides the hold', async () => {
  const walls = [-2, -0.5, 0.7, 2.1].map((x, i) => at(x, bulkhead([square(0.05 + 0.1 * i, 0.25)])));
  const { volumes } = await launch(walls, 1);
  expect(volumes).toEqual(
    [1.45, 1.35, 1.15, 1, 0.85].map((length) => expect.closeTo(4 * length, 1)),
  );
});

test('frames do not', async () => {
  const frames = [-2, -1, 0, 1, 2].map((x) => at(x, bulkhead([[0.2, 2, -0.8, 0.8]])));
  expect((await launch(frames, 1)).volumes).toHaveLength(1);
});

test('water drains through a holed deck as through an orifice, while the air under it can leave', async () => {
  const deck = flat(plate([-3, 3], [-1, 1], [square(0.1, -1), square(0.2, 2.5)]));
  const vent = plate([2.35, 2.65], [-0.15, 0.15], [square(0.2, 2.5)]);
  const pipe = mapPoints(vent, ([x, y, z]) => [y, 1.9 - 25 * x, z]);
  const { sim, waters, volumes } = await launch([deck, pipe], 11.91);
  // The pipe stands high enough to be a compartment too.
  expect(volumes.map(Math.round)).toEqual([16, 7, 0]);
  sim.advance(10);
  expect(relative(waters()[1], torricelli([[0.01, 0]], 1.025, 11.91, 10))).toBeLessThan(0.03);
});

test('a scene that has a divided hold as one hollow keeps all its water', async () => {
  const scene = (await launch([at(1, bulkhead([square(0.05, 0.3)]))], 1)).sim.toJSON();
  Object.assign(scene.bodies[0], { floodedVolume: 20, hollows: [{ water: 20, air: 3.8 }] });
  expect((await createSim(scene)).bodies[0].floodedVolume).toBeCloseTo(20, 6);
});

test('a breach floods its own bay, and the next only through the hole between them', async () => {
  const [floor, port, starboard, aft] = HOLD;
  const parts = [at(1, bulkhead([square(0.05, 0.3)])), at(3, bulkhead([square(0.4, 0.3)]))];
  const sim = await createSim();
  const mesh = await sim.loadMesh(merge(floor, port, starboard, aft, ...parts));
  const body = sim.addBody({ mesh, centerOfMass: [0, 0, 0], position: [0, -1.5, 0], lock: HELD });
  sim.advance(60);
  const flow = (from, to, area) =>
    0.61 * area * Math.sqrt(19.62 * Math.max(0, from - Math.max(to, 0.3))) * 0.01;
  let [fore, hold] = [0, 0];
  for (let step = 0; step < 6000; step++) {
    const through = flow(fore, hold, 0.0025);
    fore += (flow(1.5, fore, 0.16) - through) / 3.9;
    hold += through / 8;
  }
  expect(relative(body.floodedVolume, 3.9 * fore + 8 * hold)).toBeLessThan(0.01);
});

test("a hold that the sea has filled passes water up through a holed deck, at the sea's head", async () => {
  const [floor, port, starboard, aft] = HOLD;
  const deck = flat(plate([-3, 3], [-1, 1], [square(0.1, -1)]));
  const sim = await createSim();
  const mesh = await sim.loadMesh(
    merge(floor, port, starboard, aft, at(3, bulkhead([square(0.4, 0.25)])), deck),
  );
  const body = sim.addBody({ mesh, centerOfMass: [0, 0, 0], position: [0, -1.5, 0], lock: HELD });
  sim.advance(25);
  const before = body.floodedVolume;
  sim.advance(10);
  const head = 1.5 - 0.65 - (before - 7.2) / 12;
  expect(relative(body.floodedVolume - before, torricelli([[0.01, 0]], head, 12, 10))).toBeLessThan(
    0.03,
  );
});
