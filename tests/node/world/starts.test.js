// Where a body starts when it is given no position.
import { PRESETS, SAMPLES, rotate } from '../../../web/sim/index.js';
import { distance } from '../../reference.js';
import { createSim } from '../helpers.js';

const BOX = { mesh: { box: [1, 0.4, 0.8] } };
const WAVE = { waves: [{ wavelength: 60, steepness: 0.2, direction: 35, phase: 50 }] };

test('on a long wave it has the height, the normal and the velocity of the surface', async () => {
  const sim = await createSim({ sea: WAVE, bodies: [BOX] });
  const { height, normal } = sim.sea.sample(0, 0);
  for (const body of [sim.bodies[0], sim.addBody(BOX)]) {
    expect(distance(body.position, [0, height, 0])).toBeLessThan(0.002);
    expect(distance(rotate(body.rotation, [0, 1, 0]), normal)).toBeLessThan(0.002);
    expect(distance(body.velocity, sim.sea.velocity(0, height - 1e-3, 0))).toBeLessThan(0.005);
  }
  const [before] = sim.bodies.splice(0).map((body) => body.angularVelocity);
  sim.bodies[1].remove();
  sim.advance(0.1);
  expect(distance(sim.bodies[0].angularVelocity, before)).toBeLessThan(0.3 * Math.hypot(...before));
});

test('locked axes and what is given stay as they are', async () => {
  const sim = await createSim({ sea: WAVE });
  const given = { rotation: [0, 1, 0, 0], velocity: [1, 0, 0], angularVelocity: [0, 2, 0] };
  expect(sim.addBody({ ...BOX, ...given })).toMatchObject(given);
  expect(sim.addBody({ ...BOX, ...given }).position[1]).toBeGreaterThan(1);
  const locked = sim.addBody({ ...BOX, lock: ['x', 'y', 'roll', 'pitch'] });
  expect([locked.position, locked.heel, locked.trim]).toEqual([
    [0, 0, 0],
    expect.closeTo(0, 9),
    expect.closeTo(0, 9),
  ]);
  expect(locked.velocity.slice(0, 2)).toEqual([0, 0]);
  expect(sim.addBody({ ...BOX, position: [0, 0, 0] }).velocity).toEqual([0, 0, 0]);
});

test('in calm water it is at rest at the origin, even in a current', async () => {
  const sim = await createSim({ water: { current: [1, 0] }, bodies: [BOX] });
  expect(sim.bodies[0]).toMatchObject({
    position: [0, 0, 0],
    rotation: [0, 0, 0, 1],
    velocity: [0, 0, 0],
  });
});

test('every sample starts in the surface of every preset', async () => {
  const sim = await createSim();
  for (const [sample, loading] of Object.entries(SAMPLES)) {
    const mesh = await sim.loadMesh({ sample });
    const shares = Object.keys(PRESETS).map((preset) => {
      sim.set({ sea: { preset } });
      const body = sim.addBody({ mesh, ...loading });
      const { displacedVolume } = body;
      body.remove();
      return displacedVolume;
    });
    // The first is the calm.
    const strays = shares.filter((volume) => Math.abs(volume / shares[0] - 1) > 0.25);
    expect([sample, strays]).toEqual([sample, []]);
  }
});

test.each(Object.keys(PRESETS).slice(1))(
  'in %s the dinghy is as dry after 20 s as one that is put on the wave by hand',
  async (preset) => {
    const aboard = [];
    for (const byHand of [false, true]) {
      const sim = await createSim({ sea: { preset } });
      const position = byHand ? [0, sim.sea.height(0, 0), 0] : undefined;
      const body = sim.addBody({
        mesh: await sim.loadMesh({ sample: 'dinghy' }),
        ...SAMPLES.dinghy,
        position,
      });
      sim.advance(20);
      aboard.push(body.floodedVolume);
      if (body.floodedVolume === 0) break;
    }
    expect(aboard[0]).toBeLessThanOrEqual(aboard[1] ?? 0);
  },
);
