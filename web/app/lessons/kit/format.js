// How the lessons write their live numbers.

/** @type {(value: number, digits: number, unit?: string) => string} */
export const shown = (value, digits, unit = '') =>
  value
    .toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })
    .replace(/^-(?=[0.]*$)/, '')
    .replace('-', '−') + unit;

/** @param {number} share */
export const percent = (share) => shown(100 * Math.min(1, share), 1, '%');

/** A dash stands for what is not yet known. @param {number | number[]} values @param {string} unit */
export function amount(values, unit = '', decimals = 2) {
  const list = [values].flat();
  if (!list.every(Number.isFinite)) return '–';
  return `${list.map((value) => shown(value, decimals)).join(', ')} ${unit}`.trim();
}
