import { createSim } from '../helpers.js';
import { boundary, lesson, sceneOf } from './lesson-facts.js';

const { PI, cbrt, max, sqrt } = Math;
const G = 9.81;

lesson('pressure', async (run, check) => {
  const [, { sea }] = await run('depth');
  const [, mercury] = await run('depth', 0, {}, { water: { density: 13546 } });
  const depthOfAnAtmosphere = (of) =>
    boundary((depth) => of.pressure(0, -depth, 0) < 101325, 0, 20);
  check('two', 1, 2 * G, sea.pressure(0, -2, 0) / 1000);
  check('four', 1, 4 * G, sea.pressure(0, -4, 0) / 1000);
  check('atmosphere', 1, 101.325 / G, await depthOfAnAtmosphere(sea));
  check('mercury', 2, 101325 / (13546 * G), await depthOfAnAtmosphere(mercury.sea));
  check('hatch', 0, 10 * G, sea.pressure(0, -10, 0) / 1000);
  check(
    'floor',
    2,
    G,
    (await createSim(sceneOf('pressure', 'width'))).sea.pressure(0, -1, 0) / 1000,
  );
});

lesson('layers', async (run, check) => {
  const { water } = sceneOf('layers', 'egg');
  const area = water.tank.length * water.tank.width;
  /** The brine rises by the part of the egg that is in it. */
  const shareOf = ([egg, { sea }]) => ((sea.interfaces[0] + 0.09) * area) / egg.mesh.volume;
  check('share', 2, 165 / 285, shareOf(await run('egg', 15)));
  const [bare] = await run('egg', 15, {}, { water: { ...water, layers: null } });
  check('bare', 2, 1080 / 1200, bare.displacedVolume / bare.mesh.volume);
  const half = shareOf(await run('egg', 15, { density: 1057.5 }));
  check('half', 0, (915 + 1200) / 2, 915 + 285 * half);

  const [, sim] = await run('column');
  check('floor', 0, 0.05 * G * (789 + 915 + 1000 + 1420), sim.sea.pressure(0, -0.2, 0));
  sim.advance(20);
  const surfaces = [sim.sea.level, ...sim.sea.interfaces];
  sim.bodies.forEach((ball, i) =>
    expect(Math.abs(ball.position[1] - surfaces[i])).toBeLessThan(0.013),
  );
});

lesson('balloons', async (run, check) => {
  const volume = (PI * 0.3 ** 3) / 6;
  const pullWith = async (gas, skin = 0.003) =>
    (await run('lift', 2, { mass: skin + gas * volume }))[1].lines[0].tension;
  const pull = (gas) => G * ((1.225 - gas) * volume - 0.003);
  check('helium', 3, pull(0.169), await pullWith(0.169));
  check('hydrogen', 3, pull(0.085), await pullWith(0.085));
  check('hot', 2, 1.225 * (1 - 288.15 / 373.15), (await pullWith(0.946, 0)) / (G * volume));

  const [rising] = await run('rise', 3);
  const speed = sqrt((2 * pull(0.169)) / (0.44 * 1.225 * PI * 0.15 ** 2));
  // The prose gives the formula's. A sphere's drag is not quite constant over that range.
  expect(rising.velocity[1] / speed).toBeCloseTo(1, 1);
  check(
    'speed',
    1,
    speed,
    Math.sqrt((2 * (await pullWith(0.169))) / (0.44 * 1.225 * PI * 0.15 ** 2)),
  );
  const falls = async (width) => {
    const mass = 0.003 + (0.169 * PI * (width / 100) ** 3) / 6;
    return (await run('rise', 0.1, { scale: width / 30, mass }))[0].velocity[1] < 0;
  };
  check('least', 1, 100 * cbrt((6 * 0.003) / (PI * 1.056)), await boundary(falls, 17, 18, 6));
});

lesson('standing-waves', async (_, check) => {
  async function swingsIn(wavelength, distances) {
    const scene = sceneOf('standing-waves', 'nodes');
    scene.sea.waves[0] = { wavelength, amplitude: (0.15 * wavelength) / 8 };
    const sim = await createSim(scene);
    const rows = Array.from(
      { length: 140 },
      () => (sim.step(), distances.map((d) => sim.sea.height(-d, 0))),
    );
    return distances.map((_d, i) => max(...rows.map((row) => Math.abs(row[i]))));
  }
  async function nodeIn(wavelength) {
    const distances = Array.from({ length: 41 }, (_d, i) => (i * wavelength) / 80);
    const swings = await swingsIn(wavelength, distances);
    return distances[swings.indexOf(Math.min(...swings))];
  }
  const [atWall] = await swingsIn(8, [0]);
  check('doubled', 2, 2 * 0.15, atWall);
  check('times', 1, 2, atWall / 0.15);
  check('node', 1, 8 / 4, await nodeIn(8));
  check('quarter', 1, 4 / 4, await nodeIn(4));
});
