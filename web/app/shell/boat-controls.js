// The buttons on the sea that drive and moor the selected body, and its helm.
import {
  announce,
  control,
  hasHelm,
  helmOf,
  listenForHelmKeys,
  reframe,
  specOf,
  steer,
} from '../../element/index.js';
import { button, find, group, h, only, plain, setText } from '../../ui/index.js';
import { holdsOn, moor, mooringsOf } from '../bodies/rigging.js';
import { words } from '../words.js';

/** @typedef {import('../../element/index.js').Figure} Figure */

/** @param {Figure} figure @param {boolean} on */
function showHelm(figure, on) {
  const others = (figure.view.controls ?? []).filter((name) => name !== 'helm');
  figure.view = { controls: on ? [...others, 'helm'] : others };
  reframe(figure, {});
}

/**
 * @param {Figure} figure @param {import('./undo-notice.js').UndoNotice} offerUndo
 * @param {import('../../ui/index.js').Widget} playback It goes between the buttons.
 */
export function boatControls(figure, offerUndo, playback) {
  /** Takes lines off, as a part of an edit. @param {import('../../sim/index.js').Line[]} lines @param {() => void} finish */
  function castOff(lines, finish) {
    for (const line of lines) line.remove();
    finish();
    if (lines.length > 0) offerUndo(words.BOAT_CONTROLS.castOffNotice);
  }

  function drive() {
    const on = !hasHelm(figure);
    for (const body of figure.sim?.bodies ?? []) {
      if (!on && specOf(body).motor) body.set({ motor: null });
    }
    showHelm(figure, on);
    if (!on || !figure.selected) return announce(figure, 'helm', null);
    find('#hint')?.remove();
    // On a phone, the helm has no room until the sheet is folded.
    helm.sync();
    if (!helm.node.offsetParent) find('#more[aria-expanded=true]')?.click();
    figure.paused = false;
    castOff(holdsOn(figure.selected), () => steer(figure, helmOf(figure)));
    figure.focus({ preventScroll: true });
  }

  const isMoored = () => figure.selected && mooringsOf(figure.selected).length > 0;
  function tieUp() {
    const { selected } = figure;
    if (!selected) return;
    const moorings = mooringsOf(selected);
    if (moorings.length === 0) moor(figure, selected);
    castOff(moorings, () => announce(figure, 'lines', undefined));
  }

  const [driving, mooring] = [drive, tieUp].map((action) => button('', action, { class: 'pill' }));
  const helm = only(() => hasHelm(figure), control(figure, 'helm'));
  figure.addEventListener('tick', helm.sync);
  listenForHelmKeys(figure, window);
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
