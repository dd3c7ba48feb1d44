// The buttons on the sea that drive and moor the selected body, and its helm.
import { announce, control, hasHelm, helmOf, reframe, specOf, steer } from '../../element/index.js';
import { button, find, group, h, only, plain, setText } from '../../ui/index.js';
import { castOff, holdsOn, moor, mooringsOf } from '../bodies/rigging.js';
import { words } from '../words.js';

/** @typedef {import('../../element/index.js').Figure} Figure */

/** @param {Figure} figure @param {boolean} on */
function showHelm(figure, on) {
  const others = (figure.view.controls ?? []).filter((name) => name !== 'helm');
  figure.view = { controls: on ? [...others, 'helm'] : others };
  reframe(figure, {});
}

/**
 * @param {Figure} figure @param {import('./notice.js').Notice} notice
 * @param {import('../../ui/index.js').Widget} playback It goes between the buttons.
 */
export function boatControls(figure, notice, playback) {
  /** @param {import('../../sim/index.js').Line[]} lines */
  function letGo(lines) {
    if (lines.length === 0) return;
    const restore = castOff(figure, lines);
    function run() {
      restore();
      announce(figure, 'lines', undefined);
    }
    notice.tell(words.BOAT_CONTROLS.castOffNotice, { label: words.COMMON.undo, run });
  }

  function drive() {
    const on = !hasHelm(figure);
    for (const body of figure.sim?.bodies ?? []) {
      if (!on && specOf(body).motor) body.set({ motor: null });
    }
    showHelm(figure, on);
    if (!on || !figure.selected) return announce(figure, 'helm', null);
    find('#hint')?.remove();
    letGo(holdsOn(figure.selected));
    figure.paused = false;
    steer(figure, helmOf(figure));
    figure.focus({ preventScroll: true });
  }

  const isMoored = () => figure.selected && mooringsOf(figure.selected).length > 0;
  function tieUp() {
    const { selected } = figure;
    if (!selected) return;
    if (isMoored()) letGo(mooringsOf(selected));
    else moor(figure, selected);
    announce(figure, 'lines', undefined);
  }

  const [driving, mooring] = [drive, tieUp].map((action) => button('', action, { class: 'pill' }));
  const helm = only(() => hasHelm(figure), control(figure, 'helm'));
  figure.addEventListener('tick', helm.sync);
  const buttons = [
    plain(driving, () => {
      setText(driving, hasHelm(figure) ? words.BOAT_CONTROLS.stop : words.BOAT_CONTROLS.drive);
      driving.disabled = !figure.selected && !hasHelm(figure);
      document.body.classList.toggle('driving', hasHelm(figure));
    }),
    playback,
    plain(mooring, () => {
      setText(mooring, isMoored() ? words.BOAT_CONTROLS.castOff : words.BOAT_CONTROLS.moor);
      mooring.disabled = !figure.selected;
    }),
  ];
  return [helm, group(h('div', { class: 'boat-buttons' }), buttons)];
}
