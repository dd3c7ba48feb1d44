// The two ends of a line or a joint.
import { refusal } from '../errors.js';
import { PRIVATE } from '../private-key.js';
import { checkReach } from '../scene/body-limits.js';
import { invalid } from '../scene/check.js';
import { transform } from '../vectors.js';

/** @typedef {import('../body.js').Body} Body */
/** @typedef {import('../sim.js').Host} Host */
/** @typedef {import('../api.js').LineEnd<Body>} End */
/** @typedef {{ [PRIVATE]: { spec: { from: End, to: End } } }} Attached */

/** A checked spec with the bodies that its ends' indices stand for, and no field undefined. @param {Host} host @param {any} full @param {import('../errors.js').Path} path */
export function withBodies(host, full, path) {
  /** @type {any} */
  const spec = Object.fromEntries(Object.entries(full).filter(([, value]) => value !== undefined));
  for (const name of ['from', 'to']) {
    const end = (spec[name] ??= {});
    if (end.body === undefined) continue;
    const body = typeof end.body === 'number' ? [...host.bodies][end.body] : end.body;
    if (!host.bodies.has(body)) throw invalid([path, name, 'body'], 'foreign-body', end.body);
    if (end.position) checkReach(body.mesh, end.position, [path, name, 'position']);
    spec[name] = { ...end, body };
  }
  return spec;
}

/** In the world. @param {End} end */
export const placeOf = ({ body, position }) =>
  !body ? position : position ? transform(body.matrix, position) : body.position;

/** @param {End} end */
const forCore = ({ body, position }) => ({
  body: body?.[PRIVATE].id,
  centered: !position,
  position: position ?? undefined,
});

/** @param {{ from: End, to: End }} spec */
export const endsForCore = ({ from, to }) => ({ from: forCore(from), to: forCore(to) });

/** What a call into the core needs. @param {{ [PRIVATE]: { host: Host, id: number } }} attached @param {'line-removed' | 'joint-removed'} reason */
export function handleFor({ [PRIVATE]: { host, id } }, reason) {
  if (!id) throw refusal(reason);
  const { calls, heap, world } = host.core;
  return { calls, heap, world, id };
}

/** Those of some lines or joints that have an end on a body. @template {Attached} T @param {Set<T>} all @param {Body} body */
export const attachedTo = (all, body) =>
  [...all].filter(({ [PRIVATE]: { spec } }) => spec.from.body === body || spec.to.body === body);

/** A body, and all that lines and joints join it to, however indirectly. @param {Body} body */
export function tiedTo(body) {
  const { lines, joints } = body[PRIVATE].host;
  const all = new Set([body]);
  for (const each of all) {
    const whole = attachedTo(lines, each).filter(({ broken }) => !broken);
    for (const { [PRIVATE]: own } of [...whole, ...attachedTo(joints, each)])
      for (const end of [own.spec.from, own.spec.to]) if (end.body) all.add(end.body);
  }
  return [...all];
}

/** Gives specs as a scene holds them, with an index for each body. @param {Host} host @param {{ from: End, to: End }[]} specs @returns {any[]} */
export function withIndices({ bodies }, specs) {
  const indices = new Map([...bodies].map((body, i) => [body, i]));
  /** @type {(end: End) => any} */
  const saved = ({ body, ...rest }) => ({ ...(body && { body: indices.get(body) }), ...rest });
  return specs.map((spec) => ({ ...spec, from: saved(spec.from), to: saved(spec.to) }));
}
