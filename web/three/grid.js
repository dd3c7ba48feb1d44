// The water's tiles, as a three.js geometry.
import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';
import { MAX_TILES, TILE_FLOATS, tileMesh } from '../water/index.js';

export function createGrid() {
  const { cells, indices } = tileMesh();
  const count = cells.length / 2;
  const tiles = new InstancedInterleavedBuffer(
    new Float32Array(TILE_FLOATS * MAX_TILES),
    TILE_FLOATS,
  ).setUsage(DynamicDrawUsage);
  const ups = Float32Array.from({ length: 3 * count }, (_, i) => Number(i % 3 === 1));
  const geometry = new InstancedBufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    // A material that knows nothing of the sea, such as a scene's override, then draws nothing.
    .setAttribute('position', new BufferAttribute(new Float32Array(3 * count), 3))
    .setAttribute('normal', new BufferAttribute(ups, 3))
    .setAttribute('cell', new BufferAttribute(cells, 2))
    .setAttribute('tile', new InterleavedBufferAttribute(tiles, 3, 0))
    .setAttribute('edges', new InterleavedBufferAttribute(tiles, 4, 3));
  return {
    geometry,
    /** @param {Float32Array} floats From `chooseTiles`. */
    lay(floats) {
      tiles.set(floats, 0).needsUpdate = true;
      geometry.instanceCount = floats.length / TILE_FLOATS;
    },
  };
}
