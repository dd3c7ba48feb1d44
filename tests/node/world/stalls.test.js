// What is done ahead, or kept, to spare a frame gives what the plain way would.
import { prepare } from '../../../web/sim/index.js';
import { createSim, relative } from '../helpers.js';

test('solves that are spread over frames give the same bits as those of a first tick', async () => {
  const scene = {
    sea: { preset: 'gentle' },
    bodies: [
      { mesh: { sample: 'boat' }, density: 280 },
      { mesh: { box: [1, 1, 2] }, density: 2000, position: [20, 0, 0] },
      { mesh: { box: [2, 1, 3] }, position: [40, 0, 0], rotation: [0.3, 0, 0.2, 1] },
    ],
  };
  const scenes = [];
  const frames = [];
  for (const most of [0, 3, 1000]) {
    const sim = await createSim(scene);
    let calls = 0;
    while (calls < most && !prepare(sim)) calls++;
    expect(sim.time).toBe(0);
    sim.advance(2);
    expect(prepare(sim)).toBe(true);
    frames.push(calls);
    scenes.push(sim.toJSON());
  }
  expect(frames[2]).toBeGreaterThan(10);
  expect(frames[2]).toBeLessThan(100);
  expect(scenes[1]).toEqual(scenes[0]);
  expect(scenes[2]).toEqual(scenes[0]);
});

test('a printed box weighs what its walls do, at every wall and size', async () => {
  const sim = await createSim();
  const sides = [0.1, 0.03, 0.07];
  const body = sim.addBody({ mesh: { box: sides }, density: 1000, print: {} });
  for (let step = 0; step < 60; step++) {
    const [wall, scale] = [0.0001 * 1.09 ** step, 0.5 + (step % 7) / 4];
    body.set({ scale, print: { wall, infill: 0 } });
    const volume = (less) => sides.reduce((all, side) => all * Math.max(0, side * scale - less), 1);
    expect(relative(body.mass, 1000 * (volume(0) - volume(2 * wall)))).toBeLessThan(0.005);
  }
});

test("a beach's waves do not depend on the storms and beds that came before", async () => {
  const storm = [
    [0, 3],
    [10, 20],
  ];
  const sea = { model: 'spectrum', storm };
  const bedOf = (depth) => [
    [-400, depth],
    [100, -2],
  ];
  const used = await createSim({ sea, gravity: 5, water: { depth: bedOf(30) } });
  used.advance(2);
  used.set({ water: { depth: bedOf(20) } });
  used.advance(2);
  used.set({ gravity: 9.81 });
  used.advance(4);
  const fresh = await createSim({ sea, time: 8, water: { depth: bedOf(20) } });
  for (let x = -400; x < 50; x += 25) {
    expect(used.sea.height(x, 3)).toBeCloseTo(fresh.sea.height(x, 3), 5);
  }
});
