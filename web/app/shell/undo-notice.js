// A notice of the edit that has just been made, with a button that undoes it.
import { LOOKING, announcedIn } from '../../element/index.js';
import { words } from '../words.js';

/** @typedef {ReturnType<typeof undoNotice>} UndoNotice */

/**
 * It is told after the edit's `change` event. It goes at the next, since its button would then undo that.
 * @param {import('../../element/index.js').Figure} figure @param {import('./notice.js').Notice} notice
 * @param {import('../history/history.js').History} history
 */
export function undoNotice(figure, notice, history) {
  /** @type {(() => unknown) | undefined} */
  let withdraw;
  for (const type of ['ready', 'change'])
    figure.addEventListener(type, (event) => {
      if (!LOOKING.includes(announcedIn(event).control)) withdraw?.();
    });
  /** @param {string} text */
  return (text) => {
    withdraw = notice.tell(text, { label: words.COMMON.undo, run: history.undo });
  };
}
