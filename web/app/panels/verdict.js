// Whether the selected body floats, which way up, and the figures behind that.
import { ballastOffer, control, hydrostaticsList, poseChips } from '../../element/index.js';
import { VERDICT } from '../../locale/index.js';
import { group, h, only, plain, section, setText } from '../../ui/index.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @param {Figure} figure */
export function verdictPanel(figure) {
  const name = h('p', { class: 'note subject' });
  return only(
    () => figure.selected,
    group(h('section', { class: 'answer', 'aria-label': VERDICT.title, tabindex: 0 }), [
      plain(name, () => setText(name, VERDICT.subject(figure.selected?.name))),
      control(figure, 'verdict'),
      control(figure, 'flood'),
      poseChips(figure),
      ballastOffer(figure),
    ]),
  );
}

/** @param {Figure} figure */
export function stabilityPanel(figure) {
  const { node, sync } = section(VERDICT.stability, [
    hydrostaticsList(figure),
    control(figure, 'stability'),
  ]);
  // The curve is slow to work out, so it waits until it can be seen.
  return only(
    () => figure.selected,
    plain(node, () => node.closest('[hidden]') || sync()),
  );
}
