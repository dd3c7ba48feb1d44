// What the Markdown points at, and the figures that one page quotes from another.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { linksIn, proseOf, sectionsOf } from '../../markdown.js';

const ROOT = new URL('../../../', import.meta.url);
const inRoot = (path) => new URL(path, ROOT);
const PAGES = ['', 'docs/'].flatMap((folder) =>
  readdirSync(inRoot(folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => folder + name),
);
const LINKS = PAGES.flatMap((page) => linksIn(inRoot(page)).map((link) => ({ page, ...link })));
const named = (links) => links.map(({ page, written }) => `${page}: ${written}`);

test('every link leads to a file, and to a heading in it', () => {
  const leads = ({ url, fragment }) =>
    existsSync(url) && (!fragment || sectionsOf(url).has(fragment));
  expect(named(LINKS.filter((link) => !leads(link)))).toEqual([]);
});

test('the README links to every page', () => {
  const linked = linksIn(inRoot('README.md')).map(({ url }) => url.pathname);
  const unlinked = PAGES.filter((page) => !linked.includes(inRoot(page).pathname));
  expect(unlinked).toEqual(['README.md']);
});

// A path with NAME or * in it is a pattern, and one after "Write" is for the reader to make.
test('every source file and folder that a page names exists', () => {
  const PATH =
    /(?<![Ww]rite\s)`(?:node )?((?:src|web|shaders|scripts|tests|examples|assets|cmake|docs)\/[\w./-]*)`/g;
  const missing = PAGES.flatMap((page) =>
    [...proseOf(inRoot(page)).matchAll(PATH)]
      .filter(([, path]) => !path.includes('NAME') && !existsSync(inRoot(path)))
      .map(([, path]) => `${page}: ${path}`),
  );
  expect(missing).toEqual([]);
});

test('every page that the source names exists', () => {
  const sources = ['src/', 'web/', 'scripts/'].flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true })
      .filter((name) => /\.(c|h|js|ts|html)$/.test(name))
      .map((name) => folder + name),
  );
  const missing = sources.flatMap((source) =>
    (readFileSync(inRoot(source), 'utf8').match(/docs\/[\w-]+\.md/g) ?? [])
      .filter((page) => !PAGES.includes(page))
      .map((page) => `${source}: ${page}`),
  );
  expect(missing).toEqual([]);
});

// A page quotes a figure as a link to its section: [4%](validation.md#natural-periods).
const quotesOf = (page) =>
  LINKS.filter(({ text, url }) => /^[\d.,]+%?$/.test(text) && url.pathname.endsWith(page));

/** The greatest Error in a case's table, in per cent, among the rows whose Quantity has `word`. */
function greatestError(section, word) {
  const table = section.slice(section.indexOf('| Quantity')).match(/^\| .*/gm);
  const [head, ...rows] = table.map((row) => row.split('|').map((cell) => cell.trim()));
  const errors = rows
    .filter((row) => row[1].includes(word))
    .map((row) => row[head.indexOf('Error')]);
  return Math.max(
    ...errors.filter((cell) => cell.endsWith('%')).map((cell) => Math.abs(parseFloat(cell))),
  );
}

test("a quoted accuracy is its case's greatest error, rounded up, in the rows that its title names", () => {
  const quotes = quotesOf('/validation.md');
  expect(quotes).not.toHaveLength(0);
  const current = quotes.map((quote) => {
    const error = greatestError(sectionsOf(quote.url).get(quote.fragment), quote.title);
    return { ...quote, written: quote.written.replace(quote.text, `${Math.ceil(error)}%`) };
  });
  expect(named(quotes)).toEqual(named(current));
});

test('a quoted speed is a cell of the table that it links to', () => {
  const quotes = quotesOf('/performance.md');
  expect(quotes).not.toHaveLength(0);
  const stated = ({ url, fragment, text }) => sectionsOf(url).get(fragment).includes(`| ${text} `);
  expect(named(quotes.filter((quote) => !stated(quote)))).toEqual([]);
});
