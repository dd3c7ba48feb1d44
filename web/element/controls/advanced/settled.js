// Still-water answers take a while to work out, so that waits until the loading has stopped changing.
import { loadingOf, sameLoading, waterOf } from '../../../sim/index.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */
/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').Sim} Sim */

const SETTLE_MS = 250;
/** Water may never stop coming in, so it is not waited for. The work then rests this long, and for this many times as long as it took. */
const [FLOODING_MS, FLOODING_RESTS] = [1000, 20];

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
  let [timer, fresh, water, took] = [0, false, '', 0];
  /** @param {Sim} sim @param {Body} body @param {number} delay */
  function schedule(sim, body, delay) {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      timer = 0;
      if (figure.selected !== body) return void (asked = []);
      const start = performance.now();
      [last, fresh, water] = [{ body, answer: work(sim, body) }, true, waterOf(body)];
      took = performance.now() - start;
      node.removeAttribute('aria-busy');
      sync();
    }, delay);
  }
  function sync() {
    const { sim, selected: body } = figure;
    node.hidden = !body;
    if (!sim || !body) return;
    const { units, lab } = figure.view;
    const dry = body.floodedVolume === 0;
    const loading = [body, units, lab?.hidden?.join(), dry, ...loadingOf(sim, body)];
    if (!sameLoading(loading, asked)) {
      asked = loading;
      node.setAttribute('aria-busy', 'true');
      schedule(sim, body, SETTLE_MS);
    } else if (!timer && waterOf(body) !== water) {
      schedule(sim, body, Math.max(FLOODING_MS, FLOODING_RESTS * took));
    }
    if (last?.body === body) show(last.answer, body, fresh);
    fresh = false;
  }
  return { node, sync };
}
