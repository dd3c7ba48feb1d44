import { heelOf as signedHeel, heeled } from '../../../web/app/lessons/kit/instruments.js';
import { boundary, lesson } from './lesson-facts.js';

const [RHO, G, RAD] = [1000, 9.81, Math.PI / 180];
const heelOf = (body) => Math.abs(signedHeel(body));
const share = (body) => body.displacedVolume / body.mesh.volume;

lesson('archimedes', async (run, check) => {
  const [cube, { sea }] = await run('pressure', 0.1);
  check('top', 2, G, sea.pressure(0, cube.position[1] + 0.5, 0) / 1000);
  check('bottom', 2, 2 * G, sea.pressure(0, cube.position[1] - 0.5, 0) / 1000);
  check('lift', 0, RHO * G, cube.forces.pressure.force[1]);
  const pull = async (y) =>
    (await run('scale', 0.1, { position: [0, y, 0] }))[0].forces.constraint.force[1];
  check('dry', 1, 2700 * 0.008 * G, await pull(0.15));
  check('wet', 1, 1700 * 0.008 * G, await pull(-0.2));
  const under = async (density, world) => share((await run('density', 60, { density }, world))[0]);
  check('pine', 2, 500 / RHO, await under(500));
  check('oak', 2, 750 / RHO, await under(750));
  check('moon', 2, 500 / RHO, await under(500, { gravity: 1.62 }));
  check('dead-sea', 2, 500 / 1240, await under(500, { water: { density: 1240 } }));
  const [block] = await run('mystery', 30);
  const draft = 0.5 - block.position[1];
  check('draft', 2, block.density / RHO, draft);
  check('mystery-density', 0, block.density, RHO * draft);
});

lesson('steel-ships', async (run, check) => {
  const steel = 8 - 3.98 * 1.98 * 0.99;
  const mass = 7850 * steel;
  const [hull, sim] = await run('hull', 40);
  check('mass', 0, mass, hull.mass);
  check('draft', 3, mass / (8 * RHO), -hull.matrix[13]);
  check('hull-volume', 2, mass / RHO, hull.displacedVolume);
  check('lump-volume', 2, steel, sim.bodies[1].displacedVolume);
  expect(sim.bodies[1].position[1]).toBeLessThan(-1.5);
  const loaded = (cargo) => {
    hull.set({ ballast: [{ mass: cargo, position: [0, 0.1, 0] }] });
    return hull.hydrostatics();
  };
  check('per-tonne', 3, 1000 / (8 * RHO), loaded(1000).freeboard - loaded(2000).freeboard);
  check('capacity', 0, 8 * RHO - mass, await boundary((cargo) => loaded(cargo).floats, 6000, 7000));
  const calm = { sea: { model: 'calm' } };
  const [low] = await run('swamping', 30, {}, calm);
  check('freeboard', 2, 1 - (mass + 5000) / (8 * RHO), 1 + low.matrix[13]);
  check('reserve', 2, 8 - (mass + 5000) / RHO, 8 * low.hydrostatics().freeboard);
  const [salt] = await run('swamping', 30, {}, { ...calm, water: { density: 1025 } });
  check('at-sea', 2, 1 - (mass + 5000) / (8 * 1025), 1 + salt.matrix[13]);

  const waves = (wavelength) => ({
    sea: {
      model: 'gerstner',
      waves: [{ wavelength, steepness: (2 * Math.PI * 0.25) / wavelength }],
    },
  });
  expect((await run('swamping', 30))[0].floodedVolume).toBe(0);
  expect((await run('swamping', 30, {}, waves(5)))[0].position[1]).toBeLessThan(-1.3);
  expect((await run('swamping', 30, {}, waves(40)))[0].position[1]).toBeGreaterThan(-1.1);
});

lesson('which-way-up', async (run, check) => {
  const tips = async (id, changes) => (await run(id, 0, changes))[0].hydrostatics().gm < 0;
  const root = Math.sqrt(1 / 12);
  check(
    'light',
    2,
    0.5 - root,
    await boundary(async (s) => !(await tips('bar', { density: RHO * s })), 0.1, 0.5),
  );
  check('heavy', 2, 0.5 + root, await boundary((s) => tips('bar', { density: RHO * s }), 0.5, 0.9));
  check('tilt', 0, Math.atan(1) / RAD, heelOf((await run('bar', 120))[0]));
  const s = 917 / 1025;
  const [berg] = await run('iceberg', 200);
  check('under', 2, s, share(berg));
  expect(heelOf(berg)).toBeCloseTo(90, -1);
  const least = (id) => boundary((width) => tips(id, { mesh: { box: [4, 1, width] } }), 0.3, 2);
  check('ratio', 2, Math.sqrt(6 * s * (1 - s)), await least('iceberg'));
  check('plank', 2, Math.sqrt(1.5), await least('bar'));
});

lesson('stability', async (run, check) => {
  const km = (width) => 0.5 + width ** 2 / 12;
  const kmOf = (body) => body.hydrostatics().kg + body.hydrostatics().gm;
  const [barge] = await run('metacentre');
  check('draft', 2, 24000 / (RHO * 8 * 3), barge.hydrostatics().draft);
  check('kb', 2, 1 / 2, barge.hydrostatics().kb);
  check('km', 2, km(3), kmOf(barge));
  check(
    'wide',
    2,
    km(4),
    kmOf((await run('metacentre', 0, { mesh: { box: [8, 2, 4] }, mass: 32000 }))[0]),
  );

  const gm = km(3) - (23600 * 0.8 + 400 * 2) / 24000;
  const heel = heelOf(
    (await run('inclining', 200, { ballast: [{ mass: 400, position: [0, 1, 1] }] }))[0],
  );
  check('heel', 1, Math.atan(400 / 24000 / gm) / RAD, heel);
  check('gm', 2, gm, 400 / 24000 / Math.tan(heel * RAD));

  const [held] = await run('curve');
  const gz = (angle) => held.stabilityCurve([angle])[0].gz;
  const wallSided = (height, bm, angle) =>
    (height + (bm / 2) * Math.tan(angle * RAD) ** 2) * Math.sin(angle * RAD);
  check('gz', 3, wallSided(km(3) - 1.1, 0.75, 20), gz(20));
  async function deckIsDry(angle) {
    const [{ matrix: m }] = await run('curve', 0, heeled(angle, 0.1 * Math.cos(angle * RAD)));
    return m[5] + 1.5 * m[9] + m[13] > 0;
  }
  check('edge', 1, Math.atan(1 / 1.5) / RAD, await boundary(deckIsDry, 20, 50));
  // On its side the box is wall-sided again, 2 m wide and 1.5 m deep.
  const beyond = (angle) =>
    -wallSided(2 / 9 - 0.75, 2 / 9, 90 - angle) - 0.1 * Math.sin(angle * RAD);
  check(
    'vanishing',
    0,
    await boundary((angle) => beyond(angle) > 0, 40, 90),
    await boundary((angle) => gz(angle) > 0, 40, 90),
  );
  const released = async (angle) =>
    heelOf((await run('capsize', 60, heeled(angle, 0.1 * Math.cos(angle * RAD))))[0]);
  expect(await released(77)).toBeLessThan(20);
  expect(await released(81)).toBeGreaterThan(160);
  check('upright', 2, km(3) - 1.1, held.hydrostatics().gm);
  check('inverted', 2, km(3) - 0.9, -gz(179) / Math.sin(RAD));
});
