// Many boxes, apart, awake and half wet on three waves. It also runs alone.
import { fileURLToPath } from 'node:url';
import { createSim } from '../../web/sim/index.js';
import { PRIVATE } from '../../web/sim/private-key.js';
import { box } from '../meshes.js';
import { gerstner } from '../reference.js';
import { joltFleet } from './jolt.js';
import { race, report, ticksOf, worstOf } from './measure.js';
import { textbookSea } from './textbook.js';

const WAVES = [
  { wavelength: 60, steepness: 0.08, direction: 0 },
  { wavelength: 31, steepness: 0.06, direction: 40 },
  { wavelength: 18, steepness: 0.04, direction: -30 },
];
const SIDES = [2, 1, 3];
const DENSITY = 512;
const SPACING = 20;
const BOUNDS = { full: 0.8, pontoon: 0.5, anchored: 0.15 };

/** A square of points on the surface. */
function berths(count) {
  const sea = textbookSea(WAVES);
  sea.setTime(0);
  const across = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, i) => {
    const [x, z] = [i % across, Math.floor(i / across)].map((n) => SPACING * (n - across / 2));
    return [x, sea.height(x, z), z];
  });
}

async function fleet(count, tier) {
  const sim = await createSim({ sea: gerstner(WAVES) });
  const mesh = await sim.loadMesh(box(SIDES));
  for (const position of berths(count)) sim.addBody({ mesh, density: DENSITY, position, tier });
  // The panel solve that the boxes share is spread over their first ticks.
  sim.advance(3);
  return sim;
}

function wetness(sim) {
  const volume = sim.bodies.reduce((sum, body) => sum + body.displacedVolume, 0);
  return Math.round((100 * volume) / (sim.bodies.length * SIDES[0] * SIDES[1] * SIDES[2]));
}

export async function benchFleet() {
  const tiers = Object.keys(BOUNDS);
  const jolt = await joltFleet(textbookSea(WAVES), SIDES, berths(1000), DENSITY);
  const sims = await Promise.all(tiers.map((tier) => fleet(1000, tier)));
  const [theirs, ...ours] = race([jolt, ...sims].map((world) => () => world.step()));
  const [theirTicks, ...ourTicks] = ticksOf([jolt, ...sims], 120);
  if (!(jolt.offset() < SIDES[1] / 2)) throw new Error("Jolt's boxes are not afloat.");
  tiers.forEach((tier, i) => {
    const detail = `${ours[i].toFixed(0)} µs a tick, worst ${worstOf(ourTicks[i])}, ${wetness(sims[i])}% wet; Jolt ${theirs.toFixed(0)} µs, worst ${worstOf(theirTicks)}`;
    report(
      `1,000 boxes at the ${tier} tier, time over Jolt's`,
      ours[i] / theirs,
      ['at most', BOUNDS[tier]],
      detail,
    );
  });

  const sizes = await Promise.all([500, 5000].map((count) => fleet(count, 'full')));
  const [few, many] = race(sizes.map((sim) => () => sim.step()));
  const worst = ticksOf(sizes, 60).map(worstOf);
  report(
    '5,000 boxes, time over 500',
    many / few,
    ['at most', 11],
    `${many.toFixed(0)} µs a tick, worst ${worst[1]}; and ${few.toFixed(0)} µs, worst ${worst[0]}`,
  );

  const bytes = sizes.map((sim) => sim[PRIVATE].core.calls.memory.buffer.byteLength);
  const each = (bytes[1] - bytes[0]) / 4500;
  report(
    'Wasm memory for each further box, over 8 kB',
    each / 8000,
    ['at most', 1],
    `${(each / 1000).toFixed(1)} kB; ${(bytes[1] / 1e6).toFixed(0)} MB for 5,000, and ${(bytes[0] / 1e6).toFixed(0)} MB for 500`,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchFleet();
