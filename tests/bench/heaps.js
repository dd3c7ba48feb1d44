// Many bodies that touch: heaps on the bed, and bodies that are added at one place. It also runs alone.
import { fileURLToPath } from 'node:url';
import { createSim } from '../../web/sim/index.js';
import { triples } from '../meshes.js';
import { heapPositions } from '../reference.js';
import { joltHeap } from './jolt.js';
import { describe, replayed, report, ticksOf } from './measure.js';

const DEPTH = 3;
const DENSITY = 2400;
const SHAPES = { boxes: { box: [1, 1, 1] }, spheres: { sphere: 0.5 } };

async function heap(shape, positions) {
  const sim = await createSim({ sea: { preset: 'gentle' }, water: { depth: DEPTH } });
  const mesh = await sim.loadMesh(shape);
  for (const position of positions) sim.addBody({ mesh, density: DENSITY, position });
  const points = triples(mesh.hull.positions);
  return [sim, await joltHeap(points, positions, DENSITY, -DEPTH)];
}

async function benchHeap(name) {
  const positions = heapPositions(5, 8);
  let sim, jolt;
  const [ours, theirs] = await replayed(
    async () => ([sim, jolt] = await heap(SHAPES[name], positions)),
    180,
  );
  if (!(jolt.lowest() > -DEPTH)) throw new Error(`Jolt's ${name} fell through the floor.`);
  report(
    `A heap of 200 ${name} over its first 3 s, time over Jolt's`,
    ours.total / theirs.total,
    ['at most', 4],
    `${describe(ours)}; Jolt ${describe(theirs)}`,
  );
  sim.advance(57);
  const [resting] = ticksOf([sim], 180);
  const awake = sim.bodies.filter((body) => body.velocity.some(Boolean)).length;
  console.log(`  After a minute ${awake} are moving: ${describe(resting)}`);
}

async function boats(spacing) {
  const sim = await createSim();
  const mesh = await sim.loadMesh({ sample: 'boat' });
  const bodies = Array.from({ length: 20 }, (_, i) => ({ position: [0, 0, spacing * i] }));
  // The panel solve that they share is not what is measured.
  const first = sim.addBody({ mesh, density: 280 });
  sim.step();
  first.remove();
  for (const spec of bodies) sim.addBody({ mesh, density: 280, ...spec });
  return sim;
}

async function benchCrowd() {
  const [together, apart] = await replayed(async () => [await boats(0), await boats(30)], 300);
  report(
    'Twenty boats added at one place, worst tick over their median apart',
    together.worst / apart.median,
    ['at most', 20],
    `${describe(together)}; apart ${describe(apart)}`,
  );
}

export async function benchHeaps() {
  for (const name of Object.keys(SHAPES)) await benchHeap(name);
  await benchCrowd();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchHeaps();
