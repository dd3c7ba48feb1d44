// The stored scene files open whole: every field comes back, and means what it did.
const assert = require('node:assert');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { like, within } = require('../expect.cjs');

/** Each file's significant height and its bodies' masses, worked out from what it says. */
const THEORY = {
  gerstner: { height: (Math.SQRT2 * 0.15 * 24) / Math.PI, masses: { Crate: 750, Ball: 100 } },
  calm: {
    height: 0,
    masses: {
      Box: 2 * 1 * 3 * 0.5 ** 3 * 400,
      Ball: (4 / 3) * Math.PI * 0.5 ** 3 * 240,
      Drum: 90 + 10 + 5,
      Wedge: 3 * 600,
      Print: 1240 * (0.2 ** 3 - 0.7 * 0.196 ** 3),
    },
  },
  meshes: {
    height: 4 * Math.sqrt((0.2 ** 2 + 0.05 ** 2) / 2),
    masses: {
      'Textured OBJ': 500 * 0.3048 ** 3,
      'ASCII STL': 500 * 2 ** 3,
      'Binary STL': 500 * (40 * 0.0254) ** 3,
      GLB: 500,
      'glTF with a buffer': 500,
      'Open tub': 150,
    },
  },
  layered: {},
  spectrum: { height: Math.hypot(1.2, 0.5) },
  fft: { height: Math.hypot(2, 1) },
  wind: {},
  storm: {},
  preset: { height: 0.9 },
};

const entries = Object.entries(THEORY).map(([name, { height, masses = {} }]) => [
  `${name}.plimsoll.json opens whole`,
  async ({ createSim }) => {
    const text = readFileSync(join(__dirname, `stored/${name}.plimsoll.json`), 'utf8');
    const sim = await createSim(JSON.parse(text));
    like(sim.toJSON(), JSON.parse(text), 1e-6, 'scene');
    if (height === undefined) assert(sim.sea.significantHeight > 0.1);
    else like(sim.sea.significantHeight, height, 0.05);
    for (const [body, mass] of Object.entries(masses))
      within(sim.bodies.find((each) => each.name === body).mass, mass, 0.02);
    sim.advance(0.25);
    assert(sim.bodies.every(({ matrix }) => matrix.every(Number.isFinite)));
    sim.dispose();
  },
]);

module.exports = Object.fromEntries(entries);
