// The water in a three.js material. Needs surface.glsl, wakes.glsl and grid.glsl.

in vec2 cell;
in vec3 tile;
in vec4 edges;

// Both are measured from the mesh's position, which is near the camera.
out vec2 seaRest;
out vec3 seaPoint;

vec3 seaVertex() {
  seaRest = restOf(cell, tile, edges);
  seaPoint = surfacePoint(seaRest);
  seaPoint.y += wakeHeight(seaRest);
  return seaPoint;
}
