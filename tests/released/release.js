// The runners in this folder may change. What they run, in 05f497d, never does.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';

export const RELEASE = join(ROOT, 'tests/released/05f497d');

export const readReleased = (path) => readFileSync(join(RELEASE, path), 'utf8');
