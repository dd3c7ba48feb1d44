// Whether water can enter the selected body, and bailing it out.
import { BODY_CONTROLS, volumeText } from '../../../locale/index.js';
import { specOf } from '../../../sim/index.js';
import { button, h, only, setText, toggle } from '../../../ui/index.js';
import { changeBody } from '../binding.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */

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
    const onclick = () => changeBody(figure, 'flood', { floodedVolume: 0 }, 0);
    return only(() => figure.selected?.floodedVolume, {
      node: h(
        'div',
        { class: 'row', part: 'control' },
        text,
        button(BODY_CONTROLS.bail, onclick, { part: 'button' }),
      ),
      sync: () =>
        setText(
          text,
          BODY_CONTROLS.aboard(volumeText(figure.selected?.floodedVolume ?? 0, figure.view.units)),
        ),
    });
  },
};
