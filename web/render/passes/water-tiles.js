// The water's grid: a quadtree of tiles, fixed in the world. It is as fine as the picture needs,
// and round each body of the full tier as fine as the waves need, however far from the camera that is.
import { SHEET_SIDE, gridError } from '../../sim/index.js';

/** Cells along a side of a tile. */
export const CELLS = 8;
/** The corner's x and z, the cell size, and the strides of four edges. */
export const TILE_FLOATS = 7;

/** The grid's error round a body, as a share of the significant height and the wakes' together. */
const BODY_ERROR = 0.009;
const MAX_TILES = 8192;

/** @typedef {import('./sea-textures.js').Patch} Patch */
/** @typedef {{ x: number, z: number, size: number, children?: Tile[], near?: import('../frame.js').Placed[] }} Tile `near` holds the bodies that may need it split. */

/** @param {Tile} tile @param {ArrayLike<number>} point */
function gapTo({ x, z, size }, point) {
  const dx = Math.max(0, x - point[0], point[0] - x - size);
  const dz = Math.max(0, z - point[2], point[2] - z - size);
  return Math.sqrt(dx * dx + dz * dz);
}

/** @param {import('../frame.js').Frame} frame @param {Tile} tile @param {number} reach Of the sea and the wakes. */
function isInView({ lens, tank }, { x, z, size }, reach) {
  if (
    tank &&
    [x, 0, z].some(
      (at, i) => i !== 1 && (at > tank.high[i] + reach || at + size < tank.low[i] - reach),
    )
  )
    return false;
  const [dx, dy, dz] = [x + size / 2 - lens.eye[0], -lens.eye[1], z + size / 2 - lens.eye[2]];
  const half = size / 2 + reach;
  return lens.sides.every(
    (n) =>
      n[0] * dx +
        n[1] * dy +
        n[2] * dz +
        half * (Math.abs(n[0]) + Math.abs(n[2])) +
        reach * Math.abs(n[1]) >
      0,
  );
}

/** @param {import('../frame.js').Frame} frame @param {Patch[]} wakes @returns {(tile: Tile) => boolean} */
function splitter({ sim, lens, sea, height, bodies, quality, tank }, wakes) {
  // A tank's walls show the surface in section, where every error would be seen.
  const [errorPixels, cellPixels] = tank
    ? [0.6, 6]
    : [
        [1.5, 26],
        [1, 28],
        [0.6, 16],
      ][quality];
  const pixel = (2 * lens.tall) / height;
  /** @type {Map<number, number>} */
  const errors = new Map();
  const afloat = bodies.filter(
    ({ position, radius, tier }) => tier === 'full' && position[1] > -sea.reach - 4 * radius,
  );
  return (tile) => {
    const cell = tile.size / CELLS;
    let error = errors.get(cell) ?? gridError(sim, cell);
    errors.set(cell, error);
    let highest = sea.height;
    for (const wake of wakes) {
      if (gapTo(tile, wake.middle) > (wake.cell * SHEET_SIDE) / 2 + sea.reach) continue;
      error = Math.max(error, Math.min(2 * wake.reach, (wake.bend * cell * cell) / 8));
      highest += 2 * wake.reach;
    }
    const span = pixel * Math.hypot(gapTo(tile, lens.eye), lens.eye[1]);
    // Very large triangles interpolate poorly, even on flat water.
    if (cell * pixel > span / 2 || (tank && cell > lens.distance / 8)) return true;
    if (error > errorPixels * span && cell > cellPixels * span) return true;
    if (error <= BODY_ERROR * highest || cell < span / 2) return false;
    const margin = sea.reach + tile.size / 4;
    // A body that does not matter to a tile matters to none of its children.
    tile.near = (tile.near ?? afloat).filter(
      ({ position, radius }) => radius > span && gapTo(tile, position) < 1.25 * radius + margin,
    );
    return tile.near.length > 0;
  };
}

/** @param {Tile[] | undefined} tiles @param {number} x @param {number} z @returns {number} */
function sizeAt(tiles, x, z) {
  const tile = tiles?.find((t) => x >= t.x && x < t.x + t.size && z >= t.z && z < t.z + t.size);
  return tile?.children ? sizeAt(tile.children, x, z) : (tile?.size ?? 0);
}

/** @param {number} x @param {number} z @param {number} size @param {number} count Along a side. */
const square = (x, z, size, count) =>
  Array.from({ length: count * count }, (_, i) => ({
    x: x + (i % count) * size,
    z: z + Math.floor(i / count) * size,
    size,
  }));

/**
 * The instances for shaders/passes/water.vert, the nearest first.
 * @param {import('../frame.js').Frame} frame @param {Patch[]} wakes
 */
export function chooseTiles(frame, wakes) {
  const { eye, origin, horizon } = frame.lens;
  const size = 2 ** Math.ceil(Math.log2(horizon));
  const roots = square(
    (Math.floor(eye[0] / size) - 1) * size,
    (Math.floor(eye[2] / size) - 1) * size,
    size,
    3,
  );
  const needsSplit = splitter(frame, wakes);
  const reach = wakes.reduce((sum, wake) => sum + wake.reach, frame.sea.reach);
  /** @type {Tile[]} */
  const queue = [...roots];
  const leaves = [];
  for (const [done, tile] of queue.entries()) {
    if (!isInView(frame, tile, reach)) continue;
    if (leaves.length + queue.length - done < MAX_TILES && needsSplit(tile)) {
      tile.children = square(tile.x, tile.z, tile.size / 2, 2);
      for (const child of tile.children) child.near = tile.near;
      queue.push(...tile.children);
    } else {
      leaves.push(tile);
    }
  }
  leaves.sort((a, b) => gapTo(a, eye) - gapTo(b, eye));
  const floats = new Float32Array(TILE_FLOATS * leaves.length);
  leaves.forEach(({ x, z, size: side }, i) => {
    /** @type {(u: number, v: number) => number} */
    const stride = (u, v) =>
      Math.min(CELLS, Math.max(1, sizeAt(roots, x + u * side, z + v * side) / side));
    const edges = [stride(-0.5, 0.5), stride(1.5, 0.5), stride(0.5, -0.5), stride(0.5, 1.5)];
    floats.set([x - origin[0], z - origin[2], side / CELLS, ...edges], TILE_FLOATS * i);
  });
  return floats;
}
