import { distance, random } from '../../reference.js';
import { createSim, errorOf, relative } from '../helpers.js';

const { PI, abs, max, min, sqrt } = Math;
const G = 9.81;
const vacuum = (more) => createSim({ air: { wind: null }, ...more });
const ROD = { mesh: { box: [1, 0.1, 0.1] }, mass: 1 };

function energyOf({ mass, inertia, matrix, position, velocity, angularVelocity }) {
  const spin = [0, 4, 8].map((at) =>
    angularVelocity.reduce((sum, w, i) => sum + w * matrix[at + i], 0),
  );
  const turning = inertia
    .flat()
    .reduce((sum, each, k) => sum + each * spin[k % 3] * spin[(k - (k % 3)) / 3], 0);
  return turning / 2 + mass * (Math.hypot(...velocity) ** 2 / 2 + G * (position[1] - 100));
}

/** Rods end to end, let go level. It gives the most that they gain, as a share of what they can fall, and part by. */
async function swing({ kinds, masses, seconds, axis = () => undefined, order = (list) => list }) {
  const sim = await vacuum();
  const rods = masses.map((mass, i) => sim.addBody({ ...ROD, mass, position: [i + 0.5, 100, 0] }));
  rods.at(-1).set({ velocity: [0, 0, kinds[0] === 'ball' ? 2 : 0] });
  for (const i of order([...rods.keys()])) {
    const from = { body: rods[i], position: [-0.5, 0, 0] };
    sim.addJoint({ kind: kinds[i % kinds.length], from, to: { body: rods[i - 1] }, axis: axis() });
  }
  const energy = () => rods.reduce((sum, rod) => sum + energyOf(rod), 0);
  const [start, fall] = [energy(), masses.reduce((sum, mass, i) => sum + mass * G * (i + 0.5), 0)];
  let [gain, gap] = [-Infinity, 0];
  while (sim.time < seconds) {
    sim.advance(0.05);
    gain = max(gain, (energy() - start) / fall);
    const ends = [[0, 100, 0], ...rods.map((rod) => rod.toWorld([0.5, 0, 0]))];
    gap = max(gap, ...rods.map((rod, i) => distance(rod.toWorld([-0.5, 0, 0]), ends[i])));
  }
  return { gain, gap };
}

describe('a chain gains no energy, and does not come apart by 1 mm,', () => {
  const next = random(7);
  const alike = (count) => Array(count).fill(1);
  test.each([
    ['of two hinges, in ten minutes', { kinds: ['hinge'], masses: [1, 1], seconds: 600 }],
    [
      'with 1,000 times the mass at its end, in ten minutes',
      { kinds: ['hinge'], masses: [1, 1000], seconds: 600 },
    ],
    [
      'whose heavy end folds back and strikes a light link',
      { kinds: ['hinge'], masses: [...alike(4), 1000], seconds: 60 },
    ],
    [
      'of ten hinges that whip and strike each other',
      { kinds: ['hinge'], masses: alike(10), seconds: 20 },
    ],
    ['of ten balls that do', { kinds: ['ball'], masses: alike(10), seconds: 20 }],
    [
      'of heavy and light links by turns',
      { kinds: ['ball'], masses: [1, 1000, 1, 1000], seconds: 10 },
    ],
    [
      'of every kind, about any axes',
      {
        kinds: ['hinge', 'ball', 'weld'],
        masses: [...alike(5), 1000],
        seconds: 10,
        axis: () => [next(), next(), next()],
      },
    ],
    [
      'of 30 that were joined in any order',
      {
        kinds: ['hinge'],
        masses: [...alike(29), 1000],
        seconds: 3,
        order: (list) => list.sort(() => next() - 0.5),
      },
    ],
  ])(
    '%s',
    async (_, chain) => {
      const { gain, gap } = await swing(chain);
      expect(gain).toBeLessThan(1e-4);
      expect(gap).toBeLessThan(1e-3);
    },
    120_000,
  );
});

async function jointed(spec, body = {}, scene = {}) {
  const sim = await vacuum(scene);
  const box = sim.addBody({ mesh: { box: [1, 1, 1] }, mass: 60, position: [0, 20, 0], ...body });
  return { sim, box, joint: sim.addJoint({ from: { body: box }, ...spec }) };
}
/** Of that box, about any axis through its middle. */
const INERTIA = 10;

test('a weld bears the weight and its moment, at once and after a tick', async () => {
  const sim = await vacuum();
  const box = sim.addBody({ mesh: { box: [4, 1, 1] }, mass: 60, position: [0, 20, 0] });
  const weld = sim.addJoint({ kind: 'weld', from: { body: box, position: [-2, 0, 0] } });
  for (const seconds of [0, 1]) {
    sim.advance(seconds);
    expect(relative(weld.reaction.force[1], 60 * G)).toBeLessThan(0.002);
    expect(relative(weld.reaction.torque[2], 120 * G)).toBeLessThan(0.005);
    expect(relative(box.forces.joints.force[1], 60 * G)).toBeLessThan(0.002);
    expect(abs(box.forces.joints.torque[2])).toBeLessThan(2);
  }
});

test('two hinges on one axis share the load', async () => {
  const sim = await vacuum();
  const door = sim.addBody({ mesh: { box: [0.1, 1, 2] }, mass: 60, position: [0, 20, 0] });
  const hinges = [-1, 1].map((z) => sim.addJoint({ from: { body: door, position: [0, 0.5, z] } }));
  sim.advance(5);
  for (const { reaction } of hinges) expect(relative(reaction.force[1], 30 * G)).toBeLessThan(0.01);
});

test('a slider on a spring and a damper sinks by its weight over its stiffness, and the damper takes half the work', async () => {
  const { sim, joint } = await jointed({ kind: 'slider', stiffness: 2400, damping: 200 });
  let work = 0;
  while (sim.time < 10) {
    sim.step();
    work += joint.power / 60;
  }
  const sunk = (60 * G) / 2400;
  expect(relative(joint.travel, -sunk)).toBeLessThan(0.001);
  expect(relative(work, (60 * G * sunk) / 2)).toBeLessThan(0.02);
});

test.each(['hinge', 'ball'])(
  "a %s's spring swings it as far as its energy allows",
  async (kind) => {
    const { sim, joint } = await jointed({ kind, stiffness: 40 }, { angularVelocity: [0, 0, 2] });
    const travels = Array.from({ length: 600 }, () => (sim.step(), joint.travel));
    expect(relative(max(...travels.slice(400)), (180 / PI) * 2 * sqrt(INERTIA / 40))).toBeLessThan(
      0.01,
    );
  },
);

test.each([
  ['slider', [-0.5, 2], {}, -0.5],
  ['hinge', [-10, 400], { angularVelocity: [0, 0, 20] }, 400],
  ['hinge', [20, 30], {}, 20],
])('a %s stops at its limits of %j', async (kind, limits, body, expected) => {
  const { sim, joint } = await jointed({ kind, limits }, body);
  const travels = Array.from({ length: 120 }, () => (sim.step(), joint.travel));
  expect(relative(travels.at(-1), expected)).toBeLessThan(1e-3);
  expect(max(...travels)).toBeLessThan(limits[1] + 0.01);
});

test("a ball's limit is a cone", async () => {
  const { sim, joint } = await jointed(
    { kind: 'ball', limits: [0, 25] },
    { angularVelocity: [2, 1, -1] },
  );
  expect(max(...Array.from({ length: 180 }, () => (sim.step(), joint.travel)))).toBeCloseTo(25, 1);
});

test('a drive reaches its speed as fast as its effort allows, counts whole turns, and stops at a limit', async () => {
  const { sim, box, joint } = await jointed({ speed: 360, effort: 20 });
  sim.advance(1);
  expect(box.angularVelocity[2]).toBeCloseTo(20 / INERTIA, 2);
  sim.advance(9);
  expect(relative(joint.travel, 3600 - 180 * PI)).toBeLessThan(0.002);
  expect((await createSim(sim.toJSON())).joints[0].travel).toBeCloseTo(joint.travel, 3);
  joint.set({ effort: null, limits: [0, 3200] });
  sim.advance(2);
  expect(joint.travel).toBeCloseTo(3200, 2);
  expect(abs(joint.reaction.torque[2])).toBeLessThan(1);
});

test('an effort alone is a brake, which holds what it can', async () => {
  const { sim, box, joint } = await jointed({ kind: 'slider', effort: 61 * G });
  sim.advance(1);
  expect(joint.travel).toBeCloseTo(0, 4);
  joint.set({ effort: 30 * G });
  sim.advance(1);
  expect(box.acceleration[1]).toBeCloseTo(-G / 2, 2);
});

test('a drive that meets something fixed stalls, and goes through nothing', async () => {
  const { sim, joint } = await jointed({ kind: 'slider', axis: [1, 0, 0], speed: 1 });
  sim.addBody({ mesh: { box: [1, 3, 3] }, position: [2, 20, 0], fixed: true });
  sim.advance(4);
  expect(joint.travel).toBeCloseTo(1, 2);
});

test('two free bodies on a driven hinge keep their momentum, and do not collide', async () => {
  const sim = await vacuum({ gravity: 1e-2 });
  const [a, b] = [1, 3].map((mass) =>
    sim.addBody({ mesh: { box: [1, 1, 1] }, mass, position: [0, 50, 0] }),
  );
  sim.addJoint({ from: { body: a }, to: { body: b }, axis: [0, 1, 0], speed: 180 / PI });
  sim.advance(2);
  expect([a, b].map(({ angularVelocity }) => angularVelocity[1])).toEqual(
    [0.75, -0.25].map((w) => expect.closeTo(w, 3)),
  );
  expect(sim.contacts).toEqual([]);
});

test('ends that start apart, or are put apart, are brought together and not flung', async () => {
  const { sim, box } = await jointed({ kind: 'weld', to: { position: [3, 21, 0] } });
  for (const changes of [{}, { position: [-5, 20, 0], rotation: [0.9, 0.1, 0.3, 0.2] }]) {
    box.set(changes);
    const speeds = Array.from({ length: 180 }, () => (sim.step(), Math.hypot(...box.velocity)));
    expect(max(...speeds)).toBeLessThan(0.5);
    expect(distance(box.toWorld([0.5, 0.5, 0.5]), [3.5, 21.5, 0.5])).toBeLessThan(1e-3);
  }
});

test('a light ramp on a hinge bears a load 1,000 times its mass', async () => {
  const sim = await vacuum();
  const ramp = sim.addBody({ mesh: { box: [4, 0.1, 2] }, mass: 20, position: [0, 20, 0] });
  const hinge = sim.addJoint({ from: { body: ramp, position: [-2, 0, 0] }, limits: [0, 90] });
  const load = sim.addBody({ mesh: { box: [1, 1, 1] }, mass: 2e4, position: [1, 21, 0] });
  sim.advance(3);
  expect(load.position[1]).toBeCloseTo(20.55, 2);
  expect(relative(hinge.reaction.force[1], 20020 * G)).toBeLessThan(0.01);
});

describe('joined floats in waves', () => {
  async function raft() {
    const sim = await createSim({ sea: { preset: 'slight' } });
    const floats = [0, 1, 2].map((i) =>
      sim.addBody({ mesh: { box: [2, 0.5, 1] }, position: [2.2 * i, 0, 0] }),
    );
    const end = (i) => ({
      from: { body: floats[i], position: [1.1, 0, 0] },
      to: { body: floats[i + 1] },
    });
    sim.addJoint({ ...end(0), damping: 500, limits: [-20, 20] });
    sim.addJoint({ ...end(1), kind: 'slider', axis: [1, 0, 0], stiffness: 900 });
    sim.advance(5);
    return sim;
  }
  const travelsOf = (sim) => (sim.advance(2), sim.joints.map(({ travel }) => travel));

  test('reopen where they were, and run on alike', async () => {
    const sim = await raft();
    const copy = await createSim(JSON.parse(JSON.stringify(sim)));
    expect(copy.toJSON().joints).toEqual(sim.toJSON().joints);
    expect(travelsOf(copy)).toEqual(travelsOf(sim).map((travel) => expect.closeTo(travel, 2)));
  });

  test('go back to a snapshot bit for bit, as the same objects, whatever is read or restated', async () => {
    const sim = await raft();
    const [snapshot, joints] = [sim.snapshot(), sim.joints];
    const future = travelsOf(sim);
    sim.bodies[1].remove();
    expect(sim.joints).toEqual([]);
    expect((await errorOf(() => joints[0].travel)).message).toMatch(/joint has been removed/);
    sim.restore(snapshot);
    expect(sim.joints[1]).toBe(joints[1]);
    expect(min(...joints.map(({ reaction }) => Math.hypot(...reaction.force)))).toBeGreaterThan(0);
    joints[0].set({ damping: 500, axis: [0, 0, 1] });
    expect(travelsOf(sim)).toEqual(future);
  });
});

test.each([
  [{ kind: 'glue' }, /joint\.kind/],
  [{ from: undefined }, /joint\.from/],
  [{ from: { position: [0, 0, 0] } }, /joint\.from.*needs a body/],
  [{ to: { body: 0 } }, /joint\.to.*same body/],
  [{ to: { body: 5 } }, /joint\.to\.body/],
  [{ axis: [0, 0, 0] }, /joint\.axis/],
  [{ limits: [3, 1] }, /joint\.limits/],
  [{ kind: 'ball', speed: 1 }, /joint\.speed/],
  [{ kind: 'weld', damping: 1 }, /joint\.damping/],
  [{ effort: -1 }, /joint\.effort/],
])('%j is refused by name, and changes nothing', async (spec, message) => {
  const { sim } = await jointed({});
  const before = sim.toJSON();
  expect((await errorOf(() => sim.addJoint({ from: { body: 0 }, ...spec }))).message).toMatch(
    message,
  );
  expect(sim.toJSON()).toEqual(before);
});
