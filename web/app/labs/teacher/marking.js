// Marking the files that students hand in, against the lab that is open.
import { decodeText, readBlob } from '../../../sim/index.js';
import { button, chips, group, h, only, plain, plainMessage, saveCsv } from '../../../ui/index.js';
import { words } from '../../words.js';
import { unitOf } from '../answers.js';
import { answerText, readHandedIn } from '../handed-in.js';
import { sheetIn } from './editor.js';
import { marksCsv, marksOf, outcomeOf } from './marks.js';

/** @typedef {import('./marks.js').Marks} Marks */

/** @param {Marks} marks @param {boolean} handedIn Otherwise it only gives the right answers. */
function cardOf({ name, cautions, values, answers }, handedIn) {
  const lines = answers.flatMap(({ question, answer, right, passes }, i) => {
    const truth = `${words.rounded(right ?? 0, 4)} ${unitOf(question)}`.trim();
    const remarks = [
      ...(right === undefined ? [] : [words.MARKING.shouldBe(truth)]),
      ...(answer.tries ? [words.WORKSHEET.tries(answer.tries)] : []),
    ];
    const said = [
      handedIn && h('p', { dir: 'auto' }, answerText(question, answer)),
      handedIn && passes !== undefined && h('strong', {}, `${outcomeOf(passes)} `),
      remarks.length > 0 && h('span', {}, remarks.join(' · ')),
    ].filter((node) => node instanceof Node);
    return said.length > 0 ? [h('li', { value: i + 1 }, ...said)] : [];
  });
  const judged = answers.filter(({ passes }) => passes !== undefined);
  const score = words.MARKING.scored(judged.filter(({ passes }) => passes).length, judged.length);
  return h(
    'div',
    { class: 'marks' },
    h('h4', {}, h('bdi', {}, name), handedIn && judged.length > 0 ? ` · ${score}` : ''),
    ...cautions.map((text) => h('p', { class: 'caution' }, text)),
    ...values.map(({ label, value, unit }) =>
      h('p', {}, `${label}: ${words.rounded(value, 4)} ${unit}`),
    ),
    h('ol', {}, ...lines),
  );
}

/** @param {import('../../../element/index.js').Figure} figure */
export function marking(figure) {
  const cards = h('div', { 'aria-live': 'polite' });
  /** @type {Marks[]} */
  let marked = [];
  /** A later request takes the place of one that is still being worked out. */
  let requests = 0;
  const save = button(words.MARKING.save, () => saveCsv(words.MARKING.title, marksCsv(marked)));

  /** @param {{ label: string, read(): Promise<Parameters<typeof marksOf>[1]> }[]} sources */
  async function show(sources) {
    const [request, lab] = [++requests, figure.scene];
    marked = [];
    cards.replaceChildren();
    save.hidden = true;
    for (const { label, read } of sources) {
      try {
        const file = await read();
        const marks = lab && (await marksOf(lab, file));
        if (!marks || request !== requests) return;
        if (file.version !== undefined) marked.push(marks);
        cards.append(cardOf(marks, file.version !== undefined));
      } catch (error) {
        if (request !== requests) return;
        const text = `${words.SESSION.fileFailed(label)} ${plainMessage(error, words)}`;
        cards.append(h('p', { class: 'caution' }, text));
      }
    }
    save.hidden = marked.length === 0;
  }

  const picker = h('input', { type: 'file', multiple: true, accept: '.html,.htm', hidden: true });
  picker.addEventListener('change', () => {
    const files = [...(picker.files ?? [])].sort((a, b) => a.name.localeCompare(b.name));
    show(
      files.map((file) => ({
        label: file.name,
        read: async () => readHandedIn(decodeText(await readBlob(file))),
      })),
    );
    picker.value = '';
  });
  const box = h('input', { type: 'text', dir: 'auto' });
  box.addEventListener('change', () => {
    const work = { name: box.value, rows: [], answers: [] };
    show(box.value.trim() ? [{ label: box.value, read: async () => ({ work }) }] : []);
  });
  save.hidden = true;
  /** Marks are for the scene that they were made with. */
  let markedSim = figure.sim;
  return group(h('div', {}, h('h3', { class: 'subhead' }, words.MARKING.title), picker), [
    plain(
      chips(
        button(words.MARKING.open, () => picker.click()),
        save,
      ),
    ),
    only(
      () => sheetIn(figure).mysteries.length > 0,
      plain(h('label', { class: 'writing' }, words.MARKING.lookUp, box)),
    ),
    plain(cards, () => {
      if (markedSim !== figure.sim) show([]);
      markedSim = figure.sim;
    }),
  ]);
}
