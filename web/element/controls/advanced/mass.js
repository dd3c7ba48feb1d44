// The selected body's mass, and a 3D print's walls and infill.
import { BODY_CONTROLS } from '../../../locale/index.js';
import { BODY, specOf, volumeOf } from '../../../sim/index.js';
import { group, h, only, quantity, remade, toggle } from '../../../ui/index.js';
import { weightsOf } from '../../ballast.js';
import { announcedSlider, changeBody } from '../binding.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */
/** @typedef {import('../../../sim/index.js').Field} Field */

/** Three lines from a 0.4 mm nozzle, and a common infill. */
const USUAL_PRINT = { wall: 0.0012, infill: 0.15 };

/** The mass of water that the selected body's solid displaces, roughly. @param {Figure} figure */
export const massScale = ({ selected: body }) =>
  body ? 10 ** Math.round(Math.log10(1000 * volumeOf(body))) : 1;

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
    toggle(BODY_CONTROLS.print, {
      get: () => figure.selected && Boolean(present()),
      set: (on) =>
        changeBody(
          figure,
          'print',
          on ? { print: USUAL_PRINT, material: 'pla' } : { print: null },
          on,
        ),
    }),
    setting('wall', 1000, quantity(BODY_CONTROLS.wall, 'mm', 0, 1e6, [0, 6])),
    setting('infill', 100, quantity(BODY_CONTROLS.infill, '%', 0, 100, [0, 100])),
  ]);
}

/** @type {Record<string, (figure: Figure) => Widget>} */
export const MASS_CONTROLS = {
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
};
