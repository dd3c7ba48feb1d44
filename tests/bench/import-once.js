import { readFileSync } from 'node:fs';
import { createSim } from '../../web/sim/index.js';

/** In MB. On Linux the usual figure starts from the parent process's, so the kernel's own is read. */
function peak() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS / 1024;
  return /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1] / 1024;
}

const sim = await createSim();
const before = peak();
const bytes = readFileSync(process.argv[2]);
const start = performance.now();
const mesh = await sim.loadMesh(bytes).catch((error) => {
  if (error.code !== 'too-large') throw error;
});
if (mesh) sim.addBody({ mesh });
console.log(
  JSON.stringify({ time: performance.now() - start, peak: peak(), growth: peak() - before }),
);
