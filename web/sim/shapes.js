// The built-in shapes, which the core makes.
import { outOfMemory } from './errors.js';
import { FORWARDS, axisVector, basisOf } from './scene/axes.js';
import { tidyOutline } from './scene/outline.js';
import { axesOf } from './units.js';
import { copySkin, isDrawn } from './wasm/skin.js';
import { HULL_DEF, SHAPE_DEF, SHAPE_KIND, SKIN } from './wasm/structs.js';

/** @param {object} mesh */
const kindOf = (mesh) => SHAPE_KIND.names.find((kind) => kind in mesh);

/** @param {object} mesh @returns {mesh is import('./api.js').Shape} */
export const isShape = (mesh) => kindOf(mesh) !== undefined;

/** @param {import('./wasm/core.js').Core} core @param {import('./mesh.js').Recipe} recipe */
function create({ calls, heap }, recipe) {
  const kind = kindOf(recipe) ?? 'box';
  const form =
    kind === 'outline'
      ? { outline: tidyOutline(recipe.outline).flat() }
      : { size: [recipe[kind]].flat() };
  const def = { kind, ...form, axes: axesOf(recipe), triangles: recipe.triangles };
  try {
    return heap.scope(() =>
      calls.plimsoll_shape_create(heap.put(SHAPE_DEF, def, calls.plimsoll_default_shape_def)),
    );
  } catch {
    // In wasm, a shape that runs out of memory traps.
    return 0;
  }
}

/**
 * @param {import('./wasm/core.js').Core} core
 * @param {import('./api.js').Shape} recipe
 * @returns {import('./mesh.js').Geometry}
 */
export function buildShape(core, recipe) {
  const { calls, heap } = core;
  const shape = create(core, recipe);
  if (!shape) throw outOfMemory();
  try {
    const { surface, ...def } = heap.ask(HULL_DEF, (result) =>
      calls.plimsoll_shape_hull(result, shape),
    );
    const basis = basisOf(axisVector(FORWARDS[calls.plimsoll_shape_forward(shape)]), recipe.up);
    const triangles = surface.indices.length / 3;
    const geometry = { ...def, hull: surface, triangles, repairs: [], basis };
    if (!isDrawn()) return geometry;
    const skin = heap.ask(SKIN, (result) => calls.plimsoll_draw_shape(shape, result));
    return { ...geometry, skin: copySkin(heap, skin, []) };
  } finally {
    calls.plimsoll_shape_destroy(shape);
  }
}
