// What the teacher learns of one student: their mystery, the right answers, and how theirs compare.
import { shownUnit } from '../../../locale/index.js';
import { csvOf, heading } from '../../../ui/index.js';
import { words } from '../../words.js';
import { isRight, numberIn, rightAnswers, unitOf } from '../answers.js';
import { drawn, plainName, sceneFor } from '../mystery.js';
import { QUANTITIES, subjectsOf } from '../quantities.js';
import { takesNumber, worksheetOf } from '../schema.js';
import { versionOf } from '../secrets.js';

/** @typedef {Awaited<ReturnType<typeof marksOf>>} Marks */

/** The file's own word on whether an answer is right is not taken. @param {import('../../../sim/index.js').Scene} lab @param {Partial<import('../handed-in.js').HandedIn> & { work: import('../student/work.js').Work }} file */
export async function marksOf(lab, { version, work: { name, drawnFor = name, answers } }) {
  const { questions, mysteries, seed } = worksheetOf(lab.view?.lab);
  const rights = await rightAnswers(sceneFor(lab, drawnFor));
  return {
    name,
    cautions: [
      ...(version !== undefined && version !== versionOf(lab) ? [words.MARKING.otherVersion] : []),
      ...(plainName(drawnFor) !== plainName(name) ? [words.MARKING.drawnFor(drawnFor)] : []),
    ],
    values: mysteries.map((mystery) => {
      const [unit, size] = shownUnit(QUANTITIES[mystery.of].unit, lab.view?.units);
      const subject = subjectsOf(mystery.of, lab)?.[mystery.index];
      const label = words.LAB_HIDDEN[mystery.of];
      return {
        label: subject ? words.PLOT.column(label, subject) : label,
        unit,
        value: Number((drawn(mystery, seed, drawnFor) / size).toPrecision(4)),
      };
    }),
    answers: questions.map((question, i) => {
      const [answer, right] = [answers[i] ?? { text: '' }, rights[i]];
      const passes = right === undefined ? undefined : isRight(question, answer, right);
      return { question, answer, right, passes };
    }),
  };
}

/** @param {number | undefined} value */
const figure = (value) => (Number.isFinite(value) ? Number(value?.toPrecision(6)) : '');

/** @param {boolean | undefined} passes */
export const outcomeOf = (passes) =>
  passes === undefined ? '' : passes ? words.MARKING.right : words.MARKING.wrong;

/** Each column's heading, and its cell. @param {Marks} marks @returns {[string, string | number][]} */
function columnsOf({ name, cautions, values, answers }) {
  const asked = answers.flatMap(({ question, answer, right, passes }, i) => {
    const [label, unit] = [words.LAB_FORM.question(i + 1), unitOf(question)];
    if (!takesNumber(question)) return [[label, answer.text]];
    const part = (/** @type {string} */ what) => words.PLOT.column(label, what);
    return [
      [heading({ label, unit }), figure(numberIn(question, answer))],
      [heading({ label: part(words.LAB_FORM.rightAnswer), unit }), figure(right)],
      [part(words.MARKING.outcome), outcomeOf(passes)],
      [part(words.MARKING.tries), answer.tries ?? 0],
    ];
  });
  return /** @type {[string, string | number][]} */ ([
    [words.MARKING.student, name],
    ...values.map((each) => [heading(each), each.value]),
    ...asked,
    [words.MARKING.score, answers.filter(({ passes }) => passes).length],
    [words.TRIALS.remarks, cautions.join(' ')],
  ]);
}

/** A row for each student. @param {Marks[]} all */
export function marksCsv(all) {
  const rows = all.map(columnsOf);
  return csvOf([rows[0].map(([head]) => head), ...rows.map((row) => row.map(([, cell]) => cell))]);
}
