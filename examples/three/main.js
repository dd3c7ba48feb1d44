// A boat game. Plimsoll floats and drives the models, and three.js draws them and the water.
import { createSim } from 'plimsoll';
import { createWater, follow, meshFrom } from 'plimsoll/three';
import * as THREE from 'three';
import { readHelm } from './helm.js';
import { makeBoat, makeBuoy } from './models.js';
import { createRace } from './race.js';
import { TO_SUN, addSky } from './sky.js';

/** The x and z of each buoy. */
const COURSE = [
  [40, -6],
  [80, 16],
  [72, 62],
  [22, 58],
  [-8, 18],
];
/** In newtons and degrees. */
const [THRUST, HELM] = [2500, 25];
const START = {
  position: [0, 0.2, 0],
  rotation: [0, 0, 0, 1],
  velocity: [0, 0, 0],
  angularVelocity: [0, 0, 0],
  motor: { thrust: 0, angle: 0 },
};

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
if (!context) {
  const task = /** @type {HTMLElement} */ (document.querySelector('#task'));
  task.textContent = 'This game needs WebGL 2, which this browser lacks or has turned off.';
  document.body.classList.add('stopped');
  throw new Error('No WebGL 2');
}
const renderer = new THREE.WebGLRenderer({ canvas, context });
renderer.shadowMap.enabled = true;
const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(55, 1, 0.5, 2000);
const sun = addSky(scene);

const seaState = /** @type {HTMLSelectElement} */ (document.querySelector('select'));
const sim = await createSim({ sea: { preset: seaState.value }, physics: { wakes: true } });
const isPhone = matchMedia('(pointer: coarse)').matches;
const water = createWater(sim, { quality: isPhone ? 'medium' : 'high' });
scene.add(water);

const { hull, fittings } = makeBoat();
const boat = sim.addBody({
  mesh: await sim.loadMesh(meshFrom(hull)),
  mass: 1300,
  centerOfMass: [-0.15, 0.3, 0],
  ...START,
});
scene.add(hull.add(...fittings));

const buoyMesh = await sim.loadMesh(meshFrom(makeBuoy()));
const buoys = COURSE.map(([x, z]) => {
  const weight = { mass: 900, centerOfMass: [0, -0.35, 0] };
  const body = sim.addBody({ mesh: buoyMesh, ...weight, position: [x, -0.35, z] });
  sim.addLine({ from: { body }, to: { position: [x, -10, z] }, length: 11, stiffness: 2000 });
  const model = makeBuoy();
  scene.add(model);
  return { body, model, color: model.material.color };
});
const race = createRace(boat, buoys);

seaState.onchange = () => {
  sim.set({ sea: { preset: seaState.value } }, { blend: 3 });
  seaState.blur();
};
document.querySelector('#again')?.addEventListener('click', () => {
  boat.set(START);
  race.restart();
});

/** The lever and the wheel take a moment to move. @param {number} seconds */
function drive(seconds) {
  const { throttle, tiller } = readHelm();
  const { thrust = 0, angle = 0 } = boat.motor ?? {};
  boat.set({
    motor: {
      thrust: THREE.MathUtils.damp(thrust, THRUST * Math.max(throttle, -0.4), 3, seconds),
      angle: THREE.MathUtils.damp(angle, HELM * tiller, 5, seconds),
    },
  });
}

/** From behind and above. @param {number} seconds */
function chase(seconds) {
  const [x, , z] = boat.position;
  const heading = THREE.MathUtils.degToRad(boat.heading);
  const behind = new THREE.Vector3(x - 11 * Math.cos(heading), 5, z - 11 * Math.sin(heading));
  camera.position.lerp(behind, 1 - Math.exp(-2.5 * seconds));
  camera.lookAt(x, 2, z);
  sun.target.position.set(x, 0, z);
  sun.position.copy(sun.target.position).add(TO_SUN);
}

function resize() {
  renderer.setDrawingBufferSize(innerWidth, innerHeight, Math.min(devicePixelRatio, 1.5));
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener('resize', resize);
resize();
chase(Infinity);

let last = Infinity;
renderer.setAnimationLoop((now) => {
  const before = sim.time;
  // After a slow frame, or in a hidden tab, the game waits.
  sim.advance(THREE.MathUtils.clamp((now - last) / 1000, 0, 0.1));
  last = now;
  const passed = sim.time - before;
  drive(passed);
  race.update(passed);
  chase(passed);
  follow(hull, boat);
  for (const { model, body } of buoys) follow(model, body);
  water.update(camera);
  renderer.render(scene, camera);
});

// To play with in the console.
Object.assign(window, { game: { sim, boat, water, scene, camera, renderer } });
