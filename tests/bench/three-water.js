// Runs in the page: the scene of three.js's ocean example, which is Water, Sky and one bobbing cube.
import * as THREE from 'three';
import { Sky } from 'three/examples/jsm/objects/Sky.js';
import { Water } from 'three/examples/jsm/objects/Water.js';

/** The example's normal map is not in the npm package. This one has its size. */
function ripples(size = 1024) {
  const data = new Uint8Array(4 * size * size);
  for (let i = 0; i < size * size; i++) {
    const [u, v] = [i % size, Math.floor(i / size)].map((at) => (2 * Math.PI * at) / size);
    const slopes = [Math.sin(9 * u + 4 * v), Math.sin(3 * u - 11 * v)];
    data.set([...slopes.map((slope) => 128 + 30 * slope), 250, 255], 4 * i);
  }
  return Object.assign(new THREE.DataTexture(data, size, size), {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

export function createOcean(width, height) {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(width, height);
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  const camera = new THREE.PerspectiveCamera(55, width / height, 1, 20000);
  camera.position.set(30, 30, 100);
  camera.lookAt(0, 10, 0);

  const sunDirection = new THREE.Vector3().setFromSphericalCoords(1, 1.53, Math.PI);
  const water = new Water(new THREE.PlaneGeometry(10000, 10000), {
    waterNormals: ripples(),
    sunDirection,
    waterColor: 0x001e0f,
    distortionScale: 3.7,
  });
  water.rotation.x = -Math.PI / 2;
  const sky = new Sky();
  sky.scale.setScalar(10000);
  sky.material.uniforms.sunPosition.value.copy(sunDirection);
  const cube = new THREE.Mesh(
    new THREE.BoxGeometry(30, 30, 30),
    new THREE.MeshStandardMaterial({ roughness: 0 }),
  );
  const scene = new THREE.Scene().add(sky);
  scene.environment = new THREE.PMREMGenerator(renderer).fromScene(scene).texture;
  scene.add(water, cube);

  return {
    gl: renderer.getContext(),
    draw() {
      const time = (water.material.uniforms.time.value += 1 / 60);
      cube.position.y = 5 + 20 * Math.sin(time);
      cube.rotation.set(0.5 * time, 0, 0.51 * time);
      renderer.render(scene, camera);
    },
  };
}
