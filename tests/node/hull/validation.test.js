// docs/validation.md pins each figure. After a change to the physics, `npm run validate` rewrites it.
import { readFileSync, readdirSync } from 'node:fs';
import { CASES } from '../../validation/index.js';
import { DOCS, opening, plotFiles, section } from '../../validation/page.js';

const read = (path) => readFileSync(new URL(path, DOCS), 'utf8');
const page = read('validation.md');
const [start, ...sections] = page.split(/\n(?=## )/);
const written = (each) => sections[CASES.indexOf(each)];

describe.each(CASES.filter(({ slow }) => !slow))('the $name case', (each) => {
  let running;
  const run = () => (running ??= each.run());

  test('keeps within the bounds of its reference', async () => {
    const { rows } = await run();
    expect(rows).not.toHaveLength(0);
    expect(rows.filter((row) => !row.passes)).toEqual([]);
  });

  test('gives the figures and plots in the docs (npm run validate rewrites them)', async () => {
    const result = await run();
    expect(section(each, result)).toBe(written(each));
    const stale = Object.entries(plotFiles(each, result)).filter(
      ([file, svg]) => read(file) !== svg,
    );
    expect(stale.map(([file]) => file)).toEqual([]);
  });
});

test.each(CASES.filter(({ slow }) => slow))(
  'the docs have the method of the $name case, and no bound that it missed',
  (each) => {
    expect(written(each)).toContain(each.method);
    expect(written(each)).not.toContain('**missed**');
  },
);

test('each case says whether it verifies the code or validates the model', () => {
  const silent = CASES.filter((each) => !((each.verifies || each.validates) && each.against));
  expect(silent.map(({ name }) => name)).toEqual([]);
  expect(start).toBe(opening(CASES));
});

test('the docs have no section or plot of a case that is gone', () => {
  expect(sections).toHaveLength(CASES.length);
  const files = readdirSync(new URL('validation/', DOCS));
  expect(files.filter((file) => !page.includes(`(validation/${file})`))).toEqual([]);
});
