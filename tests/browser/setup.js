import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { writeSite } from '../../scripts/site.js';

export default async function setup() {
  const folder = join(ROOT, 'build/test-site');
  mkdirSync(folder, { recursive: true });
  await writeSite(folder);
}
