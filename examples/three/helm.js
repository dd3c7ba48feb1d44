// The keys, and the buttons that stand for them.

/** @type {Set<string>} */
const held = new Set();
const buttons = [...document.querySelectorAll('footer button')].map((button) => ({
  button,
  keys: button.getAttribute('data-keys')?.split(' ') ?? [],
}));

/** @param {{ button: Element, keys: string[] }} control @param {boolean} down */
function press({ button, keys }, down) {
  held[down ? 'add' : 'delete'](keys[0]);
  button.classList.toggle('held', down);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const control = buttons.find(({ keys }) => keys.includes(event.code));
  if (!control || (event.type === 'keydown' && event.target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  press(control, event.type === 'keydown');
}

addEventListener('keydown', onKey);
addEventListener('keyup', onKey);
addEventListener('blur', () => buttons.forEach((control) => press(control, false)));
for (const control of buttons) {
  for (const type of ['pointerdown', 'pointerup', 'pointerleave', 'pointercancel'])
    control.button.addEventListener(type, () => press(control, type === 'pointerdown'));
}

/** @type {(more: string, less: string) => number} */
const axis = (more, less) => Number(held.has(more)) - Number(held.has(less));

/** Each is -1, 0 or 1. */
export const readHelm = () => ({
  throttle: axis('ArrowUp', 'ArrowDown'),
  tiller: axis('ArrowRight', 'ArrowLeft'),
});
