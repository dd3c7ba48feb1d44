// Edits of every kind, chosen by chance.
import { hold } from '../../../web/sim/index.js';

/** All that can be read of a sim, to the bit. */
export const stateOf = (sim) =>
  JSON.stringify([
    sim.toJSON({ compact: true }),
    sim.bodies.map((body) => [body.forces, body.tier]),
    sim.lines.map((line) => line.tension),
    sim.sea.sample(1, 0.5),
  ]);

/** Makes one, by a function that gives numbers from 0 to 1. */
export function editAtRandom(sim, next) {
  const pick = (list) => list[Math.floor(next() * list.length)];
  const [body, line] = [pick(sim.bodies), pick(sim.lines)];
  const { water, physics } = sim.toJSON();
  const add = () =>
    sim.addBody({
      mesh: { box: [0.3, 0.2, 0.1 + next() / 4] },
      position: [next() - 0.5, 2 + 3 * next(), 0],
    });
  pick([
    add,
    add,
    () => body?.remove(),
    () => body?.set({ density: 300 + 900 * next() }),
    () => body?.set({ motor: { thrust: body.mass * next() } }),
    () => body?.applyImpulse([body.mass * next(), 0, 0]),
    () =>
      body && hold(body, next() < 0.7 ? { point: [0, 0, 0], target: body.position } : undefined),
    () => body && sim.addLine({ from: { body }, to: { position: [0, 9, 0] } }),
    () => line?.set({ length: line.length + 0.1 }),
    () => line?.remove(),
    () => sim.set({ physics: { wakes: !physics.wakes && sim.bodies.length < 4 } }),
    () => water.tank || sim.set({ sea: { preset: pick(['gentle', 'pond']) } }, { blend: next() }),
    () => sim.set({ water: { density: 1000 + 100 * next() } }, { blend: next() }),
  ])();
}
