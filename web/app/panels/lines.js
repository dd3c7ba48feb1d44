// The Lines section: the selected body's lines, and towing.
import { announce, announcedSlider, linesOn } from '../../element/index.js';
import {
  button,
  each,
  group,
  h,
  menu,
  only,
  plain,
  quantity,
  remade,
  section,
  setText,
} from '../../ui/index.js';
import { inFleet } from '../bodies/fleet.js';
import { castOff, mooringsOf, otherEnd, tow } from '../bodies/rigging.js';
import { words } from '../words.js';

/** @typedef {import('../../element/index.js').Figure} Figure */
/** @typedef {import('../../sim/index.js').Body} Body */

const MOST_LISTED = 24;

/** @param {Body} body */
const nameOf = (body) => body.name || words.BODY_PANEL.unnamed;

/** @param {Figure} figure @param {import('../../sim/index.js').Line} line */
function lineControls(figure, line) {
  const [legend, tension] = [h('legend'), h('output', { class: 'row', 'aria-live': 'off' })];
  function remove() {
    line.remove();
    announce(figure, 'lines', undefined);
  }
  const usual = Number((line.length || 1).toPrecision(1));
  const taker = button(words.COMMON.remove, remove);
  return group(h('fieldset', {}, legend, taker), [
    announcedSlider(
      figure,
      'lines',
      quantity(words.LINES.length, 'm', 1e-4, 1e7, [usual / 10, 10 * usual, 'log']),
      {
        get: () => line.length,
        set: (value) => line.set({ length: value }),
      },
    ),
    plain(tension, () => {
      const other = figure.selected && otherEnd(line, figure.selected);
      const name = other ? words.LINES.to(nameOf(other)) : words.LINES.mooring;
      setText(legend, name);
      taker.setAttribute('aria-label', words.LINES.remove(name));
      setText(
        tension,
        words.LINES.tension(words.measureText(line.tension, 'N', figure.view.units)),
      );
    }),
  ]);
}

/** @param {Figure} figure @param {import('../shell/notice.js').Notice} notice */
export function linesPanel(figure, notice) {
  const others = () =>
    (figure.sim?.bodies ?? [])
      .filter((body) => body !== figure.selected && !inFleet(body))
      .slice(0, MOST_LISTED);
  /** @param {string} index */
  function takeInTow(index) {
    const [tug, towed] = [figure.selected, others()[Number(index)]];
    if (!tug || !index) return;
    const between = linesOn(tug).filter((line) => otherEnd(line, tug) === towed);
    const moorings = mooringsOf(towed);
    castOff(figure, [...between, ...moorings]);
    tow(figure, tug, towed);
    notice.tell(words.LINES.towing(nameOf(tug), nameOf(towed), moorings.length > 0));
    announce(figure, 'lines', undefined);
  }
  const choice = () =>
    menu(
      words.LINES.tow,
      [
        ['', words.LINES.choose],
        ...others().map((body, i) => /** @type {[string, string]} */ ([`${i}`, nameOf(body)])),
      ],
      {
        get: () => (others().length > 0 ? '' : undefined),
        set: takeInTow,
      },
    );
  return only(
    () => figure.selected,
    section(words.LINES.title, [
      each(
        h('div'),
        () => (figure.selected ? linesOn(figure.selected).slice(0, MOST_LISTED) : []),
        (line) => lineControls(figure, line),
      ),
      remade(() => JSON.stringify(others().map(nameOf)), choice),
    ]),
  );
}
