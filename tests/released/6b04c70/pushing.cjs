// Every member of docs/pushing.md, docs/tank.md and docs/wakes.md. The checks are as in api.cjs.
const assert = require('node:assert');
const { errorOf, like, within } = require('../expect.cjs');

const G = 9.81;
/** A cube of 100 kg, high in the air, whose moment of inertia is 100 / 6. */
const ALOFT = { mesh: { box: [1, 1, 1] }, mass: 100, position: [0, 50, 0] };
const HOOK = { position: [0, 52, 0] };
const BARGE = { mesh: { box: [4, 1, 2] }, density: 410, position: [0, 0.1, 0] };

module.exports = {
  async 'forces add up for one tick, and an impulse acts at once'({ createSim }) {
    const sim = await createSim({ bodies: [ALOFT] });
    const [body] = sim.bodies;
    body.applyForce([200, 0, 0]);
    body.applyForce({ x: 400, y: 0, z: 0 }, [0, 50, 0.5]);
    body.applyTorque([0, 800, 0]);
    like(body.forces.applied, { force: [600, 0, 0], torque: [0, 1000, 0] }, 1e-3);
    sim.advance(2 / 60);
    like([body.velocity[0], body.angularVelocity], [0.1, [0, 1, 0]], 1e-3);
    body.applyImpulse([100, 0, 0]);
    like(body.velocity[0], 1.1, 1e-3);
    const [x, y, z] = body.position;
    body.applyImpulse([100, 0, 0], [x, y, z + 0.5]);
    like([body.velocity[0], body.angularVelocity[1]], [2.1, 4], 1e-3);
  },

  async 'a motor drives along +X, steers towards +Z, and gives nothing in the air'({ createSim }) {
    const sim = await createSim({ bodies: [BARGE, { ...ALOFT, position: [0, 500, 0] }] });
    const [boat, aloft] = sim.bodies;
    like(boat.motor, null);
    for (const body of sim.bodies) body.set({ motor: { thrust: 2000 } });
    const { position, fin } = boat.motor;
    assert(position[0] < 0 && position[1] < -0.1 && fin > 0);
    sim.advance(4);
    assert(boat.velocity[0] > 0.5 && Math.abs(boat.heading) < 5);
    like(aloft.velocity[0], 0);
    const rest = { angle: 20, position: [-2, -0.6, 0], fin: 0.1 };
    boat.set({ motor: rest });
    like(boat.motor, { thrust: 2000, ...rest });
    sim.advance(2);
    assert(boat.heading > 5);
    boat.set({ motor: null });
    like([boat.motor, boat.forces.applied.force], [null, [0, 0, 0]]);
  },

  async 'a rope carries a weight, and goes with its body'({ createSim }) {
    const sim = await createSim({ bodies: [ALOFT], lines: [{ from: { body: 0 }, to: HOOK }] });
    const [[body], [rope]] = [sim.bodies, sim.lines];
    sim.advance(1);
    like([rope.length, body.position], [2, ALOFT.position], 1e-3);
    within(rope.tension, 100 * G, 0.01);
    within(body.forces.lines.force[1], 100 * G, 0.01);
    like(
      [rope.points.length, rope.points[0], rope.points[48]],
      [49, ALOFT.position, HOOK.position],
      1e-3,
    );
    rope.set({ length: 30 });
    sim.advance(0.5);
    like([rope.length, rope.tension], [30, 0]);
    const second = sim.addLine({ from: { body, position: [0, 0.5, 0] }, to: HOOK });
    assert(sim.lines[1] === second);
    rope.remove();
    like(sim.toJSON().lines, [{ from: { body: 0, position: [0, 0.5, 0] }, to: HOOK }]);
    body.remove();
    like(sim.lines, []);
  },

  async "a spring follows Hooke's law both ways, and a damper sets a speed"({ createSim }) {
    const sim = await createSim({ bodies: [{ ...ALOFT, lock: ['x', 'z'] }] });
    const [body] = sim.bodies;
    const spec = { from: { body }, to: HOOK, kind: 'spring', stiffness: 5000, damping: 1400 };
    const spring = sim.addLine(spec);
    sim.advance(3);
    within(50 - body.position[1], (100 * G) / 5000, 0.02);
    spring.set({ to: { position: [0, 30, 0] }, length: 20 });
    sim.advance(3);
    within(spring.tension, -100 * G, 0.02);
    spring.set({ stiffness: null });
    sim.advance(1);
    within(body.velocity[1], (-100 * G) / 1400, 0.02);
  },

  async 'a slack chain hangs to the bed, and pulls by the weight of what hangs'({ createSim }) {
    const lock = ['x', 'y', 'z', 'roll', 'yaw', 'pitch'];
    const sim = await createSim({
      water: { depth: 10 },
      bodies: [{ ...BARGE, position: [0, 0, 0], lock }],
    });
    const chain = sim.addLine({
      from: { body: 0 },
      to: { position: [15, -10, 0] },
      length: 30,
      weight: 40,
    });
    sim.advance(1);
    within(chain.tension, 400, 0.02);
    like(chain.points.at(-2)[1], -10, 0.01);
  },

  async 'a current carries the waves, and a change of it leaves them in place'({ createSim }) {
    const sea = { model: 'gerstner', waves: [{ wavelength: 40, amplitude: 0.1 }] };
    const still = await createSim({ sea, time: 3 });
    const sim = await createSim({ sea, time: 3, water: { current: [2, 0], shift: [1, 0] } });
    like(sim.sea.height(7, 0), still.sea.height(0, 0), 1e-4);
    like(sim.sea.velocity(0, -100, 0), [2, 0, 0], 1e-3);
    sim.set({ water: { current: [0, 1] } }, { blend: 5 });
    like(sim.sea.height(7, 0), still.sea.height(0, 0), 1e-4);
    like(sim.toJSON().water, { current: [0, 1], shift: [7, -3] });
  },

  async 'the wind drags in proportion to the density of the air'({ createSim }) {
    const sim = await createSim({ bodies: [ALOFT], air: { wind: [10, 0], pressure: 90000 } });
    const drag = () => sim.bodies[0].forces.air.force[0];
    // A cube's drag coefficient is near 1.
    const usual = drag();
    within(usual, 0.5 * 1.225 * 10 ** 2, 0.5);
    sim.set({ air: { density: 2.45 } });
    within(drag(), 2 * usual, 0.05);
    like(sim.toJSON().air, { wind: [10, 0], pressure: 90000, density: 2.45 });
    sim.set({ air: { wind: null } });
    like(drag(), 0);
  },

  async "a ball sinks through honey at Stokes's speed"({ createSim }) {
    const sim = await createSim({
      water: { density: 1420, viscosity: 10 },
      bodies: [{ mesh: { sphere: 0.002 }, material: 'steel', position: [0, -1, 0] }],
    });
    sim.advance(0.5);
    within(-sim.bodies[0].velocity[1], (2 * (7850 - 1420) * G * 0.002 ** 2) / 90, 0.1);
  },

  async 'a full tank spills what a cube displaces, and refuses waves'({ createSim }) {
    const tank = { length: 0.3, width: 0.2, rim: 0 };
    const sim = await createSim({
      water: { density: 1000, depth: 0.2, tank },
      bodies: [{ mesh: { box: [0.1, 0.1, 0.1] }, material: 'aluminium', position: [0, 0.06, 0] }],
    });
    sim.advance(3);
    within(sim.sea.spilled, 0.001, 0.01);
    within(sim.toJSON().water.tank.spilled, 0.001, 0.01);
    sim.bodies[0].remove();
    within(sim.sea.level, -0.001 / 0.06, 0.01);
    like(sim.sea.height(0, 0), sim.sea.level);
    like(await errorOf(() => sim.set({ sea: { preset: 'gentle' } })), { code: 'invalid-value' });
    sim.set({ water: { tank } });
    like(sim.sea, { level: 0, spilled: 0 });
    sim.set({ water: { tank: null } });
    sim.set({ sea: { preset: 'gentle' } });
  },

  async 'a splash makes rings only with wakes, and a saved scene resumes flat'({ createSim }) {
    const highest = ({ sea }) =>
      Math.max(...[1, 1.5, 2, 2.5].map((x) => Math.abs(sea.height(x, 0))));
    const bodies = [{ mesh: { sphere: 0.5 }, position: [0, 1, 0] }];
    const [plain, sim] = [
      await createSim({ bodies }),
      await createSim({ bodies, physics: { wakes: true } }),
    ];
    for (const each of [plain, sim]) each.advance(1.5);
    assert(highest(sim) > 0.003);
    const reopened = await createSim(sim.toJSON());
    like([highest(plain), highest(reopened), reopened.toJSON().physics.wakes], [0, 0, true]);
  },

  async 'a bad line or motor has a code, and changes nothing'({ createSim, PlimsollError }) {
    const sim = await createSim({ bodies: [ALOFT] });
    const [body] = sim.bodies;
    const before = JSON.stringify(sim);
    for (const [code, name, action] of [
      ['invalid-value', /length/, () => sim.addLine({ from: { body }, to: HOOK, length: -1 })],
      ['invalid-value', /body/, () => sim.addLine({ from: { body: 7 }, to: HOOK })],
      ['unknown-field', /xyzzy/, () => sim.addLine({ from: { body }, to: HOOK, xyzzy: 1 })],
      ['invalid-value', /angle/, () => body.set({ motor: { angle: 999 } })],
      ['invalid-value', /force/, () => body.applyForce([NaN, 0, 0])],
    ]) {
      const error = await errorOf(action);
      assert(error instanceof PlimsollError);
      like(error.code, code);
      assert.match(error.message, name);
    }
    like(JSON.stringify(sim), before);
  },
};
