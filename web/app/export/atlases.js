// A baked sea's atlases as files for a game engine.
import { zipSync } from 'fflate';
import { atlasesOf } from '../../element/index.js';
import { encodeText } from '../../sim/index.js';
import { saveFile } from '../../ui/index.js';
import { png } from './png.js';

/** Saves a zip file of two PNGs and their JSON. @param {import('../../element/index.js').Figure} figure */
export async function downloadAtlases(figure) {
  const { description, width, images } = atlasesOf(figure);
  const pngs = Object.entries(images).map(async ([name, rgb]) => [name, await png(width, rgb)]);
  const files = {
    'atlases.json': encodeText(`${JSON.stringify(description, null, 2)}\n`),
    ...Object.fromEntries(await Promise.all(pngs)),
  };
  saveFile('sea-atlases.zip', zipSync(files, { level: 0 }), 'application/zip');
}
