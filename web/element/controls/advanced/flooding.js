// Whether water can enter the selected body, and bailing it out.
import { bilgeWaterOf, geometryOf, refusedWater, specOf } from '../../../sim/index.js';
import { button, h, only, setText, toggle } from '../../../ui/index.js';
import { bailOut } from '../../edits/refloat.js';
import { announce, changeBody } from '../binding.js';
import { wordsOf } from './words.js';

/** @typedef {import('../../../locale/index.js').StudyWords} Words */
/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */

/** The water aboard, or why there is none. @param {import('../../../sim/index.js').Sim} sim @param {import('../../../sim/index.js').Body} body @param {import('../../../locale/index.js').Units} units @param {Words} words */
function waterText(sim, body, units, words) {
  if (!refusedWater(body))
    return words.BODY_CONTROLS.aboard(words.volumeText(bilgeWaterOf(sim, body), units));
  return geometryOf(body.mesh).openings.length > 0
    ? words.BODY_CONTROLS.notOpen
    : words.BODY_CONTROLS.noHollow;
}

/** @type {Record<string, (figure: Figure) => Widget>} */
export const FLOODING_CONTROLS = {
  open: (figure) =>
    toggle(wordsOf(figure).BODY_CONTROLS.open, {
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
    const words = wordsOf(figure);
    const text = h('span');
    function onclick() {
      if (figure.sim && figure.selected) bailOut(figure.sim, figure.selected);
      announce(figure, 'flood', 0);
    }
    const clear = button('', onclick, { part: 'button' });
    /** Once a body has had water, its row stays, so that the controls round it do not move. @type {WeakSet<object>} */
    const wetted = new WeakSet();
    function applies({ sim, selected: body } = figure) {
      if (!sim || !body) return false;
      if (bilgeWaterOf(sim, body) > 0) wetted.add(body);
      return wetted.has(body) || refusedWater(body);
    }
    return only(applies, {
      node: h('div', { class: 'row', part: 'control' }, text, clear),
      sync() {
        const { sim, selected: body } = figure;
        if (!sim || !body) return;
        setText(text, waterText(sim, body, figure.view.units, words));
        setText(clear, refusedWater(body) ? words.BODY_CONTROLS.dismiss : words.BODY_CONTROLS.bail);
      },
    });
  },
};
