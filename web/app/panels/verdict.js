// Whether the selected body floats, which way up, and the figures behind that.
import { ballastOffer, control, hydrostaticsList, poseChips } from '../../element/index.js';
import { group, h, only, plain, section, setText } from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {import('../../element/index.js').Figure} Figure */

/** The ways to right the body. @param {Figure} figure */
export const remedies = (figure) =>
  group(h('div', { class: 'remedies' }), [poseChips(figure), ballastOffer(figure)]);

/** @param {Figure} figure @param {HTMLElement} slot A place for the remedies. */
export function verdictPanel(figure, slot) {
  const name = h('p', { class: 'note subject' });
  return only(
    () => figure.selected,
    group(h('section', { class: 'answer', 'aria-label': words.VERDICT.title }), [
      plain(name, () => setText(name, words.VERDICT.subject(figure.selected?.name))),
      control(figure, 'verdict'),
      control(figure, 'flood'),
      plain(slot),
    ]),
  );
}

/** @param {Figure} figure */
export function stabilityPanel(figure) {
  const { node, sync } = section(words.VERDICT.stability, [
    hydrostaticsList(figure),
    control(figure, 'stability'),
  ]);
  // The curve is slow to work out, so it waits until it can be seen.
  return only(
    () => figure.selected,
    plain(node, () => node.closest('[hidden]') || sync()),
  );
}
