// The teacher's questions, and the readings that students' tables take.
import { PLOTTED, isSmall } from '../../../element/index.js';
import { shownUnit } from '../../../locale/index.js';
import { fold, group, h, menu, only, remade, slider, toggle } from '../../../ui/index.js';
import { words } from '../../words.js';
import { unitOf } from '../answers.js';
import { numberBox, writing } from '../inputs.js';
import { QUANTITIES } from '../quantities.js';
import { QUESTION, takesNumber } from '../schema.js';
import { readingLabel, readingsShown } from '../student/readings.js';
import { UNITS, unitsLike } from '../units.js';
import { editSheet, listEditor, sheetIn, subjectMenu } from './editor.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */
/** @typedef {import('../schema.js').Question} Question */

/** @param {Figure} figure @param {import('./editor.js').Slot<Question>} slot */
function questionFields(figure, { get, change }) {
  /** @param {string} kind */
  function setKind(kind) {
    if (kind === 'words') return change({ of: undefined, answer: undefined, unit: undefined });
    if (kind === 'number') return change({ of: undefined, answer: 0 });
    const [of, { view, selected }] = [/** @type {keyof typeof QUANTITIES} */ (kind), figure];
    const { unit, among } = QUANTITIES[of];
    const stays = among && among === QUANTITIES[get().of ?? 'gravity'].among;
    const index = stays ? get().index : among === 'bodies' ? (view.selected ?? 0) : 0;
    change({
      of,
      index,
      answer: undefined,
      unit: shownUnit(unit, view.units, isSmall(selected))[0],
    });
  }
  /** @type {[string, string][]} */
  const kinds = [
    ['words', words.LAB_FORM.inWords],
    ['number', words.LAB_FORM.myNumber],
    ...Object.entries(words.LAB_QUANTITIES),
  ];
  const number = numberBox(words.LAB_FORM.rightAnswer, {
    get: () => `${get().answer}`,
    set(text) {
      if (text && Math.abs(Number(text)) <= (QUESTION.fields.answer.max ?? 0))
        change({ answer: Number(text) });
    },
  });
  const numberRow = h(
    'div',
    { class: 'control' },
    h('span', { class: 'label' }, words.LAB_FORM.rightAnswer),
    number.node,
    number.complaint,
  );
  const units = () =>
    menu(
      words.LAB_FORM.unit,
      (get().of ? unitsLike(unitOf(get())) : ['', ...UNITS]).map((unit) => [
        unit,
        unit || words.LAB_FORM.noUnit,
      ]),
      { get: () => unitOf(get()), set: (unit) => change({ unit: unit || undefined }) },
    );
  return [
    writing(words.LAB_FORM.text, h('textarea', { rows: 2, maxlength: QUESTION.fields.text.max }), {
      get: () => get().text,
      set: (text) => change({ text }),
    }),
    menu(words.LAB_FORM.answer, kinds, {
      get: () => get().of ?? (takesNumber(get()) ? 'number' : 'words'),
      set: setKind,
    }),
    subjectMenu(figure, get, (index) => change({ index })),
    only(() => get().answer !== undefined, { node: numberRow, sync: number.sync }),
    only(
      () => takesNumber(get()),
      group(h('div'), [
        remade(() => get().of, units),
        slider(
          { ...QUESTION.fields.tolerance, caption: words.LAB_FORM.tolerance },
          { step: 0.5, get: () => get().tolerance, set: (tolerance) => change({ tolerance }) },
        ),
      ]),
    ),
  ];
}

/** @param {Figure} figure */
export const questionsEditor = (figure) =>
  group(h('div'), [
    listEditor(figure, 'questions', {
      legend: words.LAB_FORM.question,
      add: words.LAB_FORM.addQuestion,
      fresh: () => ({
        questions: [...sheetIn(figure).questions, { text: '', index: 0, tolerance: 5 }],
      }),
      fields: (slot) => questionFields(figure, slot),
    }),
    toggle(words.LAB_FORM.checks, {
      get() {
        const { questions, checks } = sheetIn(figure);
        return questions.some(takesNumber) ? checks : undefined;
      },
      set: (checks) => editSheet(figure, { checks }),
    }),
  ]);

/** The columns are in the order in which they were ticked. @param {Figure} figure */
export function readingsEditor(figure) {
  const chosen = () => sheetIn(figure).readings;
  const ticks = Object.keys(PLOTTED).map((name) =>
    toggle(readingLabel(name), {
      get: () => (readingsShown(figure.view, [name])[0] ? chosen().includes(name) : undefined),
      set: (on) =>
        editSheet(figure, {
          readings: [...chosen().filter((other) => other !== name), ...(on ? [name] : [])],
        }),
    }),
  );
  const props = { class: 'checks', role: 'group', 'aria-label': words.LAB_FORM.readings };
  return fold(words.LAB_FORM.readings, [group(h('div', props), ticks)]);
}
