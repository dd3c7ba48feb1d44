// What the plots record, and how it goes back and forth with the timeline.
import { logbookOf } from '../../../web/element/readings/logbook.js';
import { asideOf } from '../../../web/element/set-aside.js';
import { Timeline, createSim } from '../../../web/sim/index.js';

const HEIGHT = 1e4;
const STONE = { mesh: { box: [1, 1, 1] }, density: 2000, position: [0, HEIGHT, 0] };

let sim, timeline, logbook, body;
async function open(scene) {
  sim = await createSim(scene);
  [timeline, logbook, [body]] = [new Timeline(sim, 1e7), logbookOf(sim), sim.bodies];
  logbook.sample(body);
}
afterEach(() => sim.dispose());

/** Samples as frames would. */
function play(seconds, selected = body, frame = 1 / 20) {
  for (let i = 0; i < Math.round(seconds / frame); i++) {
    sim.advance(frame);
    logbook.sample(selected);
  }
}
function seek(time) {
  timeline.seek(time);
  logbook.sample(body);
}
const plotted = (name = 'heave', of = body) => logbook.series(name, of)[0];
const ticks = (...args) => plotted(...args).map(([time]) => Math.round(60 * time));
const everyThird = (from, to) =>
  Array.from({ length: 20 * (to - from) + 1 }, (_, i) => 60 * from + 3 * i);

test('a plot ends at the present, keeps what lies ahead, and has no time twice', async () => {
  await open({ bodies: [STONE] });
  play(2);
  const whole = plotted();
  for (const [time, y] of whole) expect(y).toBeCloseTo(HEIGHT - (9.81 * time ** 2) / 2, 1);
  seek(1);
  expect(plotted()).toEqual(whole.slice(0, 21));
  play(0.5, body, 1 / 60);
  seek(2);
  expect(plotted()).toEqual(whole);
});

test('an edit in the past voids what lay ahead', async () => {
  await open({ bodies: [STONE] });
  play(2);
  seek(1);
  body.set({ position: [0, 500, 0], velocity: [0, 0, 0] });
  seek(2);
  expect(ticks()).toEqual([...everyThird(0, 1), 120]);
  expect(plotted().at(-1)[1]).toBeCloseTo(500 - 9.81 / 2, 1);

  seek(1);
  play(1);
  expect(ticks()).toEqual(everyThird(0, 2));
});

test('Reset starts a new plot, and a rewind or an undo brings the old one back', async () => {
  await open({ bodies: [STONE] });
  play(1);
  asideOf(sim).resets = 1;
  logbook.sample(body);
  play(1);
  expect(ticks()).toEqual(everyThird(1, 2));
  seek(0.5);
  expect(ticks()).toEqual(everyThird(0, 0.5));
  seek(2);
  expect(ticks()).toEqual(everyThird(1, 2));
  delete asideOf(sim).resets;
  logbook.sample(body);
  expect(ticks()).toEqual(everyThird(0, 2));
});

test("a new block leaves the tank's record and the first block's whole", async () => {
  const block = { mesh: { box: [1, 0.5, 1] }, density: 500 };
  const water = { density: 1000, depth: 2, tank: { length: 5, width: 2 } };
  await open({ water, bodies: [{ ...block, position: [-1.5, 0, 0] }] });
  play(20);
  const second = sim.addBody({ ...block, position: [1.5, 0, 0] });
  play(20, second);
  const levels = plotted('level', second);
  expect([ticks('level', second), ticks()]).toEqual([everyThird(0, 40), everyThird(0, 40)]);
  // Each displaces 0.25 m³, over 10 m².
  expect([levels[400][1], levels[800][1]]).toEqual([expect.closeTo(25, 0), expect.closeTo(50, 0)]);

  seek(10);
  seek(40);
  expect(ticks('heave', second)).toEqual(everyThird(20, 40).slice(1));
});

test('a record of over ten minutes keeps its start', async () => {
  await open({ bodies: [{ ...STONE, lock: ['x', 'y', 'z'] }] });
  play(610);
  expect(ticks()).toEqual(everyThird(0, 610));
});
