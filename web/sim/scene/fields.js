// Makers of the declarations that check.js reads.

/** @typedef {import('./check.js').Field} Field */

/** @type {(unit: string, min: number, max: number, more?: Partial<Field>) => Field} */
export const number = (unit, min, max, more) => ({
  type: 'number',
  unit,
  min,
  max,
  ...more,
});
/** @type {(unit: string, limit: number, more?: Partial<Field>) => Field} */
export const vector = (unit, limit, more) => ({
  ...number(unit, -limit, limit),
  type: 'vector',
  length: 3,
  axes: { 3: 'xyz', 4: 'xyzw' }[more?.length ?? 3],
  ...more,
});
/** @type {(choices: readonly unknown[], more?: Partial<Field>) => Field} */
export const choice = (choices, more) => ({ type: 'choice', choices, ...more });
/** @type {(fields: Record<string, Field>, more?: Partial<Field>) => Field & { fields: Record<string, Field> }} */
export const object = (fields, more) => ({ type: 'object', ...more, fields });
