import { splashesOf } from '../../../web/render/reading/splashes.js';
import { createSim } from '../../../web/sim/index.js';
import { posesOf } from '../../../web/sim/drawing.js';

/** Drops a 1 m cube with its base at `height`, and gives a function that draws frames for a time. */
async function drop(height) {
  const sim = await createSim({
    sea: { model: 'calm' },
    bodies: [{ mesh: { box: [1, 1, 1] }, density: 500, position: [3, height + 0.5, 0] }],
  });
  const look = () =>
    splashesOf({
      sim,
      time: sim.time,
      bodies: posesOf(sim, 0).map((pose) => {
        return { ...pose, matrix: pose.body.matrix, radius: Math.sqrt(0.75) };
      }),
    });
  return (seconds) => {
    for (let tick = 0; tick < 60 * seconds; tick++) {
      look();
      sim.advance(1 / 60);
    }
    return look();
  };
}

test('a falling body splashes once, when and where it meets the water', async () => {
  const run = await drop(2);
  expect(run(0.5)).toEqual([]);
  const splashes = run(0.5);
  expect(splashes).toHaveLength(1);
  expect(Math.abs(splashes[0].start - Math.sqrt((2 * 2) / 9.81))).toBeLessThan(2 / 60);
  expect(splashes[0].position[0]).toBeCloseTo(3, 2);
  expect(run(0)).toEqual(splashes);
  expect(run(20)).toEqual([]);
});

test('a body that is set down on the water does not splash', async () => {
  const run = await drop(0);
  expect(run(0.3)).toEqual([]);
});
