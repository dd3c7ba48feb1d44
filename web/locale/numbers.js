// Numbers as people read them.

/** The rounding noise in a share of a volume. */
const EXACT = 1e-5;

/** A number to a few significant figures, with a point, and with no exponent in the everyday range. @param {number} value */
export function digitsOf(value, digits = 3) {
  const size = Math.abs(value);
  if (size >= 1e9 || (size > 0 && size < 1e-4)) return value.toExponential(digits - 1);
  return String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

/** The least of 1, 2 or 5 times a power of ten that is no smaller. @param {number} size */
export function roundStep(size) {
  const power = 10 ** Math.floor(Math.log10(size));
  return power * ([1, 2, 5].find((digit) => digit * power >= size) ?? 10);
}

/** @param {string} locale @param {typeof import('./en.js').PERCENT} nearly */
export function numbersIn(locale, nearly) {
  /** A page's first formatter takes milliseconds to make, so none is made until it is needed. @type {Record<string, Intl.NumberFormat>} */
  const formats = {};
  /** @param {string | number} key @param {Intl.NumberFormatOptions} [options] */
  const format = (key, options) =>
    (formats[key] ??= new Intl.NumberFormat(locale, { numberingSystem: 'latn', ...options }));
  /** @type {Intl.NumberFormatPart[] | undefined} */
  let parts;
  /** @param {'decimal' | 'group'} kind */
  const markFor = (kind) =>
    (parts ??= format('count').formatToParts(12345.6)).find(({ type }) => type === kind)?.value ??
    '';
  /** Digits that have a point, with the locale's mark in its place. @param {string} digits */
  const marked = (digits) => digits.replace('.', () => markFor('decimal'));
  return {
    marked,
    markFor,
    /** @param {string[]} numbers */
    listed: (numbers) => numbers.join(markFor('decimal') === ',' ? '; ' : ', '),
    /** @param {number} value */
    rounded: (value, digits = 3) => marked(digitsOf(value, digits)),
    /** The same with its thousands marked, and never an exponent. @param {number} value */
    grouped: (value, digits = 3) =>
      format(digits, { maximumSignificantDigits: digits }).format(
        Number(value.toPrecision(digits)),
      ),
    /** @param {number} count */
    countText: (count) => format('count').format(count),
    /** A share in whole per cents. Only none is 0%, and only all is 100%. @param {number} share */
    percentText(share) {
      const percent = Math.round(100 * share);
      if (percent === 0 && share > EXACT) return nearly.nearlyNone;
      if (percent === 100 && share < 1 - EXACT) return nearly.nearlyAll;
      return format('share', { style: 'percent' }).format(percent / 100 + 0);
    },
  };
}
