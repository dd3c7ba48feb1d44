// A run that is watched does what its trial measured, though it is minded only once a frame.
import { SAMPLES, settingsOf, specOf, wrapped } from '../../../web/sim/index.js';
import * as trials from '../../../web/trials/index.js';
import { ALONE } from '../../validation/tank.js';
import { createSim, relative } from '../helpers.js';

const { abs, hypot, max, min } = Math;
const FRAME = 1 / 30;

/** Runs a trial on a sample, and stages its first row. `watch` gives a reading for each frame. */
async function staged(sample, name, options, changes) {
  const sim = await createSim();
  const mesh = await sim.loadMesh({ sample });
  const tried = sim.addBody({ mesh, ...SAMPLES[sample], ...changes });
  const [row] = [await trials[name](tried, { ...ALONE, ...options })].flat();
  const model = await trials.modelOf(tried, name === 'polar');
  tried.remove();
  const { body, pilot } = trials.stageRun(
    sim,
    { name, model, options, row },
    { mesh, name: 'Copy', place: [0, 0] },
  );
  // The playground keeps it with the scene.
  const kept = pilot && JSON.parse(JSON.stringify(pilot));
  const watch = (seconds, read = () => {}) =>
    Array.from({ length: Math.round(seconds / FRAME) }, () => {
      sim.advance(FRAME);
      if (kept) trials.pilotRun(body, kept, FRAME);
      return read();
    });
  return { sim, body, row, watch };
}

const halfRange = (values) => (max(...values) - min(...values)) / 2;

test("a tow has its trial's force, and keeps the body's own locks", async () => {
  const { body, row, watch } = await staged(
    'boat',
    'resistance',
    { speeds: [3] },
    { lock: ['pitch'] },
  );
  watch(10);
  expect(specOf(body).lock).toContain('pitch');
  expect(relative(body.forces.constraint.force[0], row.resistance)).toBeLessThan(0.01);
});

test('a response under way in oblique seas has its speed, its station, its heave and its yaw', async () => {
  const options = { periods: [3], heading: 135, speed: 1, amplitude: 0.03 };
  const { sim, body, row, watch } = await staged('boat', 'response', options);
  expect(settingsOf(sim).water.current).toEqual([-1, 0]);
  watch(50);
  const [x, , z] = body.position;
  const frames = watch(2 * row.encounterPeriod, () => [body.position[1], body.heading]);
  expect(hypot(body.position[0] - x, body.position[2] - z)).toBeLessThan(0.02);
  const [heave, yaw] = [0, 1].map((i) =>
    halfRange(frames.map((frame) => (i ? wrapped(frame[i]) : frame[i]))),
  );
  expect(relative(heave / 0.03, row.heave)).toBeLessThan(0.05);
  expect(relative(yaw / 0.03, row.yaw)).toBeLessThan(0.2);
  (await createSim(sim.toJSON())).advance(1);
});

test("a turn has its trial's advance, and a zigzag its overshoots", async () => {
  const turn = await staged('boat', 'turning', { speed: 2, helm: 20 });
  const track = turn.watch(30, () => [turn.body.position[0], turn.body.heading]);
  const [advance] = track.find(([, heading]) => wrapped(heading) >= 90);
  expect(relative(advance, turn.row.advance)).toBeLessThan(0.05);

  const { body, row, watch } = await staged('boat', 'zigzag', { speed: 2, helm: 10 });
  const headings = watch(row.time.at(-1), () => wrapped(body.heading));
  expect(abs(-min(...headings) - 10 - row.overshoots[1])).toBeLessThan(0.5);
});

test('a point of a polar is steered, and makes its speed', async () => {
  const { body, row, watch } = await staged('sloop', 'polar', { winds: [5], angles: [60] });
  watch(60);
  expect(specOf(body).lock ?? []).toEqual([]);
  expect(abs(wrapped(body.heading))).toBeLessThan(1);
  expect(relative(hypot(body.velocity[0], body.velocity[2]), row.speed)).toBeLessThan(0.02);
});
