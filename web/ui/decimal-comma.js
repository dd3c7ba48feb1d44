// In English a number box drops a comma without a word, so that 1,5 becomes 15.
import { CONTROLS } from '../locale/index.js';

/** A comma before three digits may as well mark thousands. */
const DOUBTFUL = /^-?[1-9]\d{0,2}\.\d{3}$/;

/**
 * Enters a typed or pasted comma as a decimal point.
 * @param {HTMLInputElement} box
 * @returns {() => string} Once for each entry, says why it is ambiguous, if it is.
 */
export function acceptComma(box) {
  let comma = false;
  box.addEventListener('beforeinput', (event) => {
    if (event.data?.includes('.')) comma = false;
    if (!event.data?.includes(',')) return;
    event.preventDefault();
    // A number box has no other way to insert at the caret.
    document.execCommand('insertText', false, event.data.replaceAll(',', '.'));
    comma = true;
  });
  return () => {
    const doubtful = comma && DOUBTFUL.test(box.value);
    comma = false;
    return doubtful ? CONTROLS.doubtful(box.value, box.value.replace('.', '')) : '';
  };
}
