// Makers of the declarations that check.js reads.

/** @typedef {import('./check.js').Field} Field */

/** @type {(label: string, unit: string, min: number, max: number, more?: Partial<Field>) => Field} */
export const number = (label, unit, min, max, more) => ({
  type: 'number',
  label,
  unit,
  min,
  max,
  ...more,
});
/** @type {(label: string, unit: string, limit: number, more?: Partial<Field>) => Field} */
export const vector = (label, unit, limit, more) => ({
  ...number(label, unit, -limit, limit),
  type: 'vector',
  length: 3,
  axes: { 3: 'xyz', 4: 'xyzw' }[more?.length ?? 3],
  ...more,
});
/** @type {(label: string, choices: readonly unknown[], more?: Partial<Field>) => Field} */
export const choice = (label, choices, more) => ({ type: 'choice', label, choices, ...more });
/** @type {(fields: Record<string, Field>, more?: Partial<Field>) => Field & { fields: Record<string, Field> }} */
export const object = (fields, more) => ({ type: 'object', ...more, fields });
