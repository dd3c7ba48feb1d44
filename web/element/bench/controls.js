// The controls `bench`, `blocks` and `instruments`.
import { button, choiceButton, each, group, h, only, plain, setText } from '../../ui/index.js';
import { wordsOf } from '../controls/advanced/words.js';
import { announce } from '../controls/binding.js';
import { nameIn } from '../lab.js';
import { STAGE } from '../stage.js';
import { instrumentsIn, pickedUp, setInstruments } from './instruments.js';
import { canMove, isInTank, plateFor, putOrTake, refill, weigh } from './moves.js';
import { benchOf } from './room.js';
import { SET_NAMES, holds, layOut, takesBlocks } from './sets.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../ui/index.js').Widget} Widget */

/** So many bodies have a button. */
const MOST_LISTED = 8;

/** @param {string} label @param {Widget[]} widgets */
const row = (label, widgets) =>
  group(h('div', { class: 'bench', part: 'bench', role: 'group', 'aria-label': label }), widgets);

/** @param {Figure} figure @returns {Widget} */
function bench(figure) {
  const words = wordsOf(figure);
  const bodies = each(
    h('div', { class: 'choices' }),
    () => figure.sim?.bodies.slice(0, MOST_LISTED) ?? [],
    (body) => {
      const choose = () => announce(figure, 'selected', (figure.selected = body));
      const { node, sync } = choiceButton('', choose, () => body === figure.selected);
      return plain(node, () => {
        setText(node, nameIn(figure, body, words) || words.DESCRIPTION.unnamed);
        sync();
      });
    },
  );
  /** @type {(act: (figure: Figure) => void, applies: () => unknown, label: () => string) => Widget} */
  function action(act, applies, label) {
    const node = button('', () => act(figure), { part: 'button' });
    return only(
      applies,
      plain(node, () => setText(node, label())),
    );
  }
  const hasTank = () => figure.sim && benchOf(figure.sim);
  return only(
    hasTank,
    row(words.BENCH.title, [
      bodies,
      group(h('div', { class: 'actions' }), [
        action(
          putOrTake,
          () => canMove(figure),
          () => (isInTank(figure) ? words.BENCH.takeOut : words.BENCH.putIn),
        ),
        action(
          weigh,
          () => figure.selected && plateFor(figure),
          () => words.BENCH.weigh,
        ),
        action(
          refill,
          () => hasTank()?.spills,
          () => words.TANK_CONTROLS.refill,
        ),
      ]),
    ]),
  );
}

/** @param {Figure} figure @returns {Widget} */
function blocks(figure) {
  const words = wordsOf(figure);
  const choices = SET_NAMES.map((set) =>
    choiceButton(
      words.BLOCK_SETS[set],
      () => {
        layOut(figure, set, words);
        announce(figure, 'blocks', set);
      },
      () => holds(figure, set),
    ),
  );
  return only(
    () => takesBlocks(figure),
    row(words.BENCH.blocks, [group(h('div', { class: 'choices' }), choices)]),
  );
}

/** @param {Figure} figure @returns {Widget} */
function instruments(figure) {
  const { INSTRUMENTS } = wordsOf(figure);
  const choices = /** @type {const} */ (['ruler', 'stopwatch', 'gauge']).map((name) => {
    const isOut = () => Boolean(instrumentsIn(figure)[name]);
    const swap = () =>
      setInstruments(
        figure,
        isOut() ? { [name]: undefined } : pickedUp(figure, figure[STAGE], name),
      );
    return choiceButton(INSTRUMENTS[name], swap, isOut);
  });
  return row(INSTRUMENTS.title, [group(h('div', { class: 'actions' }), choices)]);
}

export const BENCH_CONTROLS = { bench, blocks, instruments };
