import { readFileSync } from 'node:fs';
import { HASHES, hashOf } from '../../states/hash.js';
import { SCENES, play } from '../../states/scenes.js';
import { createSim } from '../helpers.js';

const hashes = JSON.parse(readFileSync(HASHES, 'utf8'));

test.each(Object.keys(SCENES))(
  'the scene "%s" gives its pinned bits (npm run pin rewrites them)',
  async (name) => expect(hashOf(await play(createSim, SCENES[name]))).toBe(hashes[name]),
);
