import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Runs a program to its end. A failure's message holds all that it printed. */
export const execute = (program, args, options) =>
  promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });

/** An empty folder outside the checkout, which lasts for one test file. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'plimsoll-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
