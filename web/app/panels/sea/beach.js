// A plane beach that rises towards +X.
import { asideOf, settingsIn } from '../../../element/index.js';
import { group, h, only, quantity, slider, toggle } from '../../../ui/index.js';
import { words } from '../../words.js';
import { NEW_SEA, changeBed } from './edits.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */

/** In metres: the depth at the foot of the slope, and the height of the land behind it. */
const [FOOT, LAND] = [40, 4];

/** The bed's profile, where there is a beach. @param {Figure} figure */
export function beachIn(figure) {
  const depth = settingsIn(figure)?.water.depth;
  return Array.isArray(depth) ? /** @type {number[][]} */ (depth) : undefined;
}

/** The slope, in percent, and the x of the shore, on the stretch that comes out of the water. @param {number[][]} bed */
function shoreOf(bed) {
  const dry = bed.findIndex(([, depth], i) => depth <= 0 && bed[i - 1]?.[1] > 0);
  if (dry < 0) return undefined;
  const [[x0, d0], [x1, d1]] = [bed[dry - 1], bed[dry]];
  const slope = (d0 - d1) / (x1 - x0);
  return { slope: 100 * slope, shore: Number((x0 + d0 / slope).toFixed(6)) };
}

/** @param {Figure} figure */
export function beachPanel(figure) {
  const present = () => shoreOf(beachIn(figure) ?? []);
  /** @param {{ slope: number, shore: number }} beach @param {number} [seconds] */
  function lay({ slope, shore }, seconds) {
    const bed = [FOOT, -LAND].map((depth) => [shore - (100 * depth) / slope, depth]);
    changeBed(figure, bed, seconds);
  }
  /** The flat bed and the beach each wait for the other to go. @param {boolean} on */
  function choose(on) {
    const aside = asideOf(figure.sim);
    if (!on) {
      aside.slope = present()?.slope;
      return changeBed(figure, aside.depth ?? null, NEW_SEA);
    }
    aside.depth = settingsIn(figure)?.water.depth;
    // The camera turns to face the shore.
    figure.view = { camera: { ...figure.view.camera, azimuth: 145 } };
    const shore = Math.round(figure.selected?.position[0] ?? 0) + 30;
    lay({ slope: aside.slope ?? 8, shore }, NEW_SEA);
  }
  /** @type {(name: 'slope' | 'shore', field: import('../../../sim/index.js').Field) => import('../../../ui/index.js').Widget} */
  const setting = (name, field) =>
    slider(field, {
      get: () => present()?.[name],
      set(value) {
        const beach = present();
        if (beach) lay({ ...beach, [name]: value });
      },
    });
  return group(h('div'), [
    toggle(words.SEA_PANEL.beach, {
      get: () => figure.sim && Boolean(beachIn(figure)),
      set: choose,
    }),
    only(
      present,
      group(h('div'), [
        setting('slope', quantity(words.SEA_PANEL.slope, '%', 0.1, 100, [1, 30, 'log'])),
        setting('shore', quantity(words.SEA_PANEL.shore, 'm', -1e6, 1e6, [-20, 200])),
      ]),
    ),
  ]);
}
