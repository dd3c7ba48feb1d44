// `npm run validate` writes docs/validation.md and its plots. With names after `--`, it prints the
// figures of the cases that match and writes nothing.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { CASES } from './index.js';
import { DOCS, opening, plotFiles, section, table } from './page.js';

function printCurve({ title, axes, ours, reference }) {
  console.log(`${title}: ${axes.join(', ')}, reference`);
  ours.forEach((point, i) =>
    console.log(
      [...point, reference[i]?.[1] ?? NaN].map((value) => value.toFixed(3).padStart(9)).join(''),
    ),
  );
}

function write(results) {
  const folder = new URL('validation/', DOCS);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [each, result] of results) {
    for (const [file, svg] of Object.entries(plotFiles(each, result)))
      writeFileSync(new URL(file, DOCS), svg);
  }
  const sections = results.map(([each, result]) => section(each, result));
  writeFileSync(new URL('validation.md', DOCS), [opening(CASES), ...sections].join('\n'));
}

const names = process.argv.slice(2);
const unknown = names.find((part) => !CASES.some(({ name }) => name.includes(part)));
if (unknown) {
  const known = CASES.map(({ name }) => name).join(', ');
  console.error(`No case matches "${unknown}". The cases are ${known}.`);
  process.exit(2);
}

const results = [];
for (const each of CASES) {
  if (names.length && !names.some((part) => each.name.includes(part))) continue;
  const { rows, plots } = await each.run();
  results.push([each, { rows, plots }]);
  console.log(`\n${each.title}\n${table(rows)}`);
  if (names.length) plots.filter(({ ours }) => ours.length <= 25).forEach(printCurve);
}
if (!names.length) write(results);
if (results.some(([, { rows }]) => rows.some((row) => !row.passes))) process.exitCode = 1;
