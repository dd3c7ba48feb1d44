// In English a number box drops a comma without a word, so that 1,5 becomes 15.
import { wordsAt } from '../locale/index.js';

/** Before three digits, a mark may as well stand for thousands. */
const DOUBTFUL = /^-?[1-9]\d{0,2}\.\d{3}$/;

/**
 * Takes a typed or pasted comma or point as the decimal mark.
 * @param {HTMLInputElement} box
 * @returns {() => string} Once for each entry, says why it is ambiguous, if it is.
 */
export function acceptComma(box) {
  let typed = '';
  box.addEventListener('beforeinput', (event) => {
    if (event.data?.includes('.')) typed = '.';
    if (!event.data?.includes(',')) return;
    event.preventDefault();
    // A number box has no other way to insert at the caret.
    document.execCommand('insertText', false, event.data.replaceAll(',', '.'));
    typed = ',';
  });
  return () => {
    const { CONTROLS, marked, markFor } = wordsAt(box);
    const doubtful = typed === markFor('group') && DOUBTFUL.test(box.value);
    const say = typed === ',' ? CONTROLS.doubtful : CONTROLS.doubtfulPoint;
    typed = '';
    return doubtful ? say(marked(box.value), box.value.replace('.', '')) : '';
  };
}
