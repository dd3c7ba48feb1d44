// Numbers as people read them.
import { PERCENT } from './en.js';

/** The rounding noise in a share of a volume. */
const EXACT = 1e-5;

/** A number to a few significant figures, with no exponent in the everyday range. @param {number} value */
export function rounded(value, digits = 3) {
  const size = Math.abs(value);
  if (size >= 1e9 || (size > 0 && size < 1e-4)) return value.toExponential(digits - 1);
  return String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

/** The least of 1, 2 or 5 times a power of ten that is no smaller. @param {number} size */
export function roundStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((digit) => digit * power >= size) ?? 10);
}

/** A share in whole per cents. Only none is 0%, and only all is 100%. @param {number} share */
export function percentText(share) {
  const percent = Math.round(100 * share);
  if (percent === 0 && share > EXACT) return PERCENT.nearlyNone;
  return percent === 100 && share < 1 - EXACT ? PERCENT.nearlyAll : `${percent}%`;
}

/** A count, with its thousands marked. @param {number} count */
export const countText = (count) => count.toLocaleString('en');
