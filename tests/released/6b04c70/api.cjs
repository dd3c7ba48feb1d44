// Every member of docs/api.md. Each check is given the package's entry, and throws if it fails.
const assert = require('node:assert');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { errorOf, like, within } = require('../expect.cjs');

const [G, SEAWATER] = [9.81, 1025];
const ZERO = [0, 0, 0];
const read = (path) => readFileSync(join(__dirname, path));
const words = (text) => text.trim().split(/\s+/);
const diagonal = (x, y, z) => [
  [x, 0, 0],
  [0, y, 0],
  [0, 0, z],
];
const raised = (x, y, z) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1];

/** A box of 2 by 0.5 by 1, centred on the origin. Its last two faces are its top. */
const CRATE = read('page/crate.obj').toString();
const LIDLESS = `${CRATE.trim().split('\n').slice(0, -2).join('\n')}\n`;
const numbersAfter = (word) =>
  CRATE.split('\n').flatMap((line) => (line[0] === word ? words(line).slice(1).map(Number) : []));

/** One wave of 40 m, whose crest is at x = 10 at time 0. */
const WAVE = { model: 'gerstner', waves: [{ wavelength: 40, steepness: 0.02 }] };
const K = (2 * Math.PI) / 40;
const [AMPLITUDE, OMEGA] = [0.02 / K, Math.sqrt(G * K)];

/** A box of 4 by 1 by 2 that floats at a draft of 0.4. */
const BARGE = { mesh: { box: [4, 1, 2] }, density: 0.4 * SEAWATER, position: [0, 0.1, 0] };

const NAMES = {
  presets: words('calm gentle choppy classic'),
  seaStates: {
    pond: 0.05,
    smooth: 0.3,
    slight: 0.9,
    moderate: 1.9,
    rough: 3.2,
    'very-rough': 5,
    high: 7.5,
    'very-high': 11.5,
    hurricane: 15,
  },
  samples: words('boat duck buoy barrel ring bowl dinghy barge wigley iceberg'),
  materials: {
    polystyrene: 30,
    balsa: 160,
    cork: 240,
    pine: 500,
    oak: 750,
    ice: 917,
    polyethylene: 950,
    pla: 1240,
    brick: 2000,
    concrete: 2400,
    aluminium: 2700,
    steel: 7850,
    lead: 11340,
  },
  overlays: words(`submersion waterline centers forces hull patches readout verdict ballast draft
    ruler scale probe tiers hollows`),
  controls: words(`playback wavelength steepness direction density material size depth water-density
    gravity opacity fluid mass print open flood scale stability height period wind probe tier plot
    viscosity helm current breeze tank`),
  plots: words(`mass volume submerged inertia position buoyancy force torque velocity heel scale
    flooded heave speed tension level spilled`),
};

const anywhere = {
  async 'an empty scene has the documented defaults'({ createSim }) {
    const sim = await createSim();
    like(sim.toJSON(), {
      version: 1,
      time: 0,
      gravity: G,
      focus: ZERO,
      water: { density: SEAWATER, depth: null },
      physics: { pressure: 'wave' },
      sea: { model: 'calm' },
      bodies: [],
    });
    like(sim.addBody({ mesh: { box: [1, 1, 1] } }), {
      scale: 1,
      density: 500,
      position: ZERO,
      rotation: [0, 0, 0, 1],
      velocity: ZERO,
      angularVelocity: ZERO,
      floodedVolume: 0,
    });
  },

  async 'step is a sixtieth of a second, and advance carries its remainder'({ createSim }) {
    const sim = await createSim({ time: 5 });
    sim.step();
    like(sim.time, 5 + 1 / 60);
    sim.advance(1.5 / 60);
    like(sim.time, 5 + 2 / 60);
    sim.advance(0.5 / 60);
    like(sim.time, 5 + 3 / 60);
  },

  async 'set merges the water and the physics, and replaces the sea and the focus'({ createSim }) {
    const sim = await createSim({ water: { depth: 30 }, physics: { pressure: 'surface' } });
    const inversion = { method: 'newton', steps: 8 };
    sim.set({ gravity: 3.7, water: { density: 800 }, physics: { inversion }, focus: [1, 2, 3] });
    sim.set({ sea: WAVE });
    like(sim.toJSON(), {
      gravity: 3.7,
      water: { density: 800, depth: 30 },
      physics: { pressure: 'surface', inversion },
      focus: [1, 2, 3],
      sea: WAVE,
    });
    within(sim.sea.height(10, 0), AMPLITUDE, 0.01);
    sim.set({ sea: { model: 'calm' }, physics: { inversion: null } });
    within(sim.sea.pressure(0, -2, 0), 800 * 3.7 * 2, 1e-4);
  },

  async 'a blend takes the time that it is given'({ createSim }) {
    const sim = await createSim();
    sim.set({ sea: WAVE }, { blend: 2 });
    like(sim.sea.height(10, 0), 0, 1e-3);
    sim.advance(2.1);
    within(sim.sea.significantHeight, (4 * AMPLITUDE) / Math.SQRT2, 0.01);
  },

  async 'a low wave has the height, flow and pressure of linear theory'({ createSim }) {
    const sim = await createSim({ sea: WAVE });
    const { sea } = sim;
    within(sea.height(10, 7), AMPLITUDE, 0.01);
    like(sea.heights(new Float64Array([10, 0, 30, 5])), [AMPLITUDE, -AMPLITUDE], 1e-3);
    const out = new Float32Array(1);
    assert(sea.heights(new Float32Array([30, 0]), out) === out);
    within(out[0], -AMPLITUDE, 0.01);
    const fade = Math.exp(-2 * K);
    like(sea.velocity(10, -2, 0), [AMPLITUDE * OMEGA * fade, 0, 0], 0.005);
    like(sea.velocity(10, 2, 0), ZERO);
    within(sea.pressure(10, -2, 0), SEAWATER * G * (2 + AMPLITUDE * fade), 0.005);
    like(sea.pressure(10, 2, 0), 0);
    like(sea.sample(10, 0), { height: AMPLITUDE, normal: [0, 1, 0], jacobian: 0.98 }, 0.002);
    const { foam } = sea.sample(10, 0);
    assert(foam >= 0 && foam <= 1);
    const six = sea.samples(Float64Array.of(30, 0, 10, 0));
    like([...six].slice(6), [AMPLITUDE, 0, 1, 0, 0.98, foam], 0.002);
    like(sea, { level: 0, spilled: 0 });
    sim.advance(2);
    within(sea.height(10 + (2 * OMEGA) / K, 0), AMPLITUDE, 0.01);
  },

  async 'a direction of 90 is +Z, and a wave slows over a shallow bed'({ createSim }) {
    const waves = [{ wavelength: 40, amplitude: 0.02, direction: 90, phase: 0 }];
    const sim = await createSim({ sea: { model: 'gerstner', waves }, water: { depth: 3 } });
    sim.advance(4);
    const speed = Math.sqrt((G * Math.tanh(3 * K)) / K);
    within(sim.sea.height(0, 10 + 4 * speed), 0.02, 0.05);
    like(sim.sea.velocity(0, -4, 0), ZERO);
  },

  async 'a mesh has the mass properties and the hull of its box'({ createSim }) {
    const sim = await createSim();
    const mesh = await sim.loadMesh(CRATE, { name: 'Crate' });
    like(mesh, {
      name: 'Crate',
      triangles: 12,
      repairs: [],
      volume: 1,
      area: 7,
      centroid: ZERO,
      bounds: [
        [-1, -0.25, -0.5],
        [1, 0.25, 0.5],
      ],
      inertia: diagonal(1.25 / 12, 5 / 12, 4.25 / 12),
    });
    like([mesh.hull.positions.BYTES_PER_ELEMENT, mesh.hull.indices.BYTES_PER_ELEMENT], [8, 4]);
    like([Math.max(...mesh.hull.positions), mesh.hull.indices.length % 3], [1, 0]);
  },

  async 'loadMesh takes bytes, arrays, base64 and shapes'({ createSim }) {
    const sim = await createSim();
    const bytes = read('page/crate.obj');
    const arrays = { positions: numbersAfter('v'), indices: numbersAfter('f').map((i) => i - 1) };
    const sources = [
      bytes,
      new Uint8Array(bytes).buffer,
      arrays,
      { data: bytes.toString('base64') },
      { box: [2, 0.5, 1] },
    ];
    for (const source of sources) like((await sim.loadMesh(source)).volume, 1);
    within((await sim.loadMesh({ sphere: 2 })).volume, (32 * Math.PI) / 3, 0.02);
    const cylinder = await sim.loadMesh({ cylinder: [1, 3] });
    within(cylinder.volume, 3 * Math.PI, 0.02);
    like(cylinder.bounds[1][1], 1.5, 0.01);
    const outline = [
      [0, 0],
      [2, 0],
      [0, 1],
    ];
    like((await sim.loadMesh({ outline })).volume, 1);
    like((await sim.loadMesh({ outline, length: 5 })).volume, 5);
  },

  async 'loadMesh honours its options'({ createSim }) {
    const sim = await createSim();
    const corner = async (options) => (await sim.loadMesh(CRATE, options)).bounds[1];
    for (const [units, metres] of Object.entries({
      m: 1,
      cm: 0.01,
      mm: 0.001,
      in: 0.0254,
      ft: 0.3048,
    }))
      within((await corner({ units }))[0], metres, 1e-6);
    like(await corner({ up: 'y' }), [1, 0.25, 0.5]);
    like(await corner({ up: 'z' }), [1, 0.5, 0.25]);
    like(await corner({ length: 8 }), [4, 1, 2]);
    like(await corner({ forward: '-z' }), [0.5, 0.25, 1]);
    const { hull } = await sim.loadMesh({ sample: 'ring' }, { triangles: 200 });
    assert(hull.indices.length <= 3 * 200);

    const fractions = [];
    const files = { 'crate.mtl': Buffer.from('newmtl red\nKd 1 0 0\n') };
    const onProgress = (fraction) => fractions.push(fraction);
    const mesh = await sim.loadMesh(`mtllib crate.mtl\nusemtl red\n${CRATE}`, {
      files,
      onProgress,
    });
    like(fractions.at(-1), 1);
    like(
      fractions,
      fractions.toSorted((a, b) => a - b),
    );
    sim.addBody({ mesh });
    like(sim.toJSON().bodies[0].mesh.files, { 'crate.mtl': files['crate.mtl'].toString('base64') });

    const [stopper, reason] = [new AbortController(), new Error('Enough')];
    stopper.abort(reason);
    assert((await errorOf(() => sim.loadMesh(CRATE, { signal: stopper.signal }))) === reason);
  },

  async 'a missing lid is repaired, and the repair is listed'({ createSim }) {
    const mesh = await (await createSim()).loadMesh(LIDLESS);
    like(mesh.volume, 1);
    const { count, message } = mesh.repairs.find(({ kind }) => kind === 'rims');
    like([count, typeof message], [1, 'string']);
  },

  async 'buoyancy gives the weight of the displaced fluid'({ createSim }) {
    const mesh = await (await createSim()).loadMesh({ box: [2, 1, 3] });
    const heights = new Float64Array(mesh.hull.positions.length / 3);
    like(mesh.buoyancy({ heights }), { volume: 3, force: [0, 3 * SEAWATER * G, 0] }, 0.01);
    const query = { matrix: raised(1, 0.25, 0), heights, about: ZERO, density: 1000, gravity: 10 };
    const { force, torque, volume, submersion } = mesh.buoyancy(query);
    like([force[1], torque[2], volume], [15000, 15000, 1.5], 1e-4);
    like(submersion.length, mesh.hull.indices.length / 3);
    like([Math.min(...submersion), Math.max(...submersion)], [0, 3]);
  },

  async 'a body reads back as it was given'({ createSim }) {
    const sim = await createSim();
    const mesh = await sim.loadMesh(CRATE);
    const given = {
      name: 'Crate',
      scale: 2,
      mass: 1200,
      tier: 'full',
      position: [1, 20, 3],
      rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2],
      velocity: [1, 2, 3],
      angularVelocity: [0, 0.5, 0],
    };
    const body = sim.addBody({ mesh, ...given });
    assert(body.mesh === mesh && sim.bodies[0] === body);
    body.position[0] = 99;
    like(body, given, 1e-5);
    like(body, { density: 150, centerOfMass: ZERO, inertia: diagonal(500, 2000, 1700) }, 1e-3);
    like(body.matrix, [0, 0, -2, 0, 0, 2, 0, 0, 2, 0, 0, 0, 1, 20, 3, 1], 1e-5);
    like(body, { displacedVolume: 0, centerOfBuoyancy: given.position }, 1e-5);
    sim.advance(0.5);
    like(body.position, [1.5, 21 - G / 8, 4.5], 0.01);
    body.remove();
    like(sim.bodies, []);
  },

  async 'a box settles where Archimedes says, with its forces in balance'({ createSim }) {
    const sim = await createSim({ bodies: [{ ...BARGE, position: [0, 0.2, 0] }] });
    const [body] = sim.bodies;
    sim.advance(40);
    like(body.position[1], 0.1, 0.01);
    within(body.displacedVolume, 3.2, 0.02);
    like(body.centerOfBuoyancy[1], -0.2, 0.01);
    const weight = 3.2 * SEAWATER * G;
    const lifts = { gravity: -1, pressure: 1, drag: 0, radiation: 0, contact: 0, constraint: 0 };
    Object.assign(lifts, { applied: 0, lines: 0, air: 0 });
    for (const [name, lift] of Object.entries(lifts)) {
      const { force, torque } = body.forces[name];
      const shares = [...force, ...torque].map((part) => part / weight);
      like(shares, [0, lift, 0, ...ZERO], 0.03, name);
    }
  },

  async 'a lock holds a body, and a bed carries one that sinks'({ createSim }) {
    const lock = words('x y z roll yaw pitch');
    const sim = await createSim({
      water: { depth: 3 },
      bodies: [
        { mesh: { box: [1, 1, 1] }, position: [9, 5, 0], lock },
        { mesh: { box: [1, 1, 1] }, position: [0, -2.4, 0], material: 'concrete' },
      ],
    });
    const [held, sunk] = sim.bodies;
    sim.advance(5);
    like(held.position, [9, 5, 0], 1e-4);
    within(held.forces.constraint.force[1], 500 * G, 0.02);
    like(sunk.position[1], -2.5, 0.02);
    within(sunk.forces.contact.force[1], (2400 - SEAWATER) * G, 0.1);
  },

  async 'vectors may be objects, and the attitude is in degrees'({ createSim }) {
    const sim = await createSim({ water: { current: { x: 1, z: 2 } } });
    const body = sim.addBody({ ...BARGE, position: { x: 1, y: 9, z: 3 } });
    like(
      [body.position, sim.toJSON().water.current],
      [
        [1, 9, 3],
        [1, 2],
      ],
    );
    const [sine, w] = [Math.sin(Math.PI / 18), Math.cos(Math.PI / 18)];
    for (const [axis, attitude] of Object.entries({
      x: { heel: 20 },
      y: { heading: -20 },
      z: { trim: 20 },
    })) {
      body.set({ rotation: { x: 0, y: 0, z: 0, w, [axis]: sine } });
      like(body, { heading: 0, heel: 0, trim: 0, ...attitude }, 1e-4);
    }
    const error = await errorOf(() => {
      'use strict';
      body.velocity = ZERO;
    });
    like(error.name, 'TypeError');
  },

  async 'set changes the mass, and never moves the geometry'({ createSim }) {
    const body = (await createSim()).addBody({ mesh: { box: [2, 1, 1] }, mass: 600 });
    const { matrix } = body;
    body.set({ ballast: [{ mass: 200, position: [0, -0.4, 0] }] });
    like(body, { mass: 800, centerOfMass: [0, -0.1, 0], matrix }, 1e-5);
    body.set({ ballast: [], centerOfMass: [0.2, 0, 0], gyradii: [0.1, 0.2, 0.25] });
    like(body, { centerOfMass: [0.2, 0, 0], inertia: diagonal(6, 24, 37.5), matrix }, 1e-4);
    body.set({ centerOfMass: null, gyradii: null, density: 300 });
    like(body, { mass: 600, centerOfMass: ZERO, inertia: diagonal(100, 250, 250), matrix }, 1e-4);
  },

  async 'a print weighs its skin and its infill'({ createSim }) {
    const sim = await createSim();
    const body = sim.addBody({ mesh: { box: [0.1, 0.1, 0.1] }, material: 'pla', print: {} });
    const massOf = (wall, infill) => 1240 * (0.001 - (1 - infill) * (0.1 - 2 * wall) ** 3);
    within(body.mass, massOf(0.0008, 0.15), 0.03);
    body.set({ print: { wall: 0.002, infill: 0.5 } });
    within(body.mass, massOf(0.002, 0.5), 0.03);
    body.set({ print: null });
    within(body.mass, 1.24, 1e-5);
  },

  async 'an open hull holds water, and can be bailed out'({ createSim }) {
    const sim = await createSim();
    const mesh = await sim.loadMesh(LIDLESS);
    const body = sim.addBody({
      mesh,
      mass: 200,
      open: true,
      floodedVolume: 0.1,
      position: [0, 3, 0],
    });
    within(body.floodedVolume, 0.1, 0.01);
    body.set({ floodedVolume: 0 });
    like(body.floodedVolume, 0);
    within(body.hydrostatics().displacedVolume, 200 / SEAWATER, 0.02);
  },

  async 'a hollow is listed, and its water has a free surface'({ createSim }) {
    const sim = await createSim();
    const mesh = await sim.loadMesh(read('page/tub.obj'));
    like(mesh.hollows, [{ volume: 3.9 * 1.9 * 0.95 }], 0.005);
    const tub = sim.addBody({ mesh, mass: 3280, centerOfMass: [0, 0.3, 0] });
    like(tub.hydrostatics(), { gm: 0.733, freeSurface: 0 }, 0.005);
    tub.set({ hollows: [{ water: 0.741 }] });
    like(tub.floodedVolume, 0.741, 1e-3);
    like(tub.hydrostatics(), { gm: 0.095, freeSurface: 0.566 }, 0.005);
    like(sim.toJSON().bodies[0].hollows[0].water, 0.741, 1e-3);
  },

  async 'bodies share a file by its index, and a compact scene holds it once'({ createSim }) {
    const data = read('page/crate.obj').toString('base64');
    const bodies = [{ mesh: { ref: 0 } }, { mesh: { ref: 0, length: 4 }, position: [9, 0, 0] }];
    const sim = await createSim({ meshes: [{ data }], bodies });
    like(sim.bodies, [{ mesh: { volume: 1 } }, { mesh: { volume: 8 } }]);
    like(sim.toJSON().bodies, [{ mesh: { data } }, { mesh: { data, length: 4 } }]);
    like(sim.toJSON({ compact: true }), { meshes: [{ data }], bodies });
  },

  async 'an archive of two models names them, and entry chooses one'({ createSim }) {
    const [sim, archive] = [await createSim(), read('page/kit.zip')];
    const { code, models } = await errorOf(() => sim.loadMesh(archive));
    like([code, models.toSorted()], ['several-models', ['crate.obj', 'tub.obj']]);
    like((await sim.loadMesh(archive, { entry: 'crate.obj' })).volume, 1);
  },

  async 'each tier can be asked for'({ createSim }) {
    const sim = await createSim({ bodies: [BARGE] });
    const [body] = sim.bodies;
    for (const tier of words('full pontoon anchored')) {
      body.set({ tier });
      sim.advance(1);
      like([body.tier, body.position[1]], [tier, 0.1], 0.05);
    }
    body.set({ tier: 'auto' });
    sim.advance(5);
    like(body.tier, 'full');
  },

  async 'a barge has the hydrostatics of the wall-sided formula'({ createSim }) {
    const [body] = (await createSim({ bodies: [BARGE] })).bodies;
    const [bm, bmLongitudinal] = [2 ** 2 / 4.8, 4 ** 2 / 4.8];
    const expected = {
      floats: true,
      draft: 0.4,
      freeboard: 0.6,
      displacedVolume: 3.2,
      waterplaneArea: 8,
      kb: 0.2,
      kg: 0.5,
      gm: bm - 0.3,
      gmLongitudinal: bmLongitudinal - 0.3,
      lcb: 0,
      lcf: 0,
      wettedArea: 8 + 12 * 0.4,
      waterlineLength: 4,
      waterlineBeam: 2,
      freeSurface: 0,
    };
    like(body.hydrostatics(), expected, 0.005);
    like(body.hydrostatics({ draft: 0.25 }), { displacedVolume: 2, wettedArea: 11 }, 0.005);
    like(body.hydrostatics({ draft: 2 }), { floats: false, waterplaneArea: 0 });
    const heel = Math.PI / 18;
    const gz = Math.sin(heel) * (expected.gm + (bm / 2) * Math.tan(heel) ** 2);
    like(
      body.stabilityCurve([10, -10]),
      [
        { heel: 10, gz, trim: 0 },
        { heel: -10, gz, trim: 0 },
      ],
      0.005,
    );
    like(
      body.stabilityCurve(),
      Array.from({ length: 37 }, (_, i) => ({ heel: 5 * i })),
    );
    const [{ rotation, draft }] = body.restingPoses();
    like([Math.hypot(...rotation), draft], [1, 0.4], 0.005);
    like(body.position, BARGE.position);
    body.set({ centerOfMass: [-0.1, 0, 0] });
    const [{ trim }] = body.stabilityCurve([0]);
    within(Math.tan((trim * Math.PI) / 180), 0.1 / expected.gmLongitudinal, 0.02);
    body.set({ material: 'steel' });
    like([body.hydrostatics().floats, body.restingPoses()], [false, []]);
  },

  async 'a scene gives the same bits at any frame rate, and goes on after toJSON'({ createSim }) {
    const scene = { sea: WAVE, bodies: [BARGE] };
    const [first, second] = [await createSim(scene), await createSim(scene)];
    first.advance(2);
    for (let frame = 0; frame < 288; frame++) second.advance(1 / 144);
    like(second.bodies[0].matrix, first.bodies[0].matrix, 0);
    const reopened = await createSim(JSON.parse(JSON.stringify(first)));
    for (const sim of [first, reopened]) sim.advance(0.5);
    like(reopened.bodies[0].position, first.bodies[0].position, 0.02);
  },

  async 'every name keeps its meaning'({ createSim }) {
    const sim = await createSim();
    for (const preset of NAMES.presets) {
      sim.set({ sea: { preset } });
      like(sim.sea.significantHeight > 0, preset !== 'calm');
    }
    for (const [preset, height] of Object.entries(NAMES.seaStates)) {
      sim.set({ sea: { preset } });
      within(sim.sea.significantHeight, height, 0.05);
    }
    for (const sample of NAMES.samples) assert((await sim.loadMesh({ sample })).volume > 0, sample);
    for (const [material, density] of Object.entries(NAMES.materials))
      like(sim.addBody({ mesh: { box: [1, 1, 1] }, material }), { density, mass: density });
    const views = [
      { overlays: NAMES.overlays, controls: NAMES.controls },
      ...NAMES.plots.map((plot) => ({ plot })),
      ...words('ocean tank side').map((staging) => ({ staging })),
      ...words('auto low medium high').map((quality) => ({ quality })),
      ...words('metric us').map((units) => ({ units })),
    ];
    for (const view of views) {
      const shown = await createSim({ view });
      like(shown.toJSON().view, view);
      shown.dispose();
    }
  },

  async 'bad input has a code, and leaves the sim usable'({ createSim, PlimsollError }) {
    const sim = await createSim({ bodies: [BARGE, BARGE] });
    async function refuses(expected, action) {
      const error = await errorOf(action);
      assert(error instanceof PlimsollError && error instanceof Error && error.message);
      like(error, expected);
      return error.message;
    }
    const [, removed] = sim.bodies;
    removed.remove();
    const before = JSON.stringify(sim);
    assert.match(
      await refuses({ code: 'invalid-value' }, () => sim.set({ gravity: -1 })),
      /gravity/,
    );
    assert.match(await refuses({ code: 'unknown-field' }, () => createSim({ xyzzy: 1 })), /xyzzy/);
    await refuses({ code: 'invalid-value' }, () => sim.addBody({ ...BARGE, mass: 1 }));
    await refuses({ code: 'newer-version' }, () => createSim({ version: 1e6 }));
    await refuses({ code: 'unknown-format' }, () =>
      sim.loadMesh(Buffer.from('%PDF-1.7\n\0\0\0\0')),
    );
    const corners = 'v 0 0 0\nv 1 0 0\nv 0 1 0\n';
    await refuses({ code: 'malformed-mesh', line: 4 }, () => sim.loadMesh(`${corners}f 1 2 9\n`));
    await refuses({ code: 'nothing-to-float' }, () => sim.loadMesh(`${corners}f 1 2 3\n`));
    await refuses({ code: 'disposed' }, () => removed.set({ mass: 1 }));
    like(JSON.stringify(sim), before);
    sim.step();
    sim.dispose();
    await refuses({ code: 'disposed' }, () => sim.step());
  },
};

/** These need what jsdom lacks. */
const inNode = {
  async 'loadMesh takes a Blob or a URL, and a scene takes a url'({ createSim }) {
    const url = require('node:url').pathToFileURL(join(__dirname, 'page/crate.obj'));
    const sim = await createSim({ bodies: [{ mesh: { url: url.href } }] });
    like(sim.bodies[0].mesh.volume, 1);
    for (const source of [url, new Blob([CRATE])]) like((await sim.loadMesh(source)).volume, 1);
    like(await errorOf(() => sim.loadMesh(new URL('missing.obj', url))), { code: 'unreadable' });
    const petabyte = Object.defineProperty(new Blob([CRATE]), 'size', { value: 1e15 });
    like(await errorOf(() => sim.loadMesh(petabyte)), { code: 'too-large' });
  },
};

module.exports = { anywhere, inNode };
