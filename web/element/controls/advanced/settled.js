// Still-water answers take a while to work out, so that waits until the loading has stopped changing.
import { loadingOf, sameLoading } from '../../../sim/index.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */
/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').Sim} Sim */

const SETTLE_MS = 250;

/**
 * A widget that shows something slow to work out. It keeps the last answer while it waits.
 * @template Answer
 * @param {Figure} figure @param {HTMLElement} node
 * @param {(sim: Sim, body: Body) => Answer} work
 * @param {(answer: Answer, body: Body, fresh: boolean) => void} show
 * @returns {Widget}
 */
export function whenSettled(figure, node, work, show) {
  /** @type {unknown[]} */
  let asked = [];
  /** @type {{ body: Body, answer: Answer } | undefined} */
  let last;
  let [timer, fresh] = [0, false];
  function sync() {
    const { sim, selected: body } = figure;
    node.hidden = !body;
    if (!sim || !body) return;
    const { units, lab } = figure.view;
    const loading = [body, units, lab?.hidden?.join(), ...loadingOf(sim, body)];
    if (!sameLoading(loading, asked)) {
      asked = loading;
      node.setAttribute('aria-busy', 'true');
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (figure.selected !== body) return void (asked = []);
        [last, fresh] = [{ body, answer: work(sim, body) }, true];
        node.removeAttribute('aria-busy');
        sync();
      }, SETTLE_MS);
    }
    if (last?.body === body) show(last.answer, body, fresh);
    fresh = false;
  }
  return { node, sync };
}
