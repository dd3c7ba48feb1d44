import { readFileSync } from 'node:fs';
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
