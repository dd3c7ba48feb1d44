// npm run pin rewrites the hashes. With the folder of another checkout, it also prints how far
// each scene's bodies stray from their paths there.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSim } from '../../web/sim/index.js';
import { HASHES, hashOf } from './hash.js';
import { SCENES, play } from './scenes.js';

const [folder] = process.argv.slice(2);
const other =
  folder &&
  (await import(pathToFileURL(resolve(process.env.INIT_CWD ?? '', folder, 'web/sim/index.js'))));
const hashes = JSON.parse(readFileSync(HASHES, 'utf8'));

for (const [name, scene] of Object.entries(SCENES)) {
  const ours = await play(createSim, scene);
  let line = `${name}: ${hashes[name] === hashOf(ours) ? 'same bits' : 'changed'}`;
  hashes[name] = hashOf(ours);
  if (other) {
    const { path } = await play(other.createSim, scene);
    const gaps = path.map((point, i) => Math.hypot(...point.map((x, k) => x - ours.path[i][k])));
    line += `, and within ${Math.max(...gaps).toExponential(1)} m of the other checkout`;
  }
  console.log(line);
}
writeFileSync(HASHES, `${JSON.stringify(hashes, null, 2)}\n`);
