// Scenes that between them cover every sea model, tier, hollow and constraint, by the public API alone.
import { bowl, box, holedBox, inverted, merge, openBox, toObj, torus, without } from '../meshes.js';

const file = (mesh) => ({ data: btoa(toObj(mesh)) });
const TILTED = [0.2, 0.1, 0.3, 0.9];
const boat = { mesh: { sample: 'boat' }, density: 280 };
const crate = { mesh: { box: [2, 1, 1.5] }, position: [9, 1, 4], rotation: TILTED };

/** Each is a scene, and what to do to its sim half way through. */
export const SCENES = {
  gerstner: {
    scene: { sea: { preset: 'choppy' }, bodies: [boat, crate] },
    change: (sim) => sim.set({ sea: { preset: 'gentle' }, gravity: 9 }, { blend: 1 }),
  },
  layered: {
    scene: {
      time: 1000,
      sea: { model: 'layered' },
      bodies: [{ mesh: { sphere: 0.5 } }, { mesh: { sample: 'duck' }, position: [6, 0, 0] }],
    },
    change: (sim) => sim.set({ sea: { model: 'layered', size: 11 } }, { blend: 1.5 }),
  },
  spectrum: {
    scene: {
      sea: { model: 'spectrum', significantHeight: 1, swell: { windSpeed: 6, direction: 60 } },
      water: { depth: 9 },
      bodies: [{ mesh: { cylinder: [0.4, 2], up: 'z' }, material: 'oak' }],
    },
    change: (sim) => sim.set({ water: { density: 1200, depth: 6 } }, { blend: 1 }),
  },
  fft: {
    scene: { sea: { model: 'fft', significantHeight: 1.5, seed: 7 }, bodies: [crate] },
    change: (sim) => sim.set({ sea: { model: 'fft', windSpeed: 9 } }, { blend: 1 }),
  },
  'storm on a beach': {
    scene: {
      time: 2,
      // prettier-ignore
      sea: { model: 'spectrum', storm: [[0, 4], [6, 9]], fetch: 20000 },
      // prettier-ignore
      water: { depth: [[-40, 6], [20, -1]] },
      bodies: [crate, { mesh: { sample: 'barrel' }, position: [-12, 0, 0] }],
    },
    seconds: 2,
  },
  baked: {
    scene: {
      sea: { preset: 'slight', bake: {} },
      physics: { pressure: 'surface' },
      bodies: [{ mesh: { sample: 'buoy' }, density: 380 }],
    },
    change: (sim) => sim.set({ physics: { inversion: { method: 'newton', steps: 1 } } }),
  },
  tiers: {
    scene: {
      sea: { preset: 'gentle' },
      bodies: ['pontoon', 'anchored', 'auto', 'auto', 'auto'].map((tier, i) => ({
        mesh: { box: [2, 1, 3] },
        tier,
        position: [7 * i ** 3, 0, 0],
      })),
    },
    change: (sim) => sim.set({ focus: [189, 0, 0] }),
  },
  swamping: {
    scene: {
      sea: { preset: 'gentle' },
      bodies: [
        { mesh: { sample: 'dinghy' }, density: 750, rotation: [0.6, 0, 0, 0.8] },
        { mesh: file(holedBox(4, 1, 2, 0.05, 0.1)), mass: 2000, position: [0, 0, 9] },
        { mesh: file(without(box(), 3)), open: true, floodedVolume: 1, position: [9, 0, 0] },
      ],
    },
    change: (sim) => sim.bodies[1].set({ floodedVolume: 0.5 }),
  },
  cargo: {
    scene: {
      bodies: [
        { mesh: file(openBox(4, 1, 2, 0.05)), mass: 1500, floodedVolume: 1.5 },
        { mesh: { box: [0.4, 0.3, 0.4] }, material: 'cork', position: [0.5, 0.6, 0] },
        { mesh: file(bowl(1, 0.05, 64, 16)), density: 2000, position: [0, 0, 8] },
        { mesh: file(merge(box([2, 2, 2]), inverted(box([1, 1, 1])))), position: [8, 0, 0] },
      ],
    },
  },
  heap: {
    scene: {
      water: { depth: 1.5 },
      bodies: Array.from({ length: 6 }, (_, i) => ({
        mesh: i % 2 ? { sphere: 0.4, triangles: 80 } : { box: [1, 0.5, 0.7] },
        density: 600 + 400 * i,
        position: [0.2 * (i % 3), 0.9 * i - 0.5, 0.1 * i],
      })),
    },
    change: (sim) => sim.bodies[2].remove(),
  },
  loading: {
    scene: {
      bodies: [
        { mesh: { sample: 'ring' }, material: 'pla', print: { wall: 0.02, infill: 0.1 } },
        { ...crate, ballast: [{ mass: 300, position: [0.3, -0.4, 0] }], lock: ['x', 'yaw'] },
        { mesh: file(torus(1, 0.3, 48, 48)), gyradii: [0.6, 0.9, 0.6], position: [0, 0, 9] },
      ],
    },
    change(sim) {
      sim.bodies[0].set({ scale: 1.5, print: { wall: 0.01 } });
      sim.bodies[1].set({ centerOfMass: [0, -0.1, 0.1] });
      sim.bodies[2].set({ mesh: { sphere: 1, triangles: 12 }, velocity: [1, 0, 0] });
    },
  },
  harbour: {
    scene: {
      sea: { preset: 'smooth' },
      water: { depth: 6, current: [0.4, 0.1] },
      air: { wind: [0, 9] },
      bodies: [
        { mesh: { sample: 'dinghy' }, density: 750, motor: { thrust: 200, angle: 10 } },
        { ...crate, position: [-6, 0, 0], tier: 'pontoon' },
        { mesh: { sphere: 0.5 }, position: [0, 0, 8] },
      ],
      lines: [
        { from: { body: 0, position: [-1, 0.3, 0] }, to: { body: 1 } },
        { from: { body: 2 }, to: { position: [-4, -6, 8] }, length: 8, weight: 30, stiffness: 1e5 },
      ],
    },
    change(sim) {
      sim.bodies[2].applyImpulse([300, 0, 0]);
      sim.set({ water: { current: [0, 0.5] } });
    },
  },
  wakes: {
    scene: {
      sea: { preset: 'pond' },
      physics: { wakes: true },
      bodies: [
        { ...boat, motor: { thrust: 900 } },
        { mesh: { sphere: 0.4 }, position: [3, 1, 3] },
        { mesh: { box: [1, 0.4, 1] }, position: [4, 0, -3], tier: 'pontoon' },
      ],
    },
    seconds: 2,
  },
  tank: {
    scene: {
      water: { depth: 1, tank: { length: 3, width: 2, rim: 0.05 } },
      bodies: [
        { mesh: { box: [1, 0.5, 0.7] }, position: [-0.8, 0.3, 0], velocity: [-1, 0, 0] },
        { mesh: { box: [0.4, 0.4, 0.4] }, density: 2400, position: [0.8, 0.3, 0] },
      ],
    },
  },
  ropes: {
    scene: {
      sea: { preset: 'smooth' },
      water: { depth: 4 },
      bodies: [300, 1500, 3000].map((density, i) => ({
        mesh: { box: [1 - 0.3 * i, 0.5, 0.6] },
        density,
        position: [0.3 * i, -1.5 * i, 0],
      })),
      lines: [
        { from: { body: 0, position: [0.4, 0, 0] }, to: { body: 1 } },
        { from: { body: 0, position: [-0.4, 0, 0] }, to: { body: 1 }, length: 1.7 },
        { from: { body: 1 }, to: { body: 2 }, kind: 'spring', stiffness: 2e4, damping: 300 },
      ],
    },
    change: (sim) => sim.lines[0].set({ length: 1.2 }),
  },
  asleep: {
    scene: {
      sea: { preset: 'smooth' },
      water: { depth: 3 },
      bodies: [-2.75, -2.25].map((y) => ({
        mesh: { box: [1, 0.5, 0.7] },
        density: 2400,
        position: [0, y, 0],
      })),
    },
    seconds: 8,
    change: (sim) => sim.set({ sea: { preset: 'gentle' } }, { blend: 2 }),
  },
  'small and fast': {
    scene: {
      sea: { preset: 'pond' },
      bodies: [
        { mesh: { box: [0.03, 0.01, 0.02] }, position: [0, 0.2, 0], angularVelocity: [9, 2, 1] },
        // prettier-ignore
        { mesh: { outline: [[0, 0], [1, 0], [1, 1], [0.5, 0.3], [0, 1]], length: 2 }, position: [5, 1, 0] },
      ],
    },
  },
};

const numbersIn = (value) =>
  typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [Number(value)];

/**
 * Runs a scene. `path` is every body's position at each half second, and `readings` is all else
 * that can be read of the sim.
 */
export async function play(createSim, { scene, change, seconds = 4 }) {
  const sim = await createSim(scene);
  const [path, readings] = [[], []];
  for (let half = 1; half <= 2 * seconds; half++) {
    sim.advance(0.5);
    if (half === seconds) change?.(sim);
    const { sea, bodies } = sim;
    path.push(...bodies.map((body) => body.position));
    readings.push(sea.sample(3, 4), sea.velocity(3, -1, 4), sea.pressure(3, -1, 4));
    for (const body of bodies) {
      const { gravity, pressure, drag, radiation, contact, constraint } = body.forces;
      readings.push(body.rotation, body.velocity, body.angularVelocity, body.floodedVolume);
      readings.push(body.displacedVolume, body.centerOfBuoyancy);
      readings.push(gravity, pressure, drag, radiation, contact, constraint);
    }
  }
  for (const body of sim.bodies) {
    const { draft, freeboard, kb, kg, gm, gmLongitudinal } = body.hydrostatics();
    readings.push(body.mass, body.inertia, body.mesh.hull, body.mesh.volume);
    readings.push(draft, freeboard, kb, kg, gm, gmLongitudinal);
  }
  sim.dispose();
  return { path, readings: numbersIn(readings) };
}
