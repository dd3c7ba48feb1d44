// Answers for still water, which hold until a body's loading changes.
import { settingsOf, specOf } from '../inspect.js';

/** @typedef {import('../sim.js').Sim} Sim */
/** @typedef {import('../body.js').Body} Body */

/** All that those answers depend on. @param {Sim} sim @param {Body} body @returns {unknown[]} */
export const loadingOf = (sim, body) => [
  body.mesh,
  body.scale,
  body.mass,
  ...body.centerOfMass,
  specOf(body).open,
  settingsOf(sim).water.density,
];

/** @param {unknown[]} a @param {unknown[]} [b] */
export const sameLoading = (a, b) => a.every((part, i) => part === b?.[i]);

/**
 * @template Answer
 * @param {(body: Body) => Answer} work
 * @returns {(sim: Sim, body: Body, also?: unknown) => Answer} It works again if `also` changes.
 */
export function perLoading(work) {
  /** @type {WeakMap<Body, { loading: unknown[], answer: Answer }>} */
  const kept = new WeakMap();
  return (sim, body, also) => {
    const loading = [...loadingOf(sim, body), also];
    let entry = kept.get(body);
    if (!entry || !sameLoading(loading, entry.loading))
      kept.set(body, (entry = { loading, answer: work(body) }));
    return entry.answer;
  };
}

export const uprightOf = perLoading((body) => body.hydrostatics());
