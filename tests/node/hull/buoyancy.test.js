import { box, triples } from '../../meshes.js';
import { distance } from '../../reference.js';
import { createSim, errorOf, relative } from '../helpers.js';

const RHO_G = 1025 * 9.81;
const level = (y) => new Float64Array(8).fill(y);
let mesh;
beforeAll(async () => {
  mesh = await (await createSim()).loadMesh(box([2, 1, 3]));
});

// The wall-sided formula, GZ = (GM + BM tan² / 2) sin, gives these.
test.each([
  [5, 0.0365],
  [20, 0.1576],
])('a 12-triangle box heeled %d° has a righting arm of %d m, and no pitch', (degrees, arm) => {
  const [c, s] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const { force, torque, volume } = mesh.buoyancy({
    matrix: [c, s, 0, 0, -s, c, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    heights: level(0),
  });
  expect(volume).toBeCloseTo(3, 5);
  expect(distance(force, [0, 3 * RHO_G, 0])).toBeLessThan(0.05);
  expect(-torque[2] / force[1]).toBeCloseTo(arm, 4);
  expect(Math.hypot(torque[0], torque[1])).toBeLessThan(0.05);
});

test('under a sloping surface the force is normal to it', () => {
  const heights = triples(mesh.hull.positions).map(([x]) => 0.1 * x);
  expect(distance(mesh.buoyancy({ heights }).force, [-0.3 * RHO_G, 3 * RHO_G, 0])).toBeLessThan(
    0.05,
  );
});

test('submersion counts the wet corners of each triangle', () => {
  const points = triples(mesh.hull.positions);
  const expected = triples(mesh.hull.indices).map(
    (corners) => corners.filter((v) => points[v][1] < 0).length,
  );
  expect([...mesh.buoyancy({ heights: level(0) }).submersion]).toEqual(expected);
});

test('a scaled, mirrored hull far from the origin, in another fluid, turns about the point given', () => {
  const matrix = [-2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 1e7, -4000, 0, 1];
  const { force, torque } = mesh.buoyancy({
    matrix,
    heights: level(0),
    about: [1e7 - 1, 0, 0],
    density: 800,
    gravity: 2,
  });
  expect(relative(force[1], 48 * 1600)).toBeLessThan(1e-6);
  expect(relative(torque[2], 48 * 1600)).toBeLessThan(1e-5);
});

test('bad heights are named', async () => {
  expect((await errorOf(() => mesh.buoyancy({ heights: [0] }))).message).toMatch(/8 levels/);
  expect((await errorOf(() => mesh.buoyancy({ heights: level(0).fill(NaN, 5) }))).message).toMatch(
    /heights\[5]/,
  );
});
