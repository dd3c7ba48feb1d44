// The student's table, which takes a row of readings at a click.
import { PLOTTED, announce, hides, isSmall, jointsOn, nameIn } from '../../../element/index.js';
import { shownUnit } from '../../../locale/index.js';
import {
  button,
  csvOf,
  each,
  group,
  h,
  heading,
  menu,
  only,
  plain,
  remade,
  removeButton,
  saveCsv,
  setText,
} from '../../../ui/index.js';
import { words } from '../../words.js';
import { typing } from '../inputs.js';
import { LIMITS } from './work.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */
/** @typedef {import('./work.js').Row} Row */

/** Those of these readings that give nothing away. @param {import('../../../sim/index.js').View} view @param {string[]} names */
export const readingsShown = (view, names) =>
  names.filter((name) => !hides(view, PLOTTED[name].givesAway));

/** @param {string} name */
export const readingLabel = (name) => words.TIME_PLOT[/** @type {'mass'} */ (name)];

/** A heading and a unit's size for each part of each reading. @param {Figure} figure @param {string[]} names */
function columnsOf({ sim, view }, names) {
  const bodies = sim?.bodies ?? [];
  if (!sim || bodies.length === 0) return [];
  const joined = bodies.find((body) => jointsOn(body).length > 0) ?? bodies[0];
  return names.flatMap((name) => {
    const { unit: usual, unitFor, of } = PLOTTED[name];
    const [unit, size] = shownUnit(unitFor?.(joined) ?? usual, view.units, bodies.every(isSmall));
    return of(joined, sim).map((_, i, { length }) => {
      const label = readingLabel(name);
      const part = length > 1 ? words.PLOT.column(label, 'xyz'[i]) : label;
      return { heading: heading({ label: part, unit }), size };
    });
  });
}

/** Call it once the figure runs. @param {Figure} figure @param {string[]} asked @param {import('./work.js').Keeper} keeper */
export function readingsTable(figure, asked, keeper) {
  const names = readingsShown(figure.view, asked);
  const columns = columnsOf(figure, names);
  const headings = [
    words.WORKSHEET.number,
    words.WORKSHEET.body,
    heading({ label: words.TIME_PLOT.time, unit: 's' }),
    ...columns.map((column) => column.heading),
    words.WORKSHEET.note,
  ];
  const bodyNames = () => figure.sim?.bodies.map((body) => nameOf(body)) ?? [];
  /** @param {import('../../../sim/index.js').Body} body */
  const nameOf = (body) =>
    nameIn(figure, body, words) ||
    words.DESCRIPTION.numbered((figure.sim?.bodies.indexOf(body) ?? 0) + 1);

  /** Rounding noise reads as zero. @param {Row} row @returns {(string | number)[]} */
  const cellsOf = (row) => [
    keeper.work.rows.indexOf(row) + 1,
    row.body,
    Number(row.time.toFixed(2)),
    ...columns.map(({ size }, i) => {
      const value = Number(((row.values[i] ?? 0) / size).toFixed(6)) + 0;
      return Math.abs(value) < 1e4 ? Number(value.toPrecision(4)) : Math.round(value);
    }),
    row.note,
  ];
  /** @param {Row} row */
  const textsOf = (row) =>
    cellsOf(row).map((cell) => (typeof cell === 'number' ? words.marked(`${cell}`) : cell));

  const news = h('p', { class: 'spoken', role: 'status' });
  function take() {
    const { sim, selected: body } = figure;
    if (!sim || !body) return;
    const values = names.flatMap((name) => PLOTTED[name].of(body, sim));
    const row = { body: nameOf(body), time: sim.time, values, note: '' };
    keeper.edit(({ rows }) => rows.push(row));
    const said = textsOf(row).map((text, i) => `${headings[i]} ${text}`);
    setText(news, said.slice(0, -1).join('; '));
  }
  const taker = button(words.WORKSHEET.take, take, { class: 'primary' });

  /** @param {Row} row */
  function rowOf(row) {
    const cells = headings.slice(0, -1).map(() => h('td'));
    const note = typing(h('input', { type: 'text', maxlength: LIMITS.note, dir: 'auto' }), {
      get: () => row.note,
      set: (text) => keeper.edit(() => (row.note = text)),
    });
    const remove = removeButton('×', () => {
      keeper.edit((work) => (work.rows = work.rows.filter((other) => other !== row)));
      taker.focus({ preventScroll: true });
    });
    return plain(h('tr', {}, ...cells, h('td', {}, note.node), h('td', {}, remove)), () => {
      const texts = textsOf(row);
      cells.forEach((cell, i) => setText(cell, texts[i]));
      note.node.setAttribute('aria-label', words.WORKSHEET.noteOn(texts[0]));
      remove.setAttribute('aria-label', words.WORKSHEET.removeRow(texts[0]));
      note.sync();
    });
  }

  const choice = () =>
    menu(
      words.WORKSHEET.body,
      bodyNames().map((name, i) => [`${i}`, name]),
      {
        get: () => `${figure.view.selected ?? 0}`,
        set(index) {
          figure.view = { selected: Number(index) };
          announce(figure, 'selected', figure.selected);
        },
      },
    );
  const save = button(words.PLOT.save, () =>
    saveCsv(words.WORKSHEET.readings, csvOf([headings, ...keeper.work.rows.map(cellsOf)])),
  );
  const hasRows = () => keeper.work.rows.length > 0;
  const head = h('tr', {}, ...headings.map((text) => h('th', { scope: 'col' }, text)), h('td'));
  const scroller = { class: 'table', tabindex: 0, role: 'group', 'aria-labelledby': 'readings' };
  const widget = group(h('section', {}, h('h2', { id: 'readings' }, words.WORKSHEET.readings)), [
    group(h('div', { class: 'line' }), [
      only(
        () => bodyNames().length > 1,
        remade(() => bodyNames().join('\n'), choice),
      ),
      plain(taker, () => (taker.disabled = keeper.work.rows.length >= LIMITS.rows)),
    ]),
    only(
      hasRows,
      group(h('div', scroller), [
        group(h('table', {}, h('thead', {}, head)), [
          each(h('tbody'), () => keeper.work.rows, rowOf),
        ]),
      ]),
    ),
    only(hasRows, plain(save)),
    plain(news),
  ]);
  return {
    ...only(() => columns.length > 0, widget),
    /** The headings, and then each row. */
    texts: () => [headings, ...keeper.work.rows.map(textsOf)],
  };
}
