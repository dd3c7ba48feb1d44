import * as formulas from '../../../web/app/lessons/kit/formulas.js';
import {
  atRest,
  averager,
  stopwatch,
  wavelengthAlong,
} from '../../../web/app/lessons/kit/instruments.js';
import { instrumentsOf } from '../../../web/app/lessons/kit/sailing.js';
import { windFrom } from '../../../web/sim/index.js';
import { boundary, lesson } from './lesson-facts.js';

const { PI, atan2, cos, sin, sqrt } = Math;
const [RHO, G, RAD, AIR] = [1000, 9.81, PI / 180, 101325];

lesson('displacement', async (run, check) => {
  const [cube, can] = await run('can', 0.1, { position: [0, -0.1, 0] });
  check('litre', 2, 1000 * 0.1 ** 3, 1000 * can.sea.spilled);
  check('weight', 2, RHO * G * 0.1 ** 3, G * cube.mass - cube.forces.constraint.force[1]);
  cube.set({ position: [0, 0.07, 0] });
  check('fall', 1, 1 / (0.3 * 0.2), -1000 * can.sea.level);

  const spills = [];
  for (const i of [0, 1, 2]) {
    const [, sim] = await run('crown');
    sim.bodies[i].set({ position: sim.bodies[i].position.with(1, -0.055) });
    sim.step();
    spills.push(1e6 * sim.sea.spilled);
  }
  const [crown, gold, silver] = spills;
  check('gold', 0, 1e6 / 19300, gold);
  check('silver', 0, 1e6 / 10490, silver);
  check('crown-volume', 0, 0.7e6 / 19300 + 0.3e6 / 10490, crown);
  check('share', 2, 0.3, (crown - gold) / (silver - gold));

  async function fall(density) {
    const [, sim] = await run('stone');
    sim.bodies[1].set({ density });
    sim.advance(30);
    const before = sim.sea.level;
    sim.bodies[1].set(atRest([1.1, 0.1, 0]));
    sim.advance(30);
    return 1000 * (before - sim.sea.level);
  }
  check('drop', 0, (162.5 - 62.5) / 4, await fall(2600));
  check('wood', 0, 0, await fall(600));
});

lesson('loose-water', async (run, check) => {
  const air = async (depth) =>
    8 - (await run('bell', 4, { position: [0, -depth, 0] }))[0].floodedVolume;
  check('air', 2, 8 * formulas.airLeft(2, 10), await air(10));
  check(
    'half',
    1,
    AIR / (RHO * G) + 1,
    await boundary(async (depth) => (await air(depth)) > 4, 10, 13),
  );
  // The water inside is 10 m down when the rim is about 11 m down.
  check('grows', 1, 1 + (RHO * G * 10) / AIR, 8 / (await air(11)));

  async function squeezed(kPa) {
    const [diver, sim] = await run('diver', 1);
    for (let step = 1; step <= 20; step++) {
      sim.set({ air: { pressure: AIR + 50 * step * kPa } });
      sim.advance(0.3);
    }
    sim.advance(5);
    return diver;
  }
  const critical = await boundary(
    async (kPa) => (await squeezed(kPa)).position[1] > -0.1,
    20,
    32,
    7,
  );
  const needed = 20.5 - (22 * 22 * 51 - 20 * 20 * 50) / 1000;
  check('squeeze', 0, ((AIR * 20) / needed - AIR - RHO * G * 0.04) / 1000, critical);
  check('needed', 1, needed, 20 - 1e6 * (await squeezed(critical)).floodedVolume);

  const [, barges] = await run('surface', 30);
  const [solid, one, two] = barges.bodies.map((body) => 400 / 24000 / Math.tan(body.heel * RAD));
  check('one', 2, formulas.freeSurface(7.96, 2.96, 24), solid - one);
  check('two', 2, 2 * formulas.freeSurface(7.96, 1.47, 24), solid - two);

  const [open, sim] = await run('bulkheads');
  const draft = () => -sim.bodies[1].matrix[13];
  check('before', 1, 27 / 30, draft());
  sim.advance(60);
  check('after', 1, 27 / (30 - 2 * 3), draft());
  expect(open.matrix[13]).toBeLessThan(-2.5);
});

lesson('moving', async (run, check) => {
  const speed = async (radius) =>
    -100 * (await run('stokes', 1, { mesh: { sphere: radius } }))[0].velocity[1];
  const stokes = (radius) => (100 * 2 * 6430 * G * radius ** 2) / 90;
  check('large', 1, stokes(0.004), await speed(0.004));
  check('small', 2, stokes(0.002), await speed(0.002));
  check('times', 0, 2 ** 2, (await speed(0.004)) / (await speed(0.002)));

  async function wavelength(current, scale = 1) {
    const changes = { scale, position: [0, -0.175 * scale, 0] };
    const [, sim] = await run('wake', 40 * sqrt(scale), changes, {
      water: { current: [-current, 0] },
    });
    return wavelengthAlong(sim, -5 * scale, -20 * scale);
  }
  check('wavelength', 1, (2 * PI * 2.8 ** 2) / G, await wavelength(2.8));
  const hullSpeed = (length) => sqrt((G * length) / (2 * PI));
  check('hull-speed', 1, hullSpeed(6), 2.8 * sqrt(6 / (await wavelength(2.8))));
  check('longer', 1, hullSpeed(24), 5.6 * sqrt(24 / (await wavelength(5.6, 4))));

  const [boat] = await run('planing', 15, {}, { water: { current: [-6, 0] }, physics: {} });
  // Savitsky's centre of pressure has to lie under the centre of mass, one beam from the transom.
  let beams = 1;
  for (let i = 0; i < 30; i++)
    beams = 1 / (0.75 - 1 / ((5.21 * 6 ** 2) / (G * 1.2 * beams ** 2) + 2.39));
  check('piled', 1, 1.2 * beams, formulas.planingLength(400 * G, 6, 1.2, boat.trim));
  const under = -boat.matrix[13] / sin(boat.trim * RAD);
  check(
    'wetted',
    1,
    (boat.displacedVolume / (0.6 * -boat.matrix[13])) * cos(boat.trim * RAD),
    under,
  );
  expect((1025 * boat.displacedVolume) / boat.mass).toBeLessThan(0.5);
});

lesson('held', async (run, check) => {
  const moored = async (speed) =>
    (await run('current', 30, {}, { water: { depth: 1.6, current: [speed, 0] } }))[0].position;
  const leanOf = ([x, y]) => atan2(x, y + 1.6) / RAD;
  const [slow, fast] = [0.5, 1].map((speed) => formulas.lean(0.1, 600, speed));
  check('slow', 0, slow / RAD, leanOf(await moored(0.5)));
  check('fast', 0, fast / RAD, leanOf(await moored(1)));
  check('down', 2, 1 - cos(fast), -0.6 - (await moored(1))[1]);
  // The handbook's figure for a smooth ball past its crisis.
  const fallen = Math.tan(leanOf(await moored(3)) * RAD) / Math.tan(formulas.lean(0.1, 600, 3));
  check('crisis', 1, 0.1, 0.47 * fallen);

  async function power(id, damping, changes, world) {
    const [buoy, sim] = await run(id, 0, changes, world);
    sim.lines[0].set({ damping });
    sim.advance(25);
    const mean = averager(6);
    return Array.from(
      { length: 400 },
      () => (sim.step(), mean(sim.time, sim.lines[0].tension * buoy.velocity[1])),
    ).at(-1);
  }
  async function best(values, score) {
    const scores = await Promise.all(values.map(score));
    return values[scores.indexOf(Math.max(...scores))];
  }
  async function period(scale) {
    const [buoy, sim] = await run(
      'energy',
      0,
      { scale, position: [0, 0.1 * scale, 0] },
      { sea: { model: 'calm' }, lines: [] },
    );
    const time = stopwatch();
    return Array.from(
      { length: 330 * sqrt(scale) },
      () => (sim.step(), time(sim.time, buoy.position[1])),
    ).at(-1);
  }
  const { heavingBall } = formulas;
  const radiusFor = (seconds) => (seconds / heavingBall(1).period) ** 2;
  check('natural', 1, heavingBall(1).period, await period(1));
  check(
    'best',
    -2,
    heavingBall(1).damping,
    await best([1000, 1600, 2400], (damping) => power('energy', damping)),
  );
  check(
    'radius',
    1,
    radiusFor(3),
    await best([2.1, 2.2, 2.3, 2.5], (scale) =>
      power('size', heavingBall(scale).damping, { scale }),
    ),
  );
  const low = { sea: { model: 'gerstner', waves: [{ wavelength: 6.245, amplitude: 0.05 }] } };
  check(
    'fourfold',
    0,
    2 ** 2,
    (await power('energy', 1600)) / (await power('energy', 1600, {}, low)),
  );
  check('swell', 0, radiusFor(10), 26 * (10 / (await period(26))) ** 2);
});

lesson('sailing', async (run, check) => {
  const wind = windFrom(5, 45);
  const wings = instrumentsOf((await run('wings', 90))[0], wind);
  check('apparent', 0, wings.airDragAngle + wings.waterDragAngle, wings.apparentAngle);
  const [boat] = await run('heel', 90);
  const { airSide, waterSide } = instrumentsOf(boat, wind);
  check('side', -1, airSide, waterSide);
  const speedOf = (length) => sqrt((G * length) / (2 * PI));
  check('hull-speed', 1, speedOf(5.8), speedOf(boat.hydrostatics().waterlineLength));
});
