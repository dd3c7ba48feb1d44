// The latest message that the playground shows over the sea.
import { button, h } from '../../ui/index.js';
import { words } from '../words.js';

/** @typedef {{ label: string, run(): void }} Action */
/** @typedef {ReturnType<typeof createNotice>} Notice */

/** @param {Element} parent */
export function createNotice(parent) {
  const node = parent.appendChild(h('div', { class: 'notice', hidden: true }));
  let timer = 0;
  /** Of the question that is showing. @type {((answer?: string) => void) | undefined} */
  let answer;

  function hide() {
    clearTimeout(timer);
    // An action runs once its notice is hidden, and its answer comes first.
    if (answer) queueMicrotask(answer);
    answer = undefined;
    node.hidden = true;
    node.replaceChildren();
  }

  /** @param {Action} action */
  function buttonFor(action) {
    const onclick = () => {
      hide();
      action.run();
    };
    return button(action.label, onclick);
  }

  /** @param {string} text @param {'status' | 'alert'} role @param {Action} action @param {...Node} more */
  function show(text, role, action, ...more) {
    hide();
    node.classList.toggle('problem', role === 'alert');
    node.append(h('p', { role }, text), ...more, buttonFor(action));
    node.hidden = false;
  }

  const OK = { label: words.COMMON.ok, run() {} };
  return {
    hide,
    /** Goes away by itself, or when the function that it returns is called. @param {string} text @param {Action} [action] */
    tell(text, action = OK) {
      show(text, 'status', action);
      timer = window.setTimeout(hide, 5000 + 50 * text.length);
      const said = node.firstChild;
      return () => said?.isConnected && hide();
    },
    /** Shows a progress bar, with Cancel, which stays whatever else is said. @param {string} text @param {() => void} cancel */
    progress(text, cancel) {
      hide();
      const bar = h('progress', { 'aria-label': words.COMMON.progress });
      const end = () => own.remove();
      const stop = button(words.COMMON.cancel, () => {
        end();
        cancel();
      });
      const own = h('div', { class: 'notice' }, h('p', { role: 'status' }, text), bar, stop);
      node.before(own);
      return {
        /** @param {number} fraction */
        set: (fraction) => void (bar.value = fraction),
        end,
      };
    },
    /**
     * Offers a choice. Cancel, or any other notice, leaves it unanswered.
     * @param {string} text @param {[value: string, text: string][]} choices @param {string} label Of the button that chooses.
     * @returns {Promise<string | undefined>}
     */
    ask: (text, choices, label) =>
      new Promise((resolve) => {
        const list = h(
          'select',
          { 'aria-label': text },
          ...choices.map(([value, shown]) => h('option', { value }, shown)),
        );
        const choose = buttonFor({ label, run: () => resolve(choices[list.selectedIndex][0]) });
        show(text, 'status', { label: words.COMMON.cancel, run() {} }, list, choose);
        answer = resolve;
        list.focus();
      }),
    /** Stays until it is dismissed. @param {string} text @param {() => void} [run] Called if it is, and not if another takes its place. */
    warn: (text, run = OK.run) => show(text, 'alert', { ...OK, run }),
    isShowing: () => !node.hidden,
  };
}
