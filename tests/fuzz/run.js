// node tests/fuzz/run.js TARGET SECONDS. A file that fails, or is slow, stays in build/fuzz.
import { mkdirSync, writeFileSync } from 'node:fs';
import { importMesh } from '../../web/sim/import/index.js';
import { checkImport, dice, mutators } from './mutants.js';

const [target, seconds] = process.argv.slice(2);
const SLOW_SECONDS = 5;
const mutant = (await mutators())[target];
/** Of the processor's time, so that a busy machine does as much work as an idle one. */
const spent = () => process.cpuUsage().user / 1e6;
const random = dice(Date.now());

let runs = 0;
for (; spent() < seconds; runs++) {
  const [file, start] = [mutant(random), spent()];
  try {
    await checkImport(importMesh, file);
    if (spent() - start > SLOW_SECONDS) throw new Error(`The import took ${spent() - start} s.`);
  } catch (error) {
    mkdirSync('build/fuzz', { recursive: true });
    writeFileSync(`build/fuzz/${target}-failure-${runs}`, file);
    console.error(`build/fuzz/${target}-failure-${runs}: ${error.message}`);
    process.exitCode = 1;
  }
}
console.log(`${target}: ${runs} files in ${seconds} s`);
