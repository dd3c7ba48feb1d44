import { Timeline, hold } from '../../../web/sim/index.js';
import { PRIVATE } from '../../../web/sim/private-key.js';
import { random } from '../../reference.js';
import { SCENES } from '../../states/scenes.js';
import { createSim } from '../helpers.js';
import { editAtRandom, stateOf } from './edits.js';

const CRATE = { time: 7, sea: { preset: 'gentle' }, bodies: [{ mesh: { box: [1, 0.5, 1] } }] };

async function recorded(scene, budget = 2e7) {
  const sim = await createSim(scene);
  return { sim, timeline: new Timeline(sim, budget), body: sim.bodies[0] };
}

test.each(['ropes', 'cargo', 'tank'])(
  'a seek in "%s" shows what was seen, with its edits',
  async (name) => {
    const [{ sim, timeline }, next] = [
      await recorded(SCENES[name].scene),
      random(7919 * name.length),
    ];
    const seen = Array.from({ length: 24 }, () => {
      sim.advance(0.05 + next() / 10);
      editAtRandom(sim, next);
      return { time: sim.time, state: stateOf(sim) };
    });
    for (let i = 0; i < 8; i++) {
      const { time, state } = seen[Math.floor(next() * seen.length)];
      timeline.seek(time);
      expect(stateOf(sim)).toBe(state);
    }
    expect(timeline.span).toEqual([0, seen.at(-1).time]);
  },
);

test('every moment of every branch can be gone to again', async () => {
  const [{ sim, timeline }, next] = [await recorded(CRATE), random(4242)];
  const moments = [];
  for (let i = 0; i < 60; i++) {
    if (i % 4 === 3) {
      const { mark, state } = moments[Math.floor(next() * moments.length)];
      expect(timeline.goTo(mark)).toBe(true);
      expect(stateOf(sim)).toBe(state);
    }
    if (next() < 0.6) sim.advance(next() / 3);
    editAtRandom(sim, next);
    if (sim[PRIVATE].held) hold(sim[PRIVATE].held);
    moments.push({ mark: timeline.mark(), state: stateOf(sim) });
  }
});

test('playing on replays what lay ahead, until a new edit takes its place', async () => {
  const { sim, timeline, body } = await recorded(CRATE);
  sim.advance(1);
  body.set({ density: 900 });
  sim.advance(1);
  const state = stateOf(sim);
  timeline.seek(7.5);
  expect(body.density).toBe(500);
  sim.advance(1.5);
  expect([stateOf(sim), timeline.forks]).toEqual([state, []]);
  timeline.seek(7.5);
  body.set({ name: 'Crate' });
  expect([timeline.span, timeline.forks]).toEqual([[7, 7.5], [7.5]]);
  sim.advance(1.5);
  expect(body.density).toBe(500);
});

test('a drag that is cut short by an edit in the past lets go', async () => {
  const { sim, timeline, body } = await recorded(CRATE);
  hold(body, { point: [0, 0, 0], target: [0, 5, 0] });
  sim.advance(2);
  hold(body);
  timeline.seek(8.5);
  expect(body.position[1]).toBeGreaterThan(3);
  sim.set({ gravity: 9 });
  sim.advance(6);
  expect(body.position[1]).toBeLessThan(1);
});

test("a program's own snapshot takes the timeline with it", async () => {
  const { sim, timeline, body } = await recorded(CRATE);
  sim.advance(1);
  const [snapshot, state] = [sim.snapshot(), stateOf(sim)];
  body.set({ density: 900 });
  sim.advance(1);
  sim.restore(snapshot);
  expect(timeline.span).toEqual([7, 8]);
  timeline.seek(7.2);
  timeline.seek(8);
  expect(stateOf(sim)).toBe(state);
});

test('a push in every tick stays within the budget, and the recent past is kept', async () => {
  const { sim, timeline, body } = await recorded(CRATE, 4e5);
  const states = Array.from({ length: 600 }, () => {
    sim.step();
    body.applyForce([100, 0, 0]);
    return [sim.time, stateOf(sim)];
  });
  expect(timeline.span[0]).toBeGreaterThan(12);
  const [time, state] = states.find(([at]) => at >= timeline.span[0]);
  timeline.seek(time);
  expect(stateOf(sim)).toBe(state);
  timeline.seek(17);
  expect(stateOf(sim)).toBe(states.at(-1)[1]);
});

test("starting again keeps the reader's settings, and neither throws nor a script's", async () => {
  const { sim, timeline, body } = await recorded(CRATE);
  const start = body.position;
  body.set({ name: 'Crate' });
  sim.advance(1);
  body.set({ density: 900 });
  body.set({ position: [5, 5, 5] });
  timeline.markChosen();
  sim.advance(1);
  sim.set({ gravity: 3 });
  timeline.again();
  expect([sim.time, body.name, body.density, body.position]).toEqual([7, 'Crate', 900, start]);
  expect(sim.toJSON().gravity).toBe(9.81);
});
