// Every member of docs/three.md. Each check is given the entries' exports, and three.js as `THREE`.
const assert = require('node:assert');
const { like, within } = require('../expect.cjs');

module.exports = {
  async "a model floats, and follow gives it the body's place, turn and size"(entries) {
    const { createSim, follow, meshFrom, THREE } = entries;
    const model = new THREE.Mesh(new THREE.BoxGeometry(200, 100, 400)).translateX(50);
    const sim = await createSim();
    like((await sim.loadMesh(meshFrom(model.geometry), { units: 'cm' })).volume, 8);
    const mesh = await sim.loadMesh(meshFrom(model), { length: 4, forward: 'z' });
    const body = sim.addBody({ mesh, density: 410, position: [3, 0.1, 0] });
    sim.advance(0.5);
    new THREE.Group().translateY(7).add(model);
    for (const options of [undefined, { smooth: true }]) {
      follow(model, body, options);
      model.updateWorldMatrix(true, false);
      like(model.localToWorld(new THREE.Vector3(0, 50, 200)).toArray(), [5, 0.6, 0], 0.01);
    }
  },

  async 'the water is a mesh that a ray hits where the sea is'({ createSim, createWater, THREE }) {
    const waves = [{ wavelength: 40, amplitude: 0.5 }];
    const sim = await createSim({ sea: { model: 'gerstner', waves } });
    like(createWater(sim).material.color.getHex(), 0x05394d, 0);
    const options = { color: 'red', opacity: 0.5, quality: 'medium', smooth: true };
    const water = createWater(sim, options);
    assert(water instanceof THREE.Mesh && water.material instanceof THREE.MeshPhysicalMaterial);
    like([water.material.color.getHex(), water.renderOrder], [0xff0000, 2], 0);
    const scene = new THREE.Scene().add(water);
    for (const camera of [new THREE.PerspectiveCamera(), new THREE.OrthographicCamera()])
      water.update(camera.translateY(5));
    const ray = new THREE.Raycaster(new THREE.Vector3(10, 9, 0), new THREE.Vector3(0, -1, 0));
    within(ray.intersectObject(water)[0].point.y, 0.5, 0.02);
    water.dispose();
    like(scene.children, []);
  },
};
