// The files of tests/cases/formats, and pictures to paint with.
import { readFileSync } from 'node:fs';

export const caseFile = (name) =>
  readFileSync(new URL(`../cases/formats/${name}`, import.meta.url));

export const CASES = JSON.parse(caseFile('expected.json'));

/** One pure green pixel. */
export const GREEN_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M/wHwAEBgIApD5fRAAAAABJRU5ErkJggg==',
  'base64',
);
