// The boxes that the teacher's form and the student's worksheet share.
import { acceptComma, h, plain, setText } from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {{ get(): string, set(text: string): void }} Binding */

/** A box that reports each keystroke. @param {HTMLInputElement | HTMLTextAreaElement} box @param {Binding} binding */
export function typing(box, { get, set }) {
  box.addEventListener('input', () => set(box.value));
  return plain(box, () => {
    if (box.value !== get()) box.value = get();
  });
}

/** The same under its label. @param {string} label @param {HTMLInputElement | HTMLTextAreaElement} box @param {Binding} binding */
export const writing = (label, box, binding) =>
  plain(h('label', { class: 'writing' }, label, box), typing(box, binding).sync);

/** Takes a point or a comma, and complains where that could mark thousands. @param {string} label @param {Binding} binding Its text has a point. */
export function numberBox(label, { get, set }) {
  const box = h('input', { type: 'number', step: 'any', 'aria-label': label });
  const complaint = h('small', { class: 'complaint', role: 'alert' });
  const doubt = acceptComma(box);
  box.addEventListener('input', () => {
    setText(complaint, '');
    set(box.value);
  });
  box.addEventListener('change', () =>
    setText(complaint, box.validity.badInput ? words.CONTROLS.notNumber(label) : doubt()),
  );
  function sync() {
    // What is half typed stays.
    if (document.activeElement !== box && box.value !== get()) box.value = get();
  }
  return { node: box, sync, complaint };
}
