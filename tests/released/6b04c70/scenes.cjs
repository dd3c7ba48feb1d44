// The stored scene files open whole: every field comes back, means what it did, and the scene goes on.
const assert = require('node:assert');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { like, withoutMemory, within } = require('../expect.cjs');

const G = 9.81;
const stored = (name) => JSON.parse(readFileSync(join(__dirname, `stored/${name}.plimsoll.json`)));
const spinAndSpeed = (body) => [...body.velocity, ...body.angularVelocity];
const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));

/** Opens a file, checks its fields, and gives the sim with its bodies by name. */
async function open(createSim, name) {
  const scene = stored(name);
  const sim = await createSim(scene);
  like(sim.toJSON({ compact: 'meshes' in scene }), withoutMemory(scene), 1e-6, name);
  return { sim, ...Object.fromEntries(sim.bodies.map((body) => [body.name, body])) };
}

/**
 * What `memory` did in this release: each body's velocity and angular velocity after half a second,
 * less those of the same scene without it.
 */
const EFFECTS = {
  memory: [
    [0, -0.0537, 0, 0, 0, 0],
    [0.0238, -0.002, 0, 0, 0, -0.0124],
    [0, -0.0585, 0, 0, 0, 0],
  ],
  'memory-in-waves': [[-0.0128, -0.0106, -0.01, -0.0015, 0.0028, -0.0039]],
};

const remembering = Object.entries(EFFECTS).map(([name, effects]) => [
  `in ${name}.plimsoll.json, the 34 numbers of memory have their effect, and keep it when saved again`,
  async ({ createSim }) => {
    const { sim } = await open(createSim, name);
    const again = await createSim(JSON.parse(JSON.stringify(sim)));
    const forgetful = await createSim(withoutMemory(stored(name)));
    for (const each of [sim, again, forgetful]) each.advance(0.5);
    effects.forEach((effect, i) => {
      const [kept, saved, lost] = [sim, again, forgetful].map(({ bodies }) =>
        spinAndSpeed(bodies[i]),
      );
      const found = kept.map((value, axis) => value - lost[axis]);
      const size = Math.hypot(...effect);
      assert(
        distance(found, effect) < 0.6 * size,
        `Body ${i} differs by ${found}, and not ${effect}`,
      );
      assert(distance(saved, kept) < 0.1 * size, `Body ${i} goes on at ${saved}, and not ${kept}`);
    });
  },
]);

module.exports = {
  ...Object.fromEntries(remembering),

  async 'in lines.plimsoll.json, a chain moors, a tug tows and a spring carries'({ createSim }) {
    const { sim, Buoy, Tug, Tow, Weight, Launch } = await open(createSim, 'lines');
    const [chain, rope, spring] = sim.lines;
    const [tug, launch] = [Tug.position[0], Launch.position[0]];
    sim.advance(3);
    // The chain is slack, so its pull is the weight of the 9.6 m that hang.
    within(chain.tension, 40 * 9.6, 0.15);
    like(chain.points.at(-1), [0, -10, 40], 1e-3);
    within(Buoy.displacedVolume, (Buoy.mass + chain.tension / G) / 1025, 0.25);
    assert(Tug.position[0] > tug + 3 && Launch.position[0] > launch + 3);
    assert(rope.tension > 100 && rope.tension < 1500);
    within(distance(Tug.position, Tow.position), 8, 0.02);
    within(spring.tension, 100 * G, 0.01);
    like(Weight.position[1], 5 - (100 * G) / 5000, 0.001);
    assert(Weight.forces.air.force[0] > 0);
  },

  async 'in tank.plimsoll.json, what spilled stays gone, and the rest sets the level'({
    createSim,
  }) {
    const { sim, Cube, Raft } = await open(createSim, 'tank');
    const { spilled } = stored('tank').water.tank;
    sim.advance(1);
    within(sim.sea.spilled, spilled, 0.02);
    like(Cube.position[1], -0.15, 0.002);
    assert(Math.abs(Raft.position[0]) < 0.2);
    like(sim.sea.level, (0.001 + 0.0002 - spilled) / 0.08, 0.001);
    for (const body of sim.bodies) body.remove();
    within(sim.sea.level, -sim.sea.spilled / 0.08, 1e-3);
  },

  async 'in compact.plimsoll.json, each body has its file, read in its own way'({ createSim }) {
    const { sim, Crate, Print, Tub, Bell, ...others } = await open(createSim, 'compact');
    const halves = [Crate, others['Large crate'], Print].map(({ mesh }) => mesh.bounds[1]);
    like(halves, [
      [1, 0.25, 0.5],
      [1, 0.5, 2],
      [1, 0.25, 0.5],
    ]);
    like(
      sim.bodies.map(({ mass }) => mass),
      [400, 3200, 300, 2400, 2000, 9000, 150],
      1e-4,
    );
    like(sim.toJSON().bodies[1].mesh.files, stored('compact').meshes[0].files);
    sim.advance(0.5);
    within(Tub.floodedVolume, 0.5, 0.01);
    within(Tub.hydrostatics().draft, (2000 / 1025 + 0.5) / 8, 0.01);
    // Boyle's law, for 6 m³ of air whose own surface is about 3.3 m down.
    within(3.9 * 1.9 * 0.95 - Bell.floodedVolume, (6 * 101325) / (101325 + 1025 * G * 3.3), 0.02);
    assert(sim.bodies.every(({ matrix }) => matrix.every(Number.isFinite)));
  },
};
