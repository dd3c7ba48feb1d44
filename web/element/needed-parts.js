// Which of the script-tag bundle's parts a scene will ask for.
import { isAdvancedControl } from './controls/basic.js';

/** `bake` stands for plimsoll-bake.js, and so on. @param {import('../sim/index.js').FullScene} scene */
export function partsFor({ bodies, sea, view: { controls = [], overlays = [] } }) {
  const parts = bodies.flatMap(({ mesh }) =>
    mesh.sample ? ['import', mesh.sample] : mesh.data === undefined ? [] : ['import'],
  );
  if (overlays.includes('verdict') || controls.some((name) => isAdvancedControl(name, sea)))
    parts.push('study');
  if (sea.bake) parts.push('bake');
  return [...new Set(parts)];
}
