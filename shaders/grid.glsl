// A vertex of the water's grid, from web/water/tiles.js.

uniform float cells;

// `cell` runs from 0 to `cells` along each side of a tile. `tile` is its corner, and the size of a cell.
// `edges` is how many cells make one of each neighbour's: -x, +x, -z, +z.
vec2 restOf(vec2 cell, vec3 tile, vec4 edges) {
  // Vertices along a coarser neighbour fall onto its own, so that no crack opens.
  vec2 stride = vec2(cell.y == 0.0 ? edges.z : cell.y == cells ? edges.w : 1.0,
                     cell.x == 0.0 ? edges.x : cell.x == cells ? edges.y : 1.0);
  return tile.xy + floor(cell / stride) * stride * tile.z;
}
