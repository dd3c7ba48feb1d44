// Putting a tank round the bodies, and taking it away.
import { announce, asideOf, control, drop, reframe, settingsIn } from '../../../element/index.js';
import { roundStep } from '../../../locale/index.js';
import { add, radiusOf } from '../../../sim/index.js';
import { button, chips, group, h, only, plain, toggle } from '../../../ui/index.js';
import { assemblyOf, bringJoints, isGrounded } from '../../bodies/joining.js';
import { bringAnchors, bringLooseLines } from '../../bodies/rigging.js';
import { canShrink, shrinkToBench } from '../../bodies/to-bench.js';
import { noteJoined } from '../../bodies/starts.js';
import { words } from '../../words.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */

/** @param {Figure} figure */
export const tankIn = (figure) => settingsIn(figure)?.water.tank;

/** Whether the sea has to be calm. @param {Figure} figure */
export const isStill = (figure) =>
  Boolean(tankIn(figure) || settingsIn(figure)?.water.layers?.length);

/** Takes a tank away, and gives back the open sea that waited. Under layers, its waves wait on. @param {Figure} figure */
export function removeTank(figure) {
  const aside = asideOf(figure.sim);
  const { sea, water } = aside.openSea ?? {};
  const layered = settingsIn(figure)?.water.layers?.length;
  if (layered) aside.underLayers = sea;
  figure.sim?.bodies.forEach(drop);
  figure.sim?.set({ ...(sea && !layered && { sea }), water: { ...water, tank: null } });
}

/** Moves the bodies together to the origin, and gives a tank and a depth that suit them. @param {Figure} figure @param {import('../../../sim/index.js').Sim} sim */
function gather(figure, sim) {
  const { bodies } = sim;
  const radius = bodies.reduce(
    (most, body) => Math.max(most, radiusOf(body)),
    bodies.length > 0 ? 0 : 0.5,
  );
  const grain = roundStep(radius / 4);
  const tidy = (/** @type {number} */ size) =>
    Number((grain * Math.ceil(size / grain)).toPrecision(6));
  const [x, z] = [0, 2].map((axis) => {
    const ends = bodies.flatMap((body) =>
      [-1, 1].map((way) => body.position[axis] + way * radiusOf(body)),
    );
    const [low, high] = [Math.min, Math.max].map((end) =>
      ends.reduce((a, b) => end(a, b), ends[0] ?? 0),
    );
    return { middle: (low + high) / 2, size: Math.max(high - low, 2 * radius) };
  });
  const depth = tidy(1.3 * radius);
  // What has sunk is brought up to the floor, with all that is joined to it.
  const liftOf = (/** @type {(typeof bodies)[0]} */ body) =>
    Math.max(0, ...assemblyOf(body).map((each) => radiusOf(each) - depth - each.position[1]));
  const moves = new Map(bodies.map((body) => [body, [-x.middle, liftOf(body), -z.middle]]));
  for (const [body, move] of moves) {
    const before = body.position;
    body.set({ position: add(before, move), velocity: [0, 0, 0] });
    bringAnchors(body, before, depth);
  }
  bringJoints(sim, moves);
  bringLooseLines(sim, [-x.middle, 0, -z.middle], depth);
  for (const body of bodies.filter(isGrounded)) noteJoined(figure, body);
  return { depth, tank: { length: tidy(x.size + radius), width: tidy(z.size + 0.2 * radius) } };
}

/** @param {Figure} figure @param {import('../../shell/notice.js').Notice} notice */
export function tankPanel(figure, notice) {
  /** The open sea waits for the tank to go. @param {boolean} on */
  function choose(on) {
    const { sim } = figure;
    const settings = settingsIn(figure);
    if (!sim || !settings) return;
    const aside = asideOf(sim);
    if (on) {
      const { depth, current = null, wall = null, layers } = settings.water;
      const sea = (layers?.length && aside.underLayers) || settings.sea;
      aside.openSea = { sea, water: { depth, current, wall } };
      if (sim.sea.significantHeight > 0) notice.tell(words.TANK_CONTROLS.calmed);
      sim.set({ water: { wall: null } });
      sim.set({ sea: { model: 'calm' }, water: { ...gather(figure, sim), current: null } });
    } else {
      removeTank(figure);
    }
    reframe(figure, {});
    announce(figure, 'tank', tankIn(figure));
  }
  return group(h('div'), [
    toggle(words.TANK_CONTROLS.tank, {
      get: () => figure.sim && Boolean(tankIn(figure)),
      set: choose,
    }),
    control(figure, 'tank'),
    only(
      () => canShrink(figure),
      plain(chips(button(words.BENCH.shrink, () => shrinkToBench(figure)))),
    ),
  ]);
}
