import { readFileSync } from 'node:fs';
import { createSim } from '../helpers.js';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

/** The scene of a lesson's figure. */
export const sceneOf = (name, id) => JSON.parse(read(`assets/lessons/${name}-${id}.json`));

/** The numbers that a lesson states, by id. It throws if a text does not show its value. */
export function factsOf(name) {
  const facts = {};
  const page = read(`web/app/lessons/${name}.html`);
  for (const [, attributes, text] of page.matchAll(/<data\s([^>]*)>(.*?)<\/data\s*>/gs)) {
    const [id, value] = ['id', 'value'].map(
      (key) => new RegExp(`\\b${key}="([^"]*)"`).exec(attributes)?.[1],
    );
    if (!id || id in facts) throw new Error(`${name}: "${text}" needs an id of its own.`);
    const digits = /-?\d*\.?\d+/.exec(text.replaceAll(',', '').replace('−', '-'))?.[0];
    const shown = Number(digits) / (text.includes('%') ? 100 : 1);
    if (!(Math.abs(shown - value) <= 1e-9 * Math.abs(shown)))
      throw new Error(`${name}: ${id} shows "${text}", and its value is ${value}.`);
    facts[id] = Number(value);
  }
  return facts;
}

/** Where `holds` stops being true, between `low` and `high`. */
export async function boundary(holds, low, high, halvings = 16) {
  for (let i = 0; i < halvings; i++) {
    const middle = (low + high) / 2;
    if (await holds(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** `run` plays a figure with changes to its first body, and `check` holds a fact to both sources. */
export function lesson(name, body) {
  test(`every number in ${name} agrees with theory and with the simulation`, async () => {
    const facts = factsOf(name);
    const checked = [];
    async function run(id, seconds = 0, changes = {}, world = {}) {
      const scene = { ...sceneOf(name, id), ...world };
      Object.assign(scene.bodies[0], changes);
      const sim = await createSim(scene);
      sim.advance(seconds);
      return [sim.bodies[0], sim];
    }
    function check(id, digits, theory, simulated) {
      const near = expect.closeTo(facts[id], digits);
      expect({ id, theory, simulated }).toEqual({ id, theory: near, simulated: near });
      checked.push(id);
    }
    await body(run, check);
    expect(checked.sort()).toEqual(Object.keys(facts).sort());
  });
}
