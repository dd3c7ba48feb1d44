import { random } from '../../reference.js';
import { SCENES } from '../../states/scenes.js';
import { createSim, errorOf } from '../helpers.js';
import { editAtRandom, stateOf } from './edits.js';

/** Plays a quarter of a second with two edits, and returns all that can then be read. */
function playOn(sim, seed) {
  const next = random(7919 * seed);
  for (let i = 0; i < 3; i++) {
    if (i > 0) editAtRandom(sim, next);
    sim.advance(0.09);
  }
  return stateOf(sim);
}

test.each(Object.keys(SCENES).map((name, i) => [name, i]))(
  'the scene "%s" goes on bit for bit from each snapshot, in any order',
  async (name, i) => {
    const sim = await createSim(SCENES[name].scene);
    const taken = [1, 2, 3, 4].map((n) => {
      if (n === 2) SCENES[name].change?.(sim);
      const [snapshot, { bodies, lines }, seed] = [sim.snapshot(), sim, 4 * i + n];
      return { snapshot, bodies, lines, seed, then: stateOf(sim), next: playOn(sim, seed) };
    });
    for (const { snapshot, bodies, lines, seed, then, next } of [1, 3, 0, 2].map((n) => taken[n])) {
      sim.restore(snapshot);
      const same = (now, before) =>
        now.length === before.length && now.every((it, k) => it === before[k]);
      expect([same(sim.bodies, bodies), same(sim.lines, lines)]).toEqual([true, true]);
      expect(stateOf(sim)).toBe(then);
      expect(playOn(sim, seed)).toBe(next);
      playOn(sim, 1000 + seed);
    }
  },
);

test('taking a snapshot changes nothing', async () => {
  const [watched, alone] = [
    await createSim(SCENES.wakes.scene),
    await createSim(SCENES.wakes.scene),
  ];
  for (let seed = 1; seed < 5; seed++) {
    watched.snapshot();
    expect(playOn(watched, seed)).toBe(playOn(alone, seed));
  }
});

test('a body that came later is as if removed, and is back with a later snapshot', async () => {
  const sim = await createSim();
  const before = sim.snapshot();
  const body = sim.addBody({ mesh: { sphere: 1 }, position: [1, 2, 3] });
  const after = sim.snapshot();
  sim.restore(before);
  sim.addBody({ mesh: { box: [1, 1, 1] } });
  expect((await errorOf(() => body.position)).reason).toBe('body-removed');
  sim.restore(after);
  expect([sim.bodies.length, body.position]).toEqual([1, [1, 2, 3]]);
});

test("another sim's snapshot, or anything else, is refused", async () => {
  const [sim, other] = [await createSim(), await createSim()];
  for (const wrong of [other.snapshot(), sim.toJSON(), undefined, sim])
    expect((await errorOf(() => sim.restore(wrong))).message).toMatch(
      /^snapshot must be what this sim's/,
    );
});
