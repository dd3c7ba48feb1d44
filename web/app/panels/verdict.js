// Whether the selected body floats, which way up, and the figures behind that.
import {
  ballastOffer,
  control,
  hydrostaticsList,
  poseChips,
  seaIn,
  settingsIn,
} from '../../element/index.js';
import { button, chips, group, h, only, plain, section, setText } from '../../ui/index.js';
import { words } from '../words.js';
import { changeSea } from './sea/edits.js';

/** @typedef {import('../../element/index.js').Figure} Figure */

/** The ways to right the body. @param {Figure} figure */
export function remedies(figure) {
  /** The sea that the advice calmed, until the user has another. @type {{ sim: unknown, sea: unknown } | undefined} */
  let calmed;
  function calm() {
    const sea = settingsIn(figure)?.sea;
    changeSea(figure, { model: 'calm' }, 0);
    calmed = { sim: figure.sim, sea };
  }
  function isCalmed() {
    if (calmed?.sim !== figure.sim || seaIn(figure).model !== 'calm') calmed = undefined;
    return calmed;
  }
  const back = button(words.VERDICT.wavesBack, () => calmed && changeSea(figure, calmed.sea));
  return group(h('div', { class: 'remedies' }), [
    poseChips(figure),
    ballastOffer(figure, calm),
    only(isCalmed, plain(chips(back))),
  ]);
}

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
