// Runs in a page. It reads back where the adapter's shader has put the water.
import * as THREE from 'three';

/** The error of its vertices, and of its pixels within `reach` of the camera, beside `sea.heights`. */
export function readWater({ renderer, camera, water, sim }, reach = 15) {
  const [width, height] = [256, 160];
  const target = new THREE.WebGLRenderTarget(width, height, { type: THREE.FloatType });
  const material = new THREE.MeshPhysicalMaterial({ side: THREE.DoubleSide });
  material.defines = water.material.defines;
  material.onBeforeCompile = (shader) => {
    water.material.onBeforeCompile(shader, renderer);
    shader.vertexShader = shader.vertexShader.replace(/}\s*$/, 'gl_PointSize = 1.0; }');
    shader.fragmentShader = 'in vec3 seaPoint; void main() { gl_FragColor = vec4(seaPoint, 2); }';
  };

  function errorOf(Kind, within) {
    const drawn = new Kind(water.geometry, material);
    drawn.frustumCulled = false;
    drawn.position.copy(water.position);
    renderer.setRenderTarget(target);
    renderer.render(drawn, camera);
    renderer.setRenderTarget(null);
    const values = new Float32Array(4 * width * height);
    renderer.readRenderTargetPixels(target, 0, 0, width, height, values);
    const all = Array.from({ length: width * height }, (_, i) => 4 * i)
      .filter((at) => values[at + 3] === 2)
      .map((at) => new THREE.Vector3().fromArray(values, at).add(water.position));
    const points = all.filter((point) => point.distanceTo(camera.position) < within);
    const heights = sim.sea.heights(Float64Array.from(points.flatMap(({ x, z }) => [x, z])));
    return {
      count: points.length,
      covered: all.length / (width * height),
      error: points.reduce((most, { y }, i) => Math.max(most, Math.abs(y - heights[i])), 0),
    };
  }
  return { vertices: errorOf(THREE.Points, 2000), pixels: errorOf(THREE.Mesh, reach) };
}
