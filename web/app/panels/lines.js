// The Lines section: the selected body's lines, and towing.
import { announce, announcedSlider, isSmall, linesOn } from '../../element/index.js';
import {
  button,
  chips,
  each,
  group,
  h,
  menu,
  only,
  plain,
  quantity,
  remade,
  removeButton,
  section,
  setText,
} from '../../ui/index.js';
import { inFleet } from '../bodies/fleet.js';
import { mooringsOf, otherEnd, tow } from '../bodies/rigging.js';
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
  const taker = removeButton(words.COMMON.remove, remove);
  return group(h('fieldset', {}, legend, taker), [
    announcedSlider(
      figure,
      'lines',
      quantity(words.LINES.length, 'm', 1e-4, 1e7, [usual / 10, 10 * usual, 'log']),
      {
        small: () => isSmall(figure.selected),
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
  /** @type {Body | undefined} */
  let picked;
  const chosen = () => others().find((body) => body === picked) ?? others()[0];
  function takeInTow() {
    const [tug, towed] = [figure.selected, chosen()];
    if (!tug || !towed) return;
    const between = linesOn(tug).filter((line) => otherEnd(line, tug) === towed);
    const moorings = mooringsOf(towed);
    for (const line of [...between, ...moorings]) line.remove();
    tow(figure, tug, towed);
    notice.tell(words.LINES.towing(nameOf(tug), nameOf(towed), moorings.length > 0));
    announce(figure, 'lines', undefined);
  }
  // An arrow key changes a closed menu at once, so the menu only chooses and the button acts.
  const choice = () =>
    menu(
      words.LINES.tow,
      others().map((body, i) => [`${i}`, nameOf(body)]),
      {
        get: () => `${others().indexOf(chosen())}`,
        set: (index) => (picked = others()[Number(index)]),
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
      only(
        chosen,
        group(h('div'), [
          remade(() => JSON.stringify(others().map(nameOf)), choice),
          plain(chips(button(words.LINES.takeInTow, takeInTow))),
        ]),
      ),
    ]),
  );
}
