// Still-water answers take a while to work out, so that waits until the loading has stopped changing.
import { attitudeKeyOf, loadingOf, sameLoading, waterOf } from '../../../sim/index.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../ui/index.js').Widget} Widget */
/** @typedef {import('../../../sim/index.js').Body} Body */
/** @typedef {import('../../../sim/index.js').Sim} Sim */

export const SETTLE_MS = 250;
/** A body may never stop rolling or filling, so that is not waited for. The work then rests this long, and for this many times as long as it took. */
const [DRIFT_MS, DRIFT_RESTS] = [400, 20];

/** @param {Body} body */
export const attitudeAndWater = (body) => `${attitudeKeyOf(body)} ${waterOf(body)}`;

/**
 * A widget that shows something slow to work out. It keeps the last answer while it waits.
 * @template Answer
 * @param {Figure} figure @param {HTMLElement} node
 * @param {(sim: Sim, body: Body) => Answer} work
 * @param {(answer: Answer, body: Body, fresh: boolean) => void} show
 * @param {(body: Body) => string} [driftOf] Stands for what else the answer depends on, which changes by itself.
 * @returns {Widget}
 */
export function whenSettled(figure, node, work, show, driftOf = waterOf) {
  /** @type {unknown[]} */
  let asked = [];
  /** @type {{ body: Body, answer: Answer } | undefined} */
  let last;
  let [timer, fresh, drift, took] = [0, false, '', 0];
  /** @param {Sim} sim @param {Body} body @param {number} delay */
  function schedule(sim, body, delay) {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      timer = 0;
      if (figure.selected !== body) return void (asked = []);
      const start = performance.now();
      [last, fresh, drift] = [{ body, answer: work(sim, body) }, true, driftOf(body)];
      took = performance.now() - start;
      node.removeAttribute('aria-busy');
      sync();
    }, delay);
  }
  function sync() {
    const { sim, selected: body } = figure;
    if (!sim || !body) return void (node.hidden = true);
    const { units, lab } = figure.view;
    const loading = [body, units, lab?.hidden?.join(), ...loadingOf(sim, body)];
    if (!sameLoading(loading, asked)) {
      asked = loading;
      node.setAttribute('aria-busy', 'true');
      schedule(sim, body, SETTLE_MS);
    } else if (!timer && driftOf(body) !== drift) {
      schedule(sim, body, Math.max(DRIFT_MS, DRIFT_RESTS * took));
    }
    // Another body's answer would be taken for this one's.
    node.style.visibility = last?.body === body ? '' : 'hidden';
    node.hidden = false;
    if (last?.body === body) show(last.answer, body, fresh);
    fresh = false;
  }
  return { node, sync };
}
