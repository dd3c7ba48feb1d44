// The format of a line. schema.js has the rest of a scene's.
import { refusal } from '../errors.js';
import { PRIVATE } from '../private-key.js';
import { LINE_KIND, MAX_LINES } from '../wasm/structs.js';
import { check, invalid, isObject } from './check.js';
import { choice, number, object, vector } from './fields.js';

/** @typedef {import('./check.js').Field} Field */

/** @param {any} value */
const isBody = (value) => Boolean(value?.[PRIVATE]?.weight);

const PLACE = object(
  {
    body: {
      type: 'any',
      clearable: true,
      refine(body, path) {
        if (isBody(body) || (Number.isInteger(body) && body >= 0)) return body;
        throw invalid(path, 'line-body', body);
      },
    },
    position: vector('m', 1e12, { clearable: true }),
  },
  {
    refine(end, path) {
      if ('body' in end || 'position' in end) return end;
      throw refusal('empty-end', { path });
    },
  },
);

/** @type {Field} */
const END = {
  type: 'any',
  required: true,
  refine(end, path) {
    // A Body has a `position`, so it would pass for a fixed point.
    if (isBody(end)) throw refusal('bare-body', { path });
    if (!isObject(end)) throw invalid(path, 'line-end', end);
    return check(PLACE, end, path);
  },
};

export const LINE = object({
  from: END,
  to: END,
  kind: choice(LINE_KIND.names, { default: 'rope' }),
  length: number('m', 0, 1e7, { clearable: true }),
  stiffness: number('N/m', 0, 1e18, { clearable: true }),
  damping: number('N·s/m', 0, 1e18, { clearable: true }),
  weight: number('N/m', 0, 1e12, { clearable: true }),
});

/** @type {Field} */
export const LINES = { type: 'list', item: LINE, max: MAX_LINES };

/**
 * Refuses fields that are each valid, but make no line together.
 * @param {import('../api.js').LineSpec} line With its bodies looked up.
 * @param {number} length Its own, or else the distance between its ends.
 * @param {import('../errors.js').Path} path
 */
export function checkLine({ from, to, kind, stiffness, damping, weight }, length, path) {
  /** @type {(field: string, reason: import('../errors.js').Reason) => Error} */
  const fault = (field, reason) => refusal(reason, { path: [path, field] });
  if (!from.body && !to.body) throw fault('from', 'fixed-ends');
  if (from.body === to.body) throw fault('to', 'same-body');
  if (kind === 'spring' && stiffness === undefined && !damping)
    throw fault('stiffness', 'spring-stiffness');
  if (kind === 'rope' && stiffness === 0 && weight) throw fault('stiffness', 'rope-stiffness');
  if (length === 0 && (weight || (kind === 'rope' && stiffness === undefined)))
    throw fault('length', 'zero-length');
}

/** @param {Pick<import('./schema.js').FullScene, 'bodies' | 'lines'>} scene @param {import('../errors.js').Path} path */
export function checkIndices({ bodies, lines = [] }, path) {
  lines.forEach((line, i) => {
    for (const end of /** @type {const} */ (['from', 'to'])) {
      const { body } = line[end];
      if (body === undefined || body < bodies.length) continue;
      throw invalid([path, 'lines', i, end, 'body'], 'body-index', body, { count: bodies.length });
    }
  });
}
