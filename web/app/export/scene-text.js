// A scene as JSON for a link or a page.
import { compacted, meshKeys } from '../../sim/index.js';

/** It is compact where that saves a copy of a file. Otherwise it is left as people would write it. @param {import('../../sim/index.js').Scene} scene */
export function sceneText(scene) {
  const keyOf = meshKeys();
  const files =
    scene.bodies?.flatMap(({ mesh }) => ('data' in mesh ? [keyOf({ data: mesh.data })] : [])) ?? [];
  return JSON.stringify(new Set(files).size < files.length ? compacted(scene) : scene);
}
