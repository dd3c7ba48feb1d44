// `npm run validate` writes docs/validation.md and its plots. With names after `--`, it prints the
// figures of the cases that match and writes nothing.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { CASES } from './index.js';
import { toSvg } from './plot.js';

const DOCS = new URL('../../docs/', import.meta.url);
const INTRODUCTION = `# Validation

Plimsoll beside tank measurements, a panel code and exact theory. Every case uses the public API with
default settings. \`npm run validate\` writes this page from the cases in \`tests/validation\`, and
\`npm test\` holds each bound, except where a case says otherwise.`;

function table(rows) {
  const keys = ['quantity', 'ours', 'reference', 'error', 'bound'].filter((key) =>
    rows.some((row) => key in row),
  );
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const cell = (row, key) =>
    key === 'bound' && !row.passes ? `${row.bound}, **missed**` : (row[key] ?? '');
  return [
    line(keys.map((key) => key[0].toUpperCase() + key.slice(1))),
    `|${'---|'.repeat(keys.length)}`,
    ...rows.map((row) => line(keys.map((key) => cell(row, key)))),
  ].join('\n');
}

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
  const sections = results.flatMap(({ name, title, method, source, rows, plots }) => {
    const images = plots.map((plot, i) => {
      const file = `validation/${name}-${i + 1}.svg`;
      writeFileSync(new URL(file, DOCS), toSvg(plot));
      return `![${plot.title}${plot.reference.length ? ': Plimsoll beside the reference' : ''}](${file})`;
    });
    return [`## ${title}`, method, table(rows), images.join('\n'), `Reference: ${source}`];
  });
  const page = [INTRODUCTION, ...sections].filter(Boolean).join('\n\n');
  writeFileSync(new URL('validation.md', DOCS), `${page}\n`);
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
  const { rows, plots } = await each.run({ thorough: true });
  results.push({ ...each, rows, plots });
  console.log(`\n${each.title}\n${table(rows)}`);
  if (names.length) plots.filter(({ ours }) => ours.length <= 25).forEach(printCurve);
}
if (!names.length) write(results);
if (results.some(({ rows }) => rows.some((row) => !row.passes))) process.exitCode = 1;
