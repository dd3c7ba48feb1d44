// The selected body's hydrostatics at a range of drafts, as a file for a spreadsheet.
import { shownUnit } from '../../../locale/index.js';
import { hydrostaticTableOf } from '../../../trials/index.js';
import { button, csvOf, h, heading, saveCsv } from '../../../ui/index.js';
import { GIVES_AWAY, hides, nameIn } from '../../lab.js';
import { wordsOf } from './words.js';
import { isSmall } from '../../readings/quantities.js';

/** @typedef {import('../../../locale/index.js').StudyWords} Words */
/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').View} View */

/** The columns, each with its metric unit. `mass` is the displacement's. */
const COLUMNS = /** @type {const} */ ([
  ['draft', 'm'],
  ['mass', 'kg'],
  ['displacedVolume', 'm³'],
  ['waterplaneArea', 'm²'],
  ['wettedArea', 'm²'],
  ['waterlineLength', 'm'],
  ['waterlineBeam', 'm'],
  ['lcb', 'm'],
  ['lcf', 'm'],
  ['kb', 'm'],
  ['kg', 'm'],
  ['gm', 'm'],
  ['gmLongitudinal', 'm'],
  ['freeSurface', 'm'],
  ['freeboard', 'm'],
]);

/** The unit to write in place of an SI one, and its size in that. @param {string} unit @param {Body} body @param {View} view */
function unitFor(unit, body, view) {
  const [name, size] = shownUnit(unit, view.units, isSmall(body));
  return { name, size };
}

/** @param {import('../../../sim/index.js').Sim} sim @param {Body} body @param {View} view @param {Words} words */
function tableOf(sim, body, view, words) {
  // Mass over volume is the water's density, and the mass at the draft that is seen is the body's.
  const columns = COLUMNS.filter(([key]) => key !== 'mass' || !hides(view, GIVES_AWAY.share)).map(
    ([key, unit]) => ({ key, ...unitFor(unit, body, view) }),
  );
  const rows = hydrostaticTableOf(sim, body, unitFor('m', body, view).size).map((row) =>
    columns.map(({ key, size }) => Number((row[key] / size).toPrecision(5))),
  );
  const headings = columns.map(({ key, name }) =>
    heading({ label: words.HYDROSTATIC_TABLE[key], unit: name }),
  );
  return [
    [words.HYDROSTATIC_TABLE.body, ...headings],
    ...rows.map((row) => [nameIn({ view, sim }, body, words) || words.STABILITY.unnamed, ...row]),
  ];
}

/** A row with a button that saves the table. @param {import('../../figure.js').Figure} figure */
export function hydrostaticTable(figure) {
  const words = wordsOf(figure);
  function save() {
    const { sim, selected: body, view } = figure;
    if (!sim || !body) return;
    saveCsv(words.HYDROSTATIC_TABLE.title, csvOf(tableOf(sim, body, view, words)));
  }
  return h(
    'div',
    { class: 'row', part: 'control' },
    h('span', {}, words.HYDROSTATIC_TABLE.title),
    button(words.HYDROSTATIC_TABLE.save, save, { part: 'button' }),
  );
}
