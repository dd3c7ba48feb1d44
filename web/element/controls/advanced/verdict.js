// How the selected body comes to rest, in a sentence.
import { restOf, settingsOf } from '../../../sim/index.js';
import { h, setText } from '../../../ui/index.js';
import { GIVES_AWAY, hides } from '../../lab.js';
import {
  fateOf,
  groundingOf,
  isSunk,
  looksWettedOnly,
  whereaboutsOf,
} from '../../readings/fate.js';
import { wordsOf } from '../../page/language.js';
import { lieAndWater, whenSettled } from './settled.js';

/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').Sim} Sim */

/** @param {import('../../figure.js').Figure} figure */
export function verdict(figure) {
  const words = wordsOf(figure);
  const sentence = document.createTextNode('');
  const remarks = h('small');
  const node = h('p', { class: 'verdict', part: 'verdict' }, sentence);
  /** @param {Sim} sim @param {Body} body */
  const work = (sim, body) => ({
    ...fateOf(sim, body, figure.view, words),
    sim,
    rest: restOf(sim, body),
    // The remark would tell a lab's students that the body is about as dense as the water.
    wettedOnly:
      !hides(figure.view, GIVES_AWAY.share) && looksWettedOnly(body, settingsOf(sim).water.density),
  });
  /** @param {ReturnType<typeof work>} answer @param {Body} body */
  function show({ sim, phrase, forWater, rest, wettedOnly }, body) {
    const { view } = figure;
    const aground = groundingOf(sim, body, rest, view, words);
    setText(
      sentence,
      (forWater ? words.STABILITY.flooded : words.STABILITY.verdict)(aground ?? phrase),
    );
    const said = [
      !aground && whereaboutsOf(sim, body, view, words),
      wettedOnly && words.STABILITY.wettedOnly,
    ];
    setText(remarks, said.map((text) => (text ? ` ${text}` : '')).join(''));
    if (!remarks.textContent) remarks.remove();
    else if (!remarks.parentNode) node.append(remarks);
  }
  return whenSettled(
    figure,
    node,
    work,
    show,
    (body) => `${lieAndWater(body)} ${figure.sim && isSunk(figure.sim, body)}`,
  );
}
