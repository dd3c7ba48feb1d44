// Single calls that could drop a frame. It also runs alone.
import { fileURLToPath } from 'node:url';
import { SAMPLES, createSim, prepare } from '../../web/sim/index.js';
import { box, merge } from '../meshes.js';
import { random } from '../reference.js';
import { describe, median, race, replayed, report, summarise, ticksOf, timed } from './measure.js';

const FRAME = 1000 / 60;
const NAMES = Object.keys(SAMPLES);
const GENTLE = { sea: { preset: 'gentle' } };

/** A page spreads a new body's solves over frames before it lets the clock run. A program need not. */
async function benchLaunch() {
  const rows = [];
  for (const sample of NAMES) {
    const [paced, direct] = await replayed(async () => {
      const sims = [await createSim(GENTLE), await createSim(GENTLE)];
      const mesh = await sims[0].loadMesh({ sample });
      for (const sim of sims) sim.addBody({ mesh, density: 280 });
      return [{ step: () => prepare(sims[0]) && sims[0].step() }, sims[1]];
    }, 120);
    rows.push([paced.worst, direct.worst]);
  }
  ['frame on a page', 'tick in a program'].forEach((name, column) => {
    const worst = rows.map((row) => row[column]);
    const longest = Math.max(...worst);
    report(
      `A new mesh's worst ${name}, over 1/60 s`,
      longest / FRAME,
      ['at most', 1],
      `${longest.toFixed(1)} ms for the ${NAMES[worst.indexOf(longest)]}; median of the samples ${median(worst).toFixed(1)} ms`,
    );
  });
}

/** A step is what a page does for a slider's move: a change, the verdict's figures and a tick. */
async function benchPrint() {
  const sliders = {
    size: (step) => ({ scale: 0.02 * 1.01 ** step }),
    wall: (step) => ({ print: { wall: 0.0008 * 1.02 ** step } }),
  };
  async function drag(sample, print, change) {
    const sim = await createSim();
    const mesh = await sim.loadMesh({ sample });
    const body = sim.addBody({ mesh, scale: 0.02, density: print ? 1240 : 400, print });
    sim.step();
    const times = Array.from({ length: 41 }, (_, step) =>
      timed(() => {
        body.set(change(step + 1));
        body.hydrostatics();
        sim.step();
      }),
    );
    sim.dispose();
    return summarise(times);
  }
  for (const [name, change] of Object.entries(sliders)) {
    const rows = [];
    for (const sample of ['boat', 'duck', 'dinghy', 'iceberg']) {
      const [solid, print] = [
        await drag(sample, null, sliders.size),
        await drag(sample, {}, change),
      ];
      rows.push({ sample, solid, print, ratio: print.median / solid.median });
    }
    const { sample, solid, print, ratio } = rows.reduce((a, b) => (a.ratio > b.ratio ? a : b));
    report(
      `A step of a print's ${name}, over a solid body's size`,
      ratio,
      ['at most', 5],
      `for the ${sample}, the worst of four: ${describe(print)}; solid ${describe(solid)}`,
    );
  }
}

async function benchStorm() {
  const sea = {
    model: 'spectrum',
    storm: [
      [0, 3],
      [2000, 25],
    ],
  };
  const worlds = [];
  for (const depth of [
    [
      [-400, 20],
      [100, -2],
    ],
    20,
  ]) {
    const sim = await createSim({ time: 1000, sea, water: { depth } });
    sim.addBody({ mesh: { box: [2, 1, 3] }, density: 512, position: [-200, 0, 0] });
    sim.advance(1);
    worlds.push(sim);
  }
  const [beach, flat] = ticksOf(worlds, 600);
  // The peer is a tick that shoals every wave afresh, as one has to while gravity changes.
  worlds[0].set({ gravity: 9 }, { blend: 10 });
  const [afresh] = ticksOf([worlds[0]], 120);
  report(
    'A storm on a beach, time over shoaling every wave afresh',
    beach.median / afresh.median,
    ['at most', 0.2],
    `${describe(beach)}; afresh ${describe(afresh)}; on a level bed ${describe(flat)}`,
  );
}

/** Cubes that do not touch, in a raft of a fixed size. */
function looseParts(count) {
  const next = random(count);
  const across = Math.ceil(Math.sqrt(count));
  const cube = (_, i) =>
    box(Array(3).fill(6 / across), [
      (10 * (i % across)) / across,
      next(),
      (10 * Math.floor(i / across)) / across,
    ]);
  return merge(...Array.from({ length: count }, cube));
}

async function benchCurve() {
  const sim = await createSim();
  const bodies = [];
  for (const count of [100, 1000]) {
    bodies.push(sim.addBody({ mesh: await sim.loadMesh(looseParts(count)), density: 400 }));
  }
  const [few, many] = race(
    bodies.map((body) => () => body.stabilityCurve()),
    3,
  );
  report(
    'stabilityCurve of 1,000 loose parts, time over 100',
    many / few,
    ['at most', 12],
    `${(many / 1000).toFixed(0)} ms, and ${(few / 1000).toFixed(0)} ms`,
  );
}

export async function benchStalls() {
  await benchLaunch();
  await benchPrint();
  await benchStorm();
  await benchCurve();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await benchStalls();
