// Three numbers from 0 to 1, which are the same on every device.
vec3 hash(ivec3 cell) {
  uvec3 bits = uvec3(cell) * uvec3(1597334677u, 3812015801u, 2798796415u);
  uint mixed = bits.x ^ bits.y ^ bits.z;
  mixed = (mixed ^ mixed >> 15) * 1597334677u;
  return vec3((mixed ^ mixed >> 13) * uvec3(1597334677u, 3812015801u, 2798796415u) >> 8) / 16777216.0;
}
