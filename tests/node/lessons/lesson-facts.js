import { readFileSync } from 'node:fs';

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
