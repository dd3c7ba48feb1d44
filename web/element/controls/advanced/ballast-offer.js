// The ballast that would right the selected body, and a button that adds it.
import { adviceOf, adviceText } from '../../../trials/index.js';
import { button, chips, h, plain, setText } from '../../../ui/index.js';
import { setBallast, weightsOf } from '../../ballast.js';
import { relaunch } from '../../refloat.js';
import { wordsOf } from '../../page/language.js';
import { attitudeAndWater, whenSettled } from './settled.js';

/** @param {import('../../figure.js').Figure} figure */
export function ballastOffer(figure) {
  const words = wordsOf(figure);
  /** @type {ReturnType<typeof adviceOf>} */
  let advice;
  const add = button(words.VERDICT.addBallast, () => {
    const { sim, selected: body } = figure;
    // Advice for an earlier loading is not to be taken.
    if (!sim || !body || !advice?.weight || node.hasAttribute('aria-busy')) return;
    const ballast = [...weightsOf(body), advice.weight];
    body.set({ ballast });
    relaunch(sim, body);
    setBallast(figure, body, ballast);
  });
  const [text, buttons] = [h('p', { class: 'note' }), chips(add)];
  const node = h('div', {}, text, buttons);
  buttons.hidden = true;
  const widget = whenSettled(
    figure,
    node,
    adviceOf,
    (answer) => {
      advice = answer;
      setText(text, advice ? adviceText(advice, { words, units: figure.view.units }) : '');
      buttons.hidden = !advice?.weight;
    },
    attitudeAndWater,
  );
  return plain(node, () => {
    widget.sync();
    add.setAttribute('aria-disabled', String(node.hasAttribute('aria-busy')));
  });
}
