import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { TYPES_FILE, withBodyFields } from '../../../scripts/body-types.js';
import { PAGES_WITH_TABLES, withTables } from '../../../scripts/tables.js';

test.each(PAGES_WITH_TABLES)(
  'the tables in %s are those of the schema (npm run format rewrites them)',
  (page) => {
    const text = readFileSync(new URL(`../../../${page}`, import.meta.url), 'utf8');
    expect(text).toContain('| Field | Values | Default |');
    expect(withTables(text)).toBe(text);
  },
);

test('the type BodySpec is that of the schema (npm run format rewrites it)', () => {
  const text = readFileSync(new URL(`../../../${TYPES_FILE}`, import.meta.url), 'utf8');
  expect(withBodyFields(text.replace('scale?: number;', 'scale?: string;'))).toBe(text);
});

test('every link in the docs leads to a file, and to a heading in it', () => {
  const docs = new URL('../../../docs/', import.meta.url);
  const prose = (url) => readFileSync(url, 'utf8').replace(/^(`{3,})[^]*?^\1$/gm, '');
  const anchorsIn = (url) =>
    [...prose(url).matchAll(/^#+ (.*)/gm)].map(
      ([, title]) =>
        `#${title
          .toLowerCase()
          .replace(/[^\p{L}\d -]/gu, '')
          .replaceAll(' ', '-')}`,
    );
  const pages = ['../README.md', ...readdirSync(docs).filter((name) => name.endsWith('.md'))];
  const broken = pages.flatMap((page) =>
    [...prose(new URL(page, docs)).matchAll(/\]\((?!https?:)([^)]+)\)/g)].flatMap(([, link]) => {
      const url = new URL(link, new URL(page, docs));
      const leads = existsSync(url) && (!url.hash || anchorsIn(url).includes(url.hash));
      return leads ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
