// A wall that waves reflect from.
import { announce, asideOf, reframe, settingsIn } from '../../../element/index.js';
import { roundStep } from '../../../locale/index.js';
import { radiusOf } from '../../../sim/index.js';
import { group, h, only, quantity, remade, slider, toggle } from '../../../ui/index.js';
import { words } from '../../words.js';
import { beachIn } from './beach.js';
import { changeBed } from './edits.js';
import { removeTank, tankIn } from './tank.js';

/** @param {import('../../../element/index.js').Figure} figure */
export function wallPanel(figure) {
  const present = () => settingsIn(figure)?.water.wall;
  const size = () => roundStep(figure.selected ? radiusOf(figure.selected) : 1);
  /** @param {number | null} wall */
  function move(wall) {
    figure.sim?.set({ water: { wall } });
    announce(figure, 'wall-place', wall);
  }
  /** A tank, a beach and a current along X give way to it. @param {boolean} on */
  function choose(on) {
    const { sim } = figure;
    if (!sim || !on) return move(null);
    if (tankIn(figure)) removeTank(figure);
    if (beachIn(figure)) changeBed(figure, asideOf(sim).depth ?? null, 0);
    const [along, across] = settingsIn(figure)?.water.current ?? [];
    if (along) sim.set({ water: { current: across ? [0, across] : null } });
    const ends = sim.bodies.slice(0, 100).map((body) => body.position[0] + 1.5 * radiusOf(body));
    reframe(figure, {});
    move(
      Number(
        ((size() / 10) * Math.ceil((10 * Math.max(ends[0] ?? 0, ...ends)) / size())).toPrecision(6),
      ),
    );
  }
  const place = () =>
    slider(quantity(words.FLUID_PANEL.wallAt, 'm', -1e9, 1e9, [-10 * size(), 10 * size()]), {
      step: size() / 10,
      get: present,
      set: move,
    });
  return group(h('div'), [
    toggle(words.FLUID_PANEL.wall, {
      get: () => figure.sim && present() !== undefined,
      set: choose,
    }),
    only(() => present() !== undefined, remade(size, place)),
  ]);
}
