// Numbers as people read them.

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

/** A count, with its thousands marked. @param {number} count */
export const countText = (count) => count.toLocaleString('en');
