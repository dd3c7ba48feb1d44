// Which of the script-tag bundle's parts a scene will ask for.
import { isAdvancedControl, needsKit } from './controls/basic.js';
import { originOf } from './state.js';

/**
 * `bake` stands for plimsoll-bake.js, and so on.
 * @param {import('../sim/index.js').FullScene} scene
 * @param {import('../sim/index.js').Mesh[]} meshes Its own, since only reading a file tells what it needs.
 */
export function partsFor({ bodies, sea, water, view }, meshes) {
  const { controls = [], overlays = [], staging = 'ocean' } = view;
  const parts = bodies.flatMap(({ mesh }) =>
    mesh.sample ? ['import', mesh.sample] : mesh.data === undefined ? [] : ['import'],
  );
  parts.push(...new Set(meshes.flatMap((mesh) => originOf(mesh)?.readers ?? [])));
  const advanced = controls.some((name) => isAdvancedControl(name, sea));
  if (advanced || overlays.includes('verdict') || needsKit(water, view)) parts.push('study');
  // The reader's controls can bring marks on.
  if (water.tank || staging !== 'ocean' || overlays.length + controls.length > 0)
    parts.push('marks');
  if (sea.bake) parts.push('bake');
  return [...new Set(parts)];
}
