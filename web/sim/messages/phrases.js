// The pieces that the English sentences in reasons.js are made of.

/** @typedef {(string | number)[]} Steps Names and indices, from the outside in. */
/**
 * A value as an error reports it: a primitive as it is, and anything else by its type.
 * @typedef {string | number | bigint | boolean | symbol | null | undefined | { type: 'list' | 'function' | 'object', length?: number }} Found
 */

/** As code writes it: `scene.bodies[0].density`. @param {Steps} steps */
export const pathText = ([root, ...steps]) =>
  root +
  steps
    .map((step) => (/^[a-z]+$/i.test(`${step}`) ? `.${step}` : `[${JSON.stringify(step)}]`))
    .join('');

/** @param {Found} value */
export function shown(value) {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || !value) return String(value);
  return { list: `a list of ${value.length}`, function: 'a function', object: 'an object' }[
    value.type
  ];
}

/** @param {number} count */
export const counted = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** A name from a file, cut to a length that a message can hold. @param {unknown} name */
export const brief = (name) => String(name).slice(0, 120);

/** @param {number} value */
export const short = (value) => Number(value.toPrecision(3));

const MOST_NAMED = 20;

/** @param {string[]} paths */
export function listed(paths) {
  const more = paths.length > MOST_NAMED ? `, and ${counted(paths.length - MOST_NAMED)} more` : '';
  return paths.slice(0, MOST_NAMED).map(brief).join(', ') + more;
}
