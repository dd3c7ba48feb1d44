// The format of a line. schema.js has the rest of a scene's.
import { PlimsollError } from '../errors.js';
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
      label: 'Body',
      clearable: true,
      refine(body, path) {
        if (isBody(body) || (Number.isInteger(body) && body >= 0)) return body;
        throw invalid(path, 'a body, or its index in bodies', body);
      },
    },
    position: vector('Position', 'm', 1e12, { clearable: true }),
  },
  {
    refine(end, path) {
      if ('body' in end || 'position' in end) return end;
      throw new PlimsollError('invalid-value', `${path} needs a body, or a position in the world.`);
    },
  },
);

/** @type {Field} */
const END = {
  type: 'any',
  required: true,
  refine(end, path) {
    // A Body has a `position`, so it would pass for a fixed point.
    if (isBody(end))
      throw new PlimsollError('invalid-value', `${path} is a Body. Give it as { body }.`);
    if (!isObject(end)) throw invalid(path, '{ body }, { position } or both in one', end);
    return check(PLACE, end, path);
  },
};

export const LINE = object({
  from: END,
  to: END,
  kind: choice('Kind', LINE_KIND.names, { default: 'rope' }),
  length: number('Length', 'm', 0, 1e7, { clearable: true }),
  stiffness: number('Stiffness', 'N/m', 0, 1e18, { clearable: true }),
  damping: number('Damping', 'N·s/m', 0, 1e18, { clearable: true }),
  weight: number('Weight', 'N/m', 0, 1e12, { clearable: true }),
});

/** @type {Field} */
export const LINES = { type: 'list', label: 'Lines', item: LINE, max: MAX_LINES };

/**
 * Refuses fields that are each valid, but make no line together.
 * @param {import('../api.js').LineSpec} line With its bodies looked up.
 * @param {number} length Its own, or else the distance between its ends.
 * @param {string} path
 */
export function checkLine({ from, to, kind, stiffness, damping, weight }, length, path) {
  /** @type {(message: string) => never} */
  const refuse = (message) => {
    throw new PlimsollError('invalid-value', `${path}${message}`);
  };
  if (!from.body && !to.body) refuse('.from or its .to needs a body. Both are fixed points.');
  if (from.body === to.body) refuse('.to is on the same body as its .from.');
  if (kind === 'spring' && stiffness === undefined && !damping)
    refuse('.stiffness is needed for a spring. Give damping alone for a damper.');
  if (kind === 'rope' && stiffness === 0 && weight)
    refuse('.stiffness must be above 0 for a rope with weight.');
  if (length === 0 && (weight || (kind === 'rope' && stiffness === undefined)))
    refuse('.length must be above 0. Without one, it is the distance between the ends.');
}

/** @param {Pick<import('./schema.js').FullScene, 'bodies' | 'lines'>} scene @param {string} path */
export function checkIndices({ bodies, lines = [] }, path) {
  lines.forEach((line, i) => {
    for (const end of /** @type {const} */ (['from', 'to'])) {
      const { body } = line[end];
      if (body === undefined || body < bodies.length) continue;
      const wanted = `an index into its ${bodies.length} bodies, from 0`;
      throw invalid(`${path}.lines[${i}].${end}.body`, wanted, body);
    }
  });
}
