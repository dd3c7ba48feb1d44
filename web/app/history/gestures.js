// Tells one thing that the user does from the next. All that follows from one is undone together.

/** @param {Element} node */
function nameOf(node) {
  const label = node.closest('label');
  const text = node.ariaLabel ?? (label?.querySelector('.label') ?? label ?? node).textContent;
  return (text ?? '').trim().slice(0, 60);
}

/**
 * A gesture is a click, a key, a drop, a drag, or a run of typing or of arrow keys in one input.
 * @param {(name: string) => void} begin Gets the name of the control that is worked, or '' for the picture.
 */
export function watchGestures(begin) {
  /** The input that the present gesture works. @type {EventTarget | undefined} */
  let working;
  /** @param {Event} event */
  function listen(event) {
    const { type, repeat } = /** @type {KeyboardEvent} */ (event);
    const [target] = event.composedPath();
    if (!(target instanceof Element) || (type === 'change' && event instanceof CustomEvent)) return;
    const control = target.closest('button, select, input, textarea');
    const runsOn = control?.matches('[type=range], [type=text], input:not([type]), textarea');
    if (repeat || (runsOn && control === working && type !== 'pointerdown')) return;
    working = control ?? undefined;
    begin(control && !control.matches('[type=file]') ? nameOf(control) : '');
  }
  for (const type of ['pointerdown', 'click', 'keydown', 'input', 'change', 'drop'])
    document.addEventListener(type, listen, { capture: true });
  return {
    /** Whatever comes next is a new one. */
    end: () => (working = undefined),
  };
}
