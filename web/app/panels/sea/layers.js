// Lighter fluids that lie on the water.
import { announce, asideOf, isSmall, refit, settingsIn } from '../../../element/index.js';
import { roundStep } from '../../../locale/index.js';
import { FLUIDS, deepest, sizeOf } from '../../../sim/index.js';
import {
  each,
  group,
  h,
  menu,
  only,
  plain,
  quantity,
  remade,
  removeButton,
  slider,
} from '../../../ui/index.js';
import { words } from '../../words.js';
import { tankIn } from './tank.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */
/** @typedef {{ density: number, viscosity?: number, thickness: number }} Layer */

/** The library takes no more. */
const MOST = 8;

/** @param {Figure} figure @param {import('../../shell/notice.js').Notice} notice */
export function layersPanel(figure, notice) {
  const present = () => settingsIn(figure)?.water.layers ?? [];
  /** A thickness that suits the bodies and the depth. */
  function usual() {
    const depth = deepest(settingsIn(figure)?.water.depth ?? null);
    return roundStep(Math.min(depth / 6, figure.selected ? sizeOf(figure.selected) / 2 : 0.5));
  }
  /** The waves wait for the last layer to go. @param {Layer[]} layers */
  function change(layers) {
    const { sim } = figure;
    if (!sim) return;
    const [aside, open] = [asideOf(sim), !tankIn(figure)];
    if (open && present().length === 0) {
      aside.underLayers = settingsIn(figure)?.sea;
      if (sim.sea.significantHeight > 0) notice.tell(words.FLUID_PANEL.calmed);
    }
    const sea = layers.length > 0 ? { model: 'calm' } : aside.underLayers;
    sim.set({ ...(open && sea && { sea }), water: { layers: layers.length > 0 ? layers : null } });
    refit(sim);
    announce(figure, 'layers', layers);
  }

  /** Those that would float on the water, and are not there yet. */
  const offered = () =>
    Object.entries(FLUIDS).filter(
      ([, { density }]) =>
        density < (settingsIn(figure)?.water.density ?? 0) &&
        !present().some((layer) => layer.density === density),
    );
  const adder = () =>
    menu(
      words.FLUID_PANEL.addLayer,
      [
        ['', words.FLUID_PANEL.choose],
        ...offered().map(([id]) => /** @type {[string, string]} */ ([id, words.FLUID_NAMES[id]])),
      ],
      {
        get: () => '',
        set(name) {
          const fluid = offered().find(([id]) => id === name)?.[1];
          const layers = fluid && [...present(), { ...fluid, thickness: usual() }];
          if (layers) change(layers.sort((a, b) => a.density - b.density));
        },
      },
    );

  /** @param {number} density */
  function row(density) {
    const id = Object.entries(FLUIDS).find(([, fluid]) => fluid.density === density)?.[0];
    const name = id
      ? words.FLUID_NAMES[id]
      : words.measureText(density, 'kg/m³', figure.view.units);
    const isIt = (/** @type {Layer} */ layer) => layer.density === density;
    const thickness = () =>
      slider(quantity(words.FLUID_PANEL.thickness, 'm', 1e-6, 1e5, [usual() / 10, 4 * usual()]), {
        prefix: words.FLUID_PANEL.owner(name),
        step: usual() / 50,
        small: () => isSmall(figure.selected),
        get: () => present().find(isIt)?.thickness,
        set: (value) =>
          change(present().map((layer) => (isIt(layer) ? { ...layer, thickness: value } : layer))),
      });
    const remove = removeButton(
      words.COMMON.remove,
      () => change(present().filter((layer) => !isIt(layer))),
      {
        'aria-label': words.FLUID_PANEL.removeLayer(name),
      },
    );
    return group(h('div'), [
      plain(h('div', { class: 'row' }, h('strong', {}, name), remove)),
      remade(usual, thickness),
    ]);
  }

  return group(h('div'), [
    only(
      () => offered().length > 0 && present().length < MOST,
      remade(() => `${offered().map(([id]) => id)}`, adder),
    ),
    each(h('div'), () => present().map(({ density }) => density), row),
  ]);
}
