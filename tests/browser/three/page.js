// Runs in a page: a bare three.js scene with the water in it.
import * as THREE from 'three';
import { createSim } from '../../../dist/index.js';
import * as adapter from '../../../dist/three.js';
import { readWater } from './read-water.js';

const renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true });
renderer.setSize(96, 60);

async function open(given, { from = [0, 6, 8], to = [0, 0, 0], parallel, ...options } = {}) {
  const sim = await createSim(given);
  const camera = parallel
    ? new THREE.OrthographicCamera(-8, 8, 5, -5, 0.1, 100)
    : new THREE.PerspectiveCamera(50, 1.6, 0.1, 3000);
  camera.position.set(...from);
  camera.lookAt(...to);
  const water = adapter.createWater(sim, options);
  const stage = { renderer, camera, water, sim, scene: new THREE.Scene().add(water) };
  return Object.assign(stage, {
    read() {
      water.update(camera);
      return readWater(stage);
    },
    /** The mean colour of the middle of the picture. */
    look() {
      water.update(camera);
      renderer.render(stage.scene, camera);
      const [gl, bytes] = [renderer.getContext(), new Uint8Array(4 * 16)];
      gl.readPixels(46, 28, 4, 4, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return [0, 1, 2].map((c) => bytes.reduce((sum, v, i) => sum + (i % 4 === c) * v, 0) / 16);
    },
  });
}
Object.assign(window, { THREE, ...adapter, openStage: open });
