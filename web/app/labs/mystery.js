// Each student's own scene, whose hidden values are drawn from their name.
import { BODY, checkScene } from '../../sim/index.js';
import { digest } from './digest.js';
import { hiddenIn, worksheetOf } from './schema.js';

/** @typedef {import('../../sim/index.js').FullScene} FullScene */
/** @typedef {import('./schema.js').Mystery} Mystery */

/** Capitals, spacing and the way that an accent is encoded make no difference. @param {string} name */
export const plainName = (name) => name.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** Evenly spread over the range, to four figures. @param {Mystery} mystery @param {number} seed @param {string} name */
export function drawn({ of, index, min, max }, seed, name) {
  const share = digest([seed, of, index, plainName(name)]) / 2 ** 32;
  const value = Number((min + share * (max - min)).toPrecision(4));
  return Math.min(Math.max(value, Math.min(min, max)), Math.max(min, max));
}

/** @param {FullScene} scene @param {Mystery} mystery @param {number} value */
function put(scene, { of, index }, value) {
  if (of === 'gravity') scene.gravity = value;
  else if (of === 'depth') scene.water.depth = value;
  else if (of === 'water-density') scene.water.density = value;
  else if (of === 'layers') Object.assign(scene.water.layers?.[index] ?? {}, { density: value });
  else {
    const unweighed = Object.fromEntries((BODY.atMostOne ?? []).map((key) => [key, undefined]));
    Object.assign(scene.bodies[index] ?? {}, unweighed, { density: value });
  }
}

/** A copy of a lab, as the student of this name gets it. @param {unknown} lab A scene. @param {string} name */
export function sceneFor(lab, name) {
  const scene = checkScene(lab);
  const { mysteries, seed } = worksheetOf(scene.view.lab);
  if (mysteries.length === 0) return scene;
  for (const mystery of mysteries) put(scene, mystery, drawn(mystery, seed, name));
  // These would carry the teacher's values on.
  delete scene.blend;
  for (const body of scene.bodies) delete body.memory;
  scene.view.lab = { ...scene.view.lab, hidden: hiddenIn(scene.view.lab) };
  return scene;
}
