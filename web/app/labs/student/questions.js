// The questions as a student answers them.
import { button, group, h, plain, plainMessage, setText } from '../../../ui/index.js';
import { words } from '../../words.js';
import { givenUnit, isRight, numberIn, rightAnswers, unitOf } from '../answers.js';
import { numberBox, typing } from '../inputs.js';
import { takesNumber, worksheetOf } from '../schema.js';
import { unitsLike } from '../units.js';
import { LIMITS } from './work.js';

/** @typedef {import('../answers.js').Answer} Answer */
/** @typedef {import('../schema.js').Question} Question */
/** @typedef {{ get(): Answer, change(changes: Partial<Answer>): void }} Slot */

/** @param {Question} question @param {number} place From 1. @param {Slot} slot @param {(() => Promise<number | undefined>) | false} findRight */
function numberAnswer(question, place, { get, change }, findRight) {
  const label = words.WORKSHEET.answerTo(place);
  const outcome = h('p', { class: 'outcome', role: 'status' });
  /** Why the last check gave no outcome. */
  let trouble = '';
  /** @param {Partial<Answer>} changes */
  function revise(changes) {
    trouble = '';
    change({ ...changes, right: undefined });
  }
  const box = numberBox(label, { get: () => get().text, set: (text) => revise({ text }) });
  const options = unitsLike(unitOf(question)).map((name) => h('option', {}, name));
  const units = h('select', { 'aria-label': words.WORKSHEET.unitOf(place) }, ...options);
  units.addEventListener('change', () => revise({ unit: units.value }));

  async function judge() {
    if (!findRight || box.complaint.textContent) return;
    try {
      const right = await findRight();
      const answer = get();
      if (right === undefined) throw new Error(words.WORKSHEET.uncheckable);
      if (Number.isNaN(numberIn(question, answer))) throw new Error(words.WORKSHEET.noNumber);
      // The same answer is no new try.
      if (answer.right !== undefined) return;
      trouble = '';
      change({ right: isRight(question, answer, right), tries: (answer.tries ?? 0) + 1 });
    } catch (error) {
      setText(outcome, (trouble = plainMessage(error, words)));
    }
  }
  box.node.addEventListener('keyup', ({ key }) => key === 'Enter' && judge());
  const checker = button(words.WORKSHEET.check, judge, {
    'aria-label': words.WORKSHEET.checkAnswer(place),
  });
  const line = h(
    'div',
    { class: 'line' },
    box.node,
    ...(options.length > 1 ? [units] : [unitOf(question)]),
    ...(findRight ? [checker] : []),
  );
  return plain(h('div', {}, line, box.complaint, outcome), () => {
    const { right } = get();
    const within = `${words.rounded(question.tolerance)}%`;
    const said = right ? words.WORKSHEET.right(within) : words.WORKSHEET.wrong(within);
    box.sync();
    units.value = givenUnit(question, get());
    outcome.classList.toggle('right', Boolean(right));
    setText(outcome, right === undefined ? trouble : said);
  });
}

/** @param {import('../../../sim/index.js').FullScene} scene The student's own. @param {import('./work.js').Keeper} keeper */
export function questionList(scene, keeper) {
  const { questions, checks } = worksheetOf(scene.view.lab);
  /** @type {ReturnType<typeof rightAnswers> | undefined} */
  let rights;

  const items = questions.map((question, i) => {
    /** @type {Slot} */
    const slot = {
      get: () => keeper.work.answers[i] ?? { text: '' },
      change: (changes) =>
        keeper.edit((work) => {
          work.answers = questions.map((_, j) => work.answers[j] ?? { text: '' });
          Object.assign(work.answers[i], changes);
        }),
    };
    const findRight = async () => (await (rights ??= rightAnswers(scene)))[i];
    const id = `question-${i + 1}`;
    const area = { rows: 3, maxlength: LIMITS.answer, dir: 'auto' };
    const answer = takesNumber(question)
      ? numberAnswer(question, i + 1, slot, checks && findRight)
      : typing(h('textarea', { ...area, 'aria-label': words.WORKSHEET.answerTo(i + 1) }), {
          get: () => slot.get().text,
          set: (text) => slot.change({ text }),
        });
    (answer.node.querySelector('input') ?? answer.node).setAttribute('aria-describedby', id);
    return group(h('li', {}, h('p', { id, class: 'prose' }, question.text)), [answer]);
  });
  return group(
    h('section', { hidden: items.length === 0 }, h('h2', {}, words.WORKSHEET.questions)),
    [group(h('ol'), items)],
  );
}
