// The ballast that would right the selected body, and a button that adds it.
import { button, chips, h, plain, setText } from '../../../ui/index.js';
import { setBallast, weightsOf } from '../../ballast.js';
import { adviceFor } from '../../readings/advice.js';
import { relaunch } from '../../refloat.js';
import { wordsOf } from '../../page/language.js';
import { lieAndWater, whenSettled } from './settled.js';

/** @param {import('../../figure.js').Figure} figure */
export function ballastOffer(figure) {
  const words = wordsOf(figure);
  /** @type {ReturnType<typeof adviceFor>} */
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
    (sim, body) => adviceFor(sim, body, figure.view.units, words),
    (answer) => {
      advice = answer;
      setText(text, advice?.text ?? '');
      buttons.hidden = !advice?.weight;
    },
    lieAndWater,
  );
  return plain(node, () => {
    widget.sync();
    add.setAttribute('aria-disabled', String(node.hasAttribute('aria-busy')));
  });
}
