// Whether water can enter the selected body, and bailing it out.
import { BODY_CONTROLS, volumeText } from '../../../locale/index.js';
import { geometryOf, refusedWater, specOf } from '../../../sim/index.js';
import { button, h, only, setText, toggle } from '../../../ui/index.js';
import { bailOut } from '../../refloat.js';
import { announce, changeBody } from '../binding.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */

/** The water aboard, or why there is none. @param {import('../../../sim/index.js').Body} body @param {import('../../../locale/index.js').Units} units */
function waterText(body, units) {
  if (!refusedWater(body)) return BODY_CONTROLS.aboard(volumeText(body.floodedVolume, units));
  return geometryOf(body.mesh).openings.length > 0 ? BODY_CONTROLS.notOpen : BODY_CONTROLS.noHollow;
}

/** @type {Record<string, (figure: Figure) => Widget>} */
export const FLOODING_CONTROLS = {
  open: (figure) =>
    toggle(BODY_CONTROLS.open, {
      get() {
        const body = figure.selected;
        const open = body && specOf(body).open;
        return open || body?.mesh.repairs.some(({ kind }) => kind === 'holes' || kind === 'rims')
          ? Boolean(open)
          : undefined;
      },
      set: (open) => changeBody(figure, 'open', { open }, open),
    }),
  flood(figure) {
    const text = h('span');
    function onclick() {
      if (figure.sim && figure.selected) bailOut(figure.sim, figure.selected);
      announce(figure, 'flood', 0);
    }
    const clear = button('', onclick, { part: 'button' });
    const applies = ({ selected } = figure) =>
      selected && (selected.floodedVolume > 0 || refusedWater(selected));
    return only(applies, {
      node: h('div', { class: 'row', part: 'control' }, text, clear),
      sync() {
        const body = figure.selected;
        if (!body) return;
        setText(text, waterText(body, figure.view.units));
        setText(clear, refusedWater(body) ? BODY_CONTROLS.dismiss : BODY_CONTROLS.bail);
      },
    });
  },
};
