// Checks a value against a declaration from schema.js.
import { refusal } from '../errors.js';

/** @typedef {import('../errors.js').Path} Path */

/**
 * @typedef {object} Field
 * @property {'number' | 'text' | 'choice' | 'vector' | 'list' | 'object' | 'any'} type
 * @property {string} [label] The id of its slider's label, in the locale's LABELS.
 * @property {string} [unit]
 * @property {unknown} [default]
 * @property {(object: any) => boolean} [defaultUnless] For the object that it is a field of.
 * @property {boolean} [required]
 * @property {Field} [orList] What to check a list against, where one may stand for a number.
 * @property {Field} [orChoice] What to check text against, where a word may stand for a list.
 * @property {boolean} [clearable] Null stands for leaving it out, and so clears it in a change.
 * @property {boolean} [nullable] Null is a value of its own, which is kept.
 * @property {number} [min]
 * @property {number} [max] For text and lists, the greatest length.
 * @property {boolean} [runsOn] A running sim may carry it past its range, so a little more is taken.
 * @property {boolean} [whole] A number is an integer. An object is replaced, and never merged.
 * @property {string} [nullName] Lets a number be null, which lies past the top of its slider under this label.
 * @property {[low: number, high: number, scale?: 'log']} [slider] What a slider spans.
 * @property {readonly unknown[]} [choices]
 * @property {number} [length] Of a vector.
 * @property {string} [axes] The letters of a vector's parts, where an object may stand for it.
 * @property {Field} [item] Of a list.
 * @property {Record<string, Field>} [fields] Of an object.
 * @property {string[]} [atMostOne] Fields that exclude each other.
 * @property {(value: any, path: Path) => any} [refine] Further checks; returns the value to keep.
 */

/** What an error keeps of a value. @param {any} value @returns {import('../messages/phrases.js').Found} */
function summary(value) {
  if (typeof value === 'string') return value.slice(0, 60);
  if (isList(value)) return { type: 'list', length: value.length };
  if (typeof value === 'function') return { type: 'function' };
  return typeof value === 'object' && value ? { type: 'object' } : value;
}

/**
 * The type's name, which unlike instanceof also holds across realms, such as Jest's.
 * @param {unknown} value
 */
export const tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

/** @param {unknown} value @returns {value is ArrayLike<any>} */
export const isList = (value) =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => tagOf(value) === 'Object';

/** @param {Path} path @param {import('../errors.js').Reason} reason @param {unknown} value @param {object} [params] */
export const invalid = (path, reason, value, params) =>
  refusal(reason, { path, value: summary(value), ...params });

/** The least and the most that a number may be. @param {Field} field */
export function rangeOf({ min = -Infinity, max = Infinity, runsOn }) {
  return runsOn ? [1.1 * min, 1.1 * max] : [min, max];
}

/** @param {Field} field @param {unknown} value @param {Path} path */
function checkNumber(field, value, path) {
  const { min = -Infinity, max = Infinity, whole, unit, nullName } = field;
  const [least, most] = rangeOf(field);
  if (nullName && value === null) return null;
  const number = /** @type {number} */ (value);
  if (Number.isFinite(number) && number >= least && number <= most) {
    // Adding 0 leaves no negative zero, which JSON would not keep.
    if (!whole || Number.isInteger(number)) return number + 0;
  }
  throw invalid(path, 'number', value, { min, max, whole, unit, nullable: Boolean(nullName) });
}

/** @param {Field} field @param {unknown} value @param {Path} path */
function checkVector(field, value, path) {
  const axes = [...(field.axes ?? '')];
  if (axes.length > 0 && isObject(value)) {
    const parts = axes.map((axis) => checkNumber(field, value[axis], [path, axis]));
    if (!axes.includes('y') && value.y) throw invalid([path, 'y'], 'level', value.y);
    return parts;
  }
  if (!isList(value) || value.length !== field.length)
    throw invalid(path, 'vector', value, { length: field.length, axes });
  return Array.from(value, (item, i) => checkNumber(field, item, [path, i]));
}

/** @param {Field} field @param {unknown} value @param {Path} path @param {boolean} partial */
function checkObject({ fields = {}, atMostOne = [] }, value, path, partial) {
  if (!isObject(value)) throw invalid(path, 'object', value);
  const unknown = Object.keys(value).find((key) => !Object.hasOwn(fields, key));
  if (unknown !== undefined)
    throw refusal('unknown-field', { path, field: summary(unknown), fields: Object.keys(fields) });
  const given = atMostOne.filter((key) => (value[key] ?? undefined) !== undefined);
  if (given.length > 1) throw refusal('exclusive-fields', { path, fields: given });
  /** @type {Record<string, unknown>} */
  const result = {};
  for (const [key, field] of Object.entries(fields)) {
    let item = value[key];
    if (item === null && field.clearable) {
      if (partial) result[key] = undefined;
      if (partial || !atMostOne.includes(key)) continue;
      item = undefined;
    }
    if (item === undefined) {
      if (partial || (given.length > 0 && atMostOne.includes(key))) continue;
      item = field.defaultUnless?.(value) ? undefined : field.default;
      if (item === undefined && !field.required) continue;
    }
    result[key] = check(field, item, [path, key], partial);
  }
  return result;
}

/** @param {Field} field @param {unknown} value @param {Path} path @param {boolean} partial */
function checkType(field, value, path, partial) {
  const { max = Infinity, choices = [] } = field;
  switch (field.type) {
    case 'number':
      return checkNumber(field, value, path);
    case 'text':
      if (typeof value === 'string' && value.length <= max) return value;
      throw invalid(path, 'text', value, { max });
    case 'choice':
      if (choices.includes(value)) return value;
      throw invalid(path, 'choice', value, { choices: [...choices] });
    case 'vector':
      return checkVector(field, value, path);
    case 'list':
      if (!Array.isArray(value) || value.length > max) throw invalid(path, 'list', value, { max });
      return Array.from(value, (item, i) =>
        check(/** @type {Field} */ (field.item), item, [path, i]),
      );
    case 'object':
      return checkObject(field, value, path, partial && !field.whole);
    default:
      return value;
  }
}

/**
 * Returns a copy of the value with defaults filled in, or throws an error that names the fault.
 * @param {Field} field
 * @param {unknown} value
 * @param {Path} path
 * @param {boolean} [partial] Leaves out what the value leaves out, for changes that are merged.
 * @returns {any}
 */
export function check(field, value, path, partial = false) {
  if (field.nullable && value === null) return null;
  if (field.orList && Array.isArray(value)) return check(field.orList, value, path);
  if (field.orChoice && typeof value === 'string') return check(field.orChoice, value, path);
  const checked = checkType(field, value, path, partial);
  return field.refine ? field.refine(checked, path) : checked;
}

/** The value with each of its numbers brought into range, so that what is saved will open. @template T @param {Field | undefined} field @param {T} value @returns {T} */
export function confined(field, value) {
  if (!field || field.type === 'any') return value;
  if (typeof value === 'number') {
    const [least, most] = rangeOf(field);
    return /** @type {T} */ (Math.min(Math.max(value, least), most));
  }
  if (Array.isArray(value)) {
    const { item = field } = field.orList ?? field;
    return /** @type {T} */ (value.map((part) => confined(item, part)));
  }
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, part]) => [
    key,
    confined(field.fields?.[key], part),
  ]);
  return /** @type {T} */ (Object.fromEntries(entries));
}

/** The fields of both, but for those that the changes clear. @template {object} T @param {T | undefined} present @param {object} changes @returns {T} */
export const merged = (present, changes) =>
  /** @type {T} */ (
    Object.fromEntries(
      Object.entries({ ...present, ...changes }).filter(([, value]) => value !== undefined),
    )
  );

/** Whether plain data is equal, whatever the order of its fields. @param {any} a @param {any} b @returns {boolean} */
export function isSame(a, b) {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** A deep copy of plain data. @template T @param {T} value @returns {T} */
export function copy(value) {
  if (Array.isArray(value)) return /** @type {T} */ (value.map(copy));
  if (!isObject(value)) return value;
  return /** @type {T} */ (Object.fromEntries(Object.entries(value).map(([k, v]) => [k, copy(v)])));
}
