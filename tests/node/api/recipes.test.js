// Runs the examples of docs/pushing.md. A line that ends in a figure must give it, to 3%.
import { readFileSync } from 'node:fs';
import { createSim, relative } from '../helpers.js';

const page = readFileSync(new URL('../../../docs/pushing.md', import.meta.url), 'utf8');
const examples = Array.from(
  page.matchAll(/^#+ ([^\n]+)\n(?:(?!^#).)*?^```js\n(.*?)^```/gms),
  ([, title, code]) => [title, code],
);
const AsyncFunction = (async () => {}).constructor;

test('the page has its three recipes', () => {
  expect(examples.map(([title]) => title).slice(1)).toEqual([
    'An autopilot',
    'A mooring',
    'A wave-energy buoy',
  ]);
});

test.each(examples)('%s', async (_, code) => {
  const program = code
    .replace(/^import .*/, '')
    .replace(/^(.+); \/\/ (-?[\d.]+).*$/gm, 'figures.push([$1, $2]);');
  const figures = [];
  await new AsyncFunction('createSim', 'figures', program)(createSim, figures);
  expect(figures).not.toEqual([]);
  expect(figures.filter(([ours, stated]) => !(relative(ours, stated) < 0.03))).toEqual([]);
});
