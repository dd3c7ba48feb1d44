// What the trials cost for a frigate of 142 m, alone and spread over workers. It also runs alone.
import { fileURLToPath } from 'node:url';
import { createSim } from '../../web/sim/index.js';
import * as trials from '../../web/trials/index.js';
import { offsetsHull } from '../validation/hulls.js';
import { readData } from '../validation/tank.js';
import { report } from './measure.js';

async function secondsOf(action) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

async function launchFrigate() {
  const { offsets, length, draft } = readData('dtmb5415');
  const [sim, scale] = [await createSim(), 142 / length];
  const mesh = await sim.loadMesh(offsetsHull(offsets));
  return sim.addBody({ mesh, scale, kind: 'boat', draft: scale * draft });
}

export async function benchTrials() {
  const ship = await launchFrigate();
  console.log(`  response, first: ${(await secondsOf(() => trials.response(ship))).toFixed(2)} s`);
  const [one, two] = [
    await secondsOf(() => trials.report(ship, { workers: 1 })),
    await secondsOf(() => trials.report(ship, { workers: 2 })),
  ];
  report("DTMB 5415's whole report, over 20 s", two / 20, ['at most', 1], `${two.toFixed(1)} s`);
  report('Two workers, against one', one / two, ['at least', 1.7], `${one.toFixed(1)} s with one`);
  for (const name of ['criteria', 'resistance', 'response', 'turning'])
    console.log(`  ${name}: ${(await secondsOf(() => trials[name](ship))).toFixed(2)} s`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchTrials();
