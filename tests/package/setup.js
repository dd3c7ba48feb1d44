// Packs the working tree once, for all the files of this folder.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pack, snapshot } from './install.js';

export default async function setup() {
  const repository = mkdtempSync(join(tmpdir(), 'plimsoll-'));
  process.on('exit', () => rmSync(repository, { recursive: true, force: true }));
  await snapshot(repository);
  process.env.PLIMSOLL_REPOSITORY = repository;
  process.env.PLIMSOLL_TARBALL = await pack(repository);
}
