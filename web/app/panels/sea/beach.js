// A plane beach that rises towards +X.
import { announce, ease, seaIn, settingsIn } from '../../../element/index.js';
import { SEA_PANEL } from '../../../locale/index.js';
import { group, h, only, quantity, slider, toggle } from '../../../ui/index.js';
import { NEW_SEA } from './fields.js';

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
  /** @param {{ slope: number, shore: number } | undefined} beach @param {number} [seconds] */
  function lay(beach, seconds) {
    const depth = beach
      ? [FOOT, -LAND].map((d) => [beach.shore - (100 * d) / beach.slope, d])
      : null;
    const sea = seaIn(figure);
    const unbaked = sea.bake && { sea: { ...sea, bake: undefined } };
    ease(figure, { ...unbaked, water: { depth } }, seconds);
    announce(figure, 'depth', depth);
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
    toggle(SEA_PANEL.beach, {
      get: () => figure.sim && Boolean(beachIn(figure)),
      set(on) {
        const shore = Math.round(figure.selected?.position[0] ?? 0) + 30;
        // The camera turns to face the shore.
        if (on) figure.view = { camera: { ...figure.view.camera, azimuth: 145 } };
        lay(on ? { slope: 8, shore } : undefined, NEW_SEA);
      },
    }),
    only(
      present,
      group(h('div'), [
        setting('slope', quantity(SEA_PANEL.slope, '%', 0.1, 100, [1, 30, 'log'])),
        setting('shore', quantity(SEA_PANEL.shore, 'm', -1e6, 1e6, [-20, 200])),
      ]),
    ),
  ]);
}
