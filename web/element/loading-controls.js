// The controls that load a body: its mass, a print's fill, water aboard and the hanging scale.
import { radiusOf } from '../render/frame.js';
import { isHung, scaleReading } from '../render/gauges.js';
import { roundStep } from '../render/pen.js';
import { specOf } from '../sim/inspect.js';
import { BODY } from '../sim/scene/schema.js';
import { weightsOf } from './ballast.js';
import { announce, announcedSlider, showOverlay } from './controls.js';
import { h, setText } from './dom.js';
import { LOADING } from './text.js';
import { group, only, remade, toggle } from './widgets.js';
import { volumeText } from './words.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('./widgets.js').Widget} Widget */
/** @typedef {import('../sim/scene/check.js').Field} Field */

/** Three lines from a 0.4 mm nozzle, and a common infill. */
const USUAL_PRINT = { wall: 0.0012, infill: 0.15 };

/** @type {(label: string, unit: string, min: number, max: number, slider: Field['slider']) => Field} */
export const quantity = (label, unit, min, max, slider) => ({
  type: 'number',
  label,
  unit,
  min,
  max,
  slider,
});

/** The mass of water that the selected body's solid displaces, roughly. @param {Figure} figure */
export const massScale = ({ selected: body }) =>
  body ? 10 ** Math.round(Math.log10(1000 * body.mesh.volume * body.scale ** 3)) : 1;

/** @param {Figure} figure @param {string} name @param {Partial<import('../sim/api.js').BodySpec>} changes @param {unknown} value */
function load(figure, name, changes, value) {
  figure.selected?.set(changes);
  announce(figure, name, value);
}

/** @param {Figure} figure @returns {Widget} */
function print(figure) {
  const present = () => figure.selected && specOf(figure.selected).print;
  /** @type {(part: 'wall' | 'infill', factor: number, field: Field) => Widget} */
  const setting = (part, factor, field) =>
    only(
      present,
      announcedSlider(figure, part, field, {
        get: () => factor * (present()?.[part] ?? 0),
        set: (value) =>
          figure.selected?.set({ print: { ...USUAL_PRINT, ...present(), [part]: value / factor } }),
      }),
    );
  return group(h('div'), [
    toggle(LOADING.print, {
      get: () => figure.selected && Boolean(present()),
      set: (on) =>
        load(figure, 'print', on ? { print: USUAL_PRINT, material: 'pla' } : { print: null }, on),
    }),
    setting('wall', 1000, quantity(LOADING.wall, 'mm', 0, 1e6, [0, 6])),
    setting('infill', 100, quantity(LOADING.infill, '%', 0, 100, [0, 100])),
  ]);
}

/** @param {Figure} figure @returns {Widget} */
function hangingScale(figure) {
  const hung = () => figure.selected && isHung(figure.selected);
  const reach = () => roundStep(figure.selected ? 2 * radiusOf(figure.selected) : 1);
  const reading = h('output', { class: 'row', 'aria-live': 'off' });
  const depth = () =>
    announcedSlider(
      figure,
      'scale',
      quantity(LOADING.lowered, 'm', -1e5, 1e5, [-reach(), reach()]),
      {
        step: reach() / 100,
        get: () => figure.selected && 0 - figure.selected.position[1],
        set(value) {
          const [x, , z] = figure.selected?.position ?? [0, 0, 0];
          figure.selected?.set({ position: [x, -value, z] });
        },
      },
    );
  const sync = () =>
    figure.selected &&
    setText(reading, LOADING.reading(scaleReading(figure.selected, figure.view.units)));
  return group(h('div'), [
    toggle(LOADING.hang, {
      get: hung,
      set(on) {
        const lock = (figure.selected && specOf(figure.selected).lock) ?? [];
        const turns = lock.filter((axis) => !['x', 'y', 'z'].includes(axis));
        if (on) showOverlay(figure, 'scale');
        load(
          figure,
          'scale',
          { lock: on ? ['x', 'y', 'z', ...turns] : turns, velocity: [0, 0, 0] },
          on,
        );
      },
    }),
    only(hung, remade(reach, depth)),
    only(hung, { node: reading, sync }),
  ]);
}

/** @type {Record<string, (figure: Figure) => Widget>} */
export const LOADING_CONTROLS = {
  mass: (figure) =>
    remade(
      () => massScale(figure),
      () =>
        announcedSlider(
          figure,
          'mass',
          { ...BODY.fields.mass, slider: [massScale(figure) / 100, 30 * massScale(figure), 'log'] },
          {
            get: () =>
              figure.selected &&
              weightsOf(figure.selected).reduce(
                (rest, { mass }) => rest - mass,
                figure.selected.mass,
              ),
            set: (mass) => figure.selected?.set({ mass }),
          },
        ),
    ),
  print,
  open: (figure) =>
    toggle(LOADING.open, {
      get() {
        const body = figure.selected;
        const open = body && specOf(body).open;
        return open || body?.mesh.repairs.some(({ kind }) => kind === 'holes' || kind === 'rims')
          ? Boolean(open)
          : undefined;
      },
      set: (open) => load(figure, 'open', { open }, open),
    }),
  flood(figure) {
    const text = h('span');
    const onclick = () => load(figure, 'flood', { floodedVolume: 0 }, 0);
    return only(() => figure.selected?.floodedVolume, {
      node: h(
        'div',
        { class: 'row', part: 'control' },
        text,
        h('button', { type: 'button', part: 'button', onclick }, LOADING.bail),
      ),
      sync: () =>
        setText(
          text,
          LOADING.aboard(volumeText(figure.selected?.floodedVolume ?? 0, figure.view.units)),
        ),
    });
  },
  scale: hangingScale,
};
