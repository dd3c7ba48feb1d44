import { createSim } from '../../web/sim/index.js';
import { torus } from '../meshes.js';
import { TWENTY_WAVES, gerstner, random } from '../reference.js';
import { race, report, ticksOf, worstOf } from './measure.js';
import { textbookBody, textbookSea } from './textbook.js';

export async function benchHeights() {
  const COUNT = 4096;
  const sim = await createSim({ sea: gerstner(TWENTY_WAVES) });
  const next = random(1);
  const xz = Float64Array.from({ length: 2 * COUNT }, () => 100 * next() - 50);
  const out = new Float64Array(COUNT);
  const sea = textbookSea(TWENTY_WAVES);
  const after = (seconds) => () => {
    sim.advance(seconds);
    sim.sea.heights(xz, out);
  };
  let time = 0;
  function plain() {
    sea.setTime((time += 1 / 60));
    for (let i = 0; i < COUNT; i++) out[i] = sea.height(xz[2 * i], xz[2 * i + 1]);
  }
  const [theirs, warm, cold] = race([plain, after(1 / 60), after(1)]).map(
    (us) => (1000 * us) / COUNT,
  );
  const detail = `${warm.toFixed(0)} ns a point a tick apart, ${cold.toFixed(0)} ns from cold; textbook ${theirs.toFixed(0)} ns`;
  report(
    'Heights on 20 waves, speed over the textbook method',
    theirs / warm,
    ['at least', 10],
    detail,
  );
}

export async function benchTick() {
  const sim = await createSim({ sea: gerstner(TWENTY_WAVES) });
  const mesh = await sim.loadMesh(torus(2, 0.8, 20, 25));
  const body = sim.addBody({ mesh, density: 512 });
  const sea = textbookSea(TWENTY_WAVES);
  const peer = textbookBody(sea, mesh, 512);
  const [theirs, ours] = race([() => peer.step(), () => sim.step()]);
  const worst = ticksOf([peer, sim], 600).map(worstOf);
  const [x, y, z] = peer.position;
  if (!(Math.abs(y - sea.height(x, z)) < 2)) throw new Error('The textbook body is not afloat.');
  const wet = Math.round((100 * body.displacedVolume) / mesh.volume);
  const detail = `${ours.toFixed(1)} µs, worst ${worst[1]}, ${wet}% wet at the end; textbook ${theirs.toFixed(0)} µs, worst ${worst[0]}`;
  report(
    `A tick of a ${mesh.hull.indices.length / 3}-triangle hull on 20 waves, speed over the textbook method`,
    theirs / ours,
    ['at least', 30],
    detail,
  );
}
