import { readFileSync } from 'node:fs';
import { withTables } from '../../scripts/tables.js';

test('the tables in docs/api.md are those of the schema (npm run format rewrites them)', () => {
  const text = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8');
  expect(text).toContain('| `wavelength` |');
  expect(withTables(text)).toBe(text);
});
