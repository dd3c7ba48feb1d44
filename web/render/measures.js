// Metric and US units. Values stay metric everywhere, and are converted only to be shown or typed.
import { UNITS } from '../sim/units.js';

/** @typedef {import('../sim/api.js').View['units']} Units */

const [FOOT, POUND] = [UNITS.ft, 0.45359237];
const POUND_FORCE = 9.80665 * POUND;

/** For each metric unit, the US one and its size in the metric one. @type {Record<string, [string, number]>} */
const US = {
  m: ['ft', FOOT],
  mm: ['in', 25.4],
  km: ['mi', 1.609344],
  'm²': ['ft²', FOOT ** 2],
  'cm²': ['in²', 2.54 ** 2],
  'm³': ['ft³', FOOT ** 3],
  mL: ['in³', 2.54 ** 3],
  kg: ['lb', POUND],
  g: ['oz', 62.5 * POUND],
  'kg/m³': ['lb/ft³', POUND / FOOT ** 3],
  'kg·m²': ['lb·ft²', POUND * FOOT ** 2],
  'm/s': ['ft/s', FOOT],
  'm/s²': ['ft/s²', FOOT],
  'm²/Hz': ['ft²/Hz', FOOT ** 2],
  N: ['lbf', POUND_FORCE],
  'N·m': ['lbf·ft', POUND_FORCE * FOOT],
};

/**
 * The unit to show in place of a metric one, and what to divide a value by.
 * @param {string} unit @param {Units} units
 * @returns {[name: string, size: number]}
 */
export const shownUnit = (unit, units) => (units === 'us' && US[unit]) || [unit, 1];

/** @param {number} value */
const short = (value, digits = 3) =>
  Number(value.toPrecision(digits)).toLocaleString('en', { maximumSignificantDigits: digits });

/** @param {number} value @param {string} unit A metric one. @param {Units} units */
export function measureText(value, unit, units, digits = 3) {
  const [name, size] = shownUnit(unit, units);
  return `${short(value / size, digits)} ${name}`;
}
