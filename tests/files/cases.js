// The files of tests/cases/formats and tests/cases/exports, and pictures to paint with.
import { readFileSync } from 'node:fs';

export const caseFile = (name) =>
  readFileSync(new URL(`../cases/formats/${name}`, import.meta.url));

export const CASES = JSON.parse(caseFile('expected.json'));

export const exportFile = (name) =>
  readFileSync(new URL(`../cases/exports/${name}`, import.meta.url));

export const EXPORTS = Object.entries(JSON.parse(exportFile('expected.json'))).map(
  ([file, expected]) => ({ file, ...expected }),
);

/** One pure green pixel. */
export const GREEN_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M/wHwAEBgIApD5fRAAAAABJRU5ErkJggg==',
  'base64',
);
